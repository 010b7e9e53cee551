"""Taking back overrides, windows and endings."""

import pytest

from tests.bot.features.desk.directing import (
    SMALL,
    Desk,
    News,
    is_muted,
    outsider,
    seat,
    shown,
    skip_to,
)
from tests.world import heard


async def exile(game, person):
    for voter in game.seats:
        if voter is not person:
            voter.say(f"/vote {game.number(person)}")
    await game.world.settle()
    await game.close()


async def on_day_one(world, settings=""):
    game = await world.game(SMALL, f"missed_skill=skip {settings}")
    await game.until("day")
    return game


def pinned(game):
    return [one.text.splitlines()[0] for one in game.group.pinned]


async def test_overrides_go_one_by_one_and_later_ballots_stay(world):
    game = await world.game(SMALL)
    desk, (first, second, third) = Desk(game), game.all("civilian")
    await desk.do(first, "Cards", "➕ yellow")
    await game.vote(first, third)
    await desk.do(second, "Put out")
    await game.vote(third, first)

    assert f"{game.label(second)} is out" in await desk.do("Undo", "↩️")
    assert (await seat(game, second)).alive
    assert not is_muted(game, second)
    assert (await seat(game, first)).cards.yellow == 1
    assert "yellow card" in await desk.do("Undo", "↩️")
    assert (await seat(game, first)).cards.yellow == 0
    assert "🟨" not in game.group.pinned[0].text
    assert [one.voter for one in (await game.state()).ballots] == [
        game.number(first),
        game.number(third),
    ]
    await desk.open("Undo")
    assert not any("↩️" in label for label in desk.labels)


@pytest.mark.parametrize("meanwhile", ["reminder", "hold", "pause"])
async def test_a_secret_override_is_undone_in_secret(world, meanwhile):
    game = await world.game(SMALL, "hold=on")
    desk = Desk(game)
    await skip_to(game, "night")
    await desk.do(game.the("civilian"), "Spare")
    clock = (await game.state()).clock
    if meanwhile == "pause":
        await world.say(game.director, "/pause")
        await world.wait(24 * 3600)
    else:
        until = clock.deadline if meanwhile == "hold" else clock.remind_at
        await world.wait(until - world.clock.now())
    chats = [game.group, *game.seats]
    before, clock = list(map(shown, chats)), (await game.state()).clock

    assert "Nobody has seen anything" in await desk.do("Undo", "↩️")
    assert not (await seat(game, game.the("civilian"))).spared
    assert list(map(shown, chats)) == before
    assert (await game.state()).clock == clock


async def test_a_kept_move_that_turns_out_otherwise_is_shown_and_announced_again(world):
    game = await world.game("killer,mine,police,civilian:3")
    desk, mine, target = Desk(game), game.the("mine"), game.the("civilian")
    await desk.do(target, "Role", "Butterfly")
    await game.act(mine, "detonate", target)
    await game.tap(mine, "Yes")
    seen, afterwards = (await desk.open("Undo", "↩️")).split("now turn out like this")
    assert f"{game.label(target)} is out" in seen
    assert f"{game.label(mine)} is out" in afterwards
    assert f"{game.label(target)} is out" not in afterwards
    group = News(game.group)
    await desk.tap("Yes")
    assert f"{game.label(mine)} is out" in group.text
    assert f"{game.label(target)} is out" not in group.text
    assert (is_muted(game, mine), is_muted(game, target)) == (True, False)


async def test_an_undone_extension_leaves_time_to_vote(world):
    game = await world.game(SMALL, "daily")
    desk = Desk(game)
    await desk.do("Clock", "+24 h")
    await world.wait(25 * 3600)
    await desk.do("Undo", "↩️")
    state = await game.state()
    assert state.window == "day"
    assert state.clock.deadline - world.clock.now() == pytest.approx(3600, abs=60)


async def test_an_override_from_an_earlier_window_warns_of_what_goes_with_it(world):
    game = await world.game(SMALL)
    desk = Desk(game)
    await desk.do(game.the("civilian"), "Cards", "➕ blue")
    await skip_to(game, "night")
    assert "was made in Prologue" in await desk.do("Undo", "↩️")
    assert (await game.state()).day == 0


@pytest.mark.parametrize(("way", "ballots"), [("clear", 0), ("keep", 4)])
async def test_back_to_a_day_with_a_restart_in_the_middle(world, way, ballots):
    game = await on_day_one(world)
    desk, exiled = Desk(game), game.the("civilian")
    await exile(game, exiled)
    assert is_muted(game, exiled)
    night_panel = game.the("killer").chat.last
    asked = await desk.open("Undo", "Day 1")
    assert f"{game.label(exiled)} is out" in asked.split("The group has already seen")[1]

    await world.restart()
    group, yes = News(game.group), desk.screen.button(way).data
    game.director.press(desk.screen, data=yes)
    await world.take_updates()
    assert group.text == ""
    await world.restart()
    await world.settle()

    state = await game.state()
    assert (state.day, state.window, len(state.ballots)) == (1, "day", ballots)
    assert group.text.count("taken the game back to Day 1") == 1
    assert not is_muted(game, exiled)
    assert ["Day 1" in title for title in pinned(game)] == [True, True]
    assert "💀" not in game.group.pinned[0].text
    assert "done already" in (await world.press(game.director, desk.screen, data=yes)).toast
    # Night 2 is next again, so its panel can at most leave a draft.
    await world.press(game.the("killer"), night_panel, game.label(game.the("police")))
    assert (await game.state()).orders == []

    assert state.clock.deadline - world.clock.now() > 3500
    await game.close()
    assert (await game.state()).window == "night"
    assert (await seat(game, exiled)).alive is not bool(ballots)


async def test_back_to_a_night_voids_the_day_and_keeps_its_ballots_secret(world):
    game = await world.game(SMALL, "secret_ballots=on")
    desk, killer, victim = Desk(game), game.the("killer"), game.the("civilian")
    await skip_to(game, "night")
    await desk.open(killer, "Kill", victim)
    await game.until("day")
    await game.vote(killer, game.the("police"))
    board = game.board("vote")
    ballot = board.buttons[0].data
    await desk.do(killer, "Spare")
    assert f"Dora: Spare {game.label(killer)}" in await desk.open("Undo", "Night 1")
    await desk.tap("keep")

    assert (board.pinned, board.buttons) == (False, [])
    assert "→" not in board.text
    assert "has closed" in (await world.press(killer, board, data=ballot)).toast
    assert [order.args for order in (await game.state()).orders] == [[game.number(victim)]]
    assert not is_muted(game, victim)
    assert f"✅ Kill → {game.label(victim)}" in killer.chat.last.text


async def test_the_ending_is_undone_until_the_game_is_closed(world):
    game = await on_day_one(world)
    desk, killer = Desk(game), game.the("killer")
    await world.say(killer, "/diary My plan")
    await exile(game, killer)
    assert (await game.state()).over
    assert "Every role" in await desk.open("Undo", "Day 1")
    await desk.tap("clear")
    assert len(pinned(game)) == 2
    await world.wait(24 * 3600 - 600)
    await desk.do("Clock", "+3 h")
    await world.wait(1200)
    assert not (await game.match()).closed
    assert "My plan" not in heard(game.group)

    await desk.do("End", "Draw")
    await desk.open("Undo", "↩️")
    await Desk(game).do("Close for good")
    await desk.tap("Yes")
    assert (await game.state()).winner == "draw"
    assert "My plan" in heard(game.group)


async def test_a_new_sign_up_stands_in_the_way_only_while_it_is_open(world):
    game = await world.game(SMALL)
    desk, opener = Desk(game), game.seats[0]
    await desk.do("End", "Draw")
    await game.say(opener, "/newgame")
    assert "another game" in await desk.refusal("Undo", "↩️")
    await game.say(opener, "/abort")
    await desk.do("Undo", "↩️")
    await game.say(opener, "/vote 2")
    assert len((await game.state()).ballots) == 1


async def test_nobody_who_saw_the_reveal_takes_a_seat_once_the_ending_is_undone(world):
    game = await on_day_one(world)
    early, late = [await outsider(game, name) for name in ("Yul", "Zed")]
    await world.say(early, f"/start wait_{game.id}")
    assert (await game.match()).waiting
    desk = Desk(game)
    await desk.do("End", "Draw")
    await desk.open("Undo", "↩️")
    await desk.tap("Yes")
    assert not (await game.state()).over
    for person in early, late:
        assert "secrets" in (await world.say(person, f"/start wait_{game.id}"))[0].text
    assert not (await game.match()).waiting


async def test_a_ballot_that_was_taken_back_stays_so_when_moves_are_kept(world):
    game = await world.game(SMALL)
    desk, (voter, other, target) = Desk(game), game.all("civilian")
    await game.vote(voter, target)
    await desk.do(target, "Spare")
    await game.vote(other, target)
    await world.say(voter, "/unvote")
    await desk.do("Undo", "↩️")
    assert [one.voter for one in (await game.state()).ballots] == [game.number(other)]
    await desk.open("Undo", "Prologue", "keep")
    assert [one.voter for one in (await game.state()).ballots] == [game.number(other)]
