"""Commands that are late, doubled or sent when the game has moved on."""

import pytest

from tests.bot.features.desk.directing import Desk, co_director
from tests.reading import FIVE, ballots, skip_to
from tests.world import NAMES, Played, heard

TABLE = "killer:2,mine,police,civilian:5"
QUIET = "missed_skill=skip"


async def test_next_typed_twice_during_a_restart_closes_one_window(world):
    game = await world.game(TABLE, QUIET)
    await world.stop()
    for _ in range(2):
        game.director.say("/next")
        world.clock.skip(10)
    await world.start()
    await world.settle()
    assert (await game.state()).window == "night"
    assert "already closed" in game.director.chat.last.text


async def test_next_just_after_the_deadline_asks_first(world):
    game = await world.game(TABLE, QUIET)
    await game.close()
    await world.say(game.director, "/next")
    assert (await game.state()).window == "night"
    await game.tap(game.director, "Close now")
    assert (await game.state()).window == "dawn"


async def test_a_pause_counts_from_when_it_was_typed(world):
    for pace, left, down in ("live", 40, 45), ("forum", 5 * 3600, 6 * 3600):
        game = await world.game(TABLE, pace)
        await world.wait((await game.state()).clock.deadline - world.clock.now() - left)
        await world.stop()
        typed = world.clock.now()
        game.director.say("/pause")
        await world.restart(down_for=down)
        await world.settle()
        assert "Your vote" in (await game.vote(*game.seats[:2])).toast
        clock = (await game.state()).clock
        assert clock.paused_at == int(typed)
        assert 0 < clock.deadline - clock.paused_at <= left + 1


async def test_a_directors_pause_outlasts_the_bots_absence(world):
    game = await world.game(TABLE)
    game.group.remove_bot()
    await world.say(game.director, "/pause")
    game.group.add_bot()
    await world.settle()
    assert (await game.state()).paused


async def test_yesterdays_abort_button_is_dead(world):
    game = await world.game(TABLE, QUIET)
    await world.say(game.director, "/abort")
    await game.until("day")
    assert "out of date" in (await game.tap(game.director, "Abort")).toast
    assert not (await game.state()).over


async def test_a_double_tap_on_rematch_does_not_seat_the_director(world):
    game = await world.game(TABLE)
    await Desk(game).do("End", "Killer")
    for _ in range(2):
        await world.press(game.director, game.board("rematch"), data=game.data("rematch"))
    assert "Players: 0" in game.board("join").text


async def test_a_director_who_never_opened_the_private_chat_is_called(world):
    director, *people = [world.server.user(name) for name in ["Dora", *NAMES[:4]]]
    game = Played(world, world.server.group("The Club", director, people), director, people)
    await game.say(director, "/newgame table=killer,civilian:3")
    for person in people:
        person.start(f"join_{game.id}")
    await game.say(director, "/begin")
    call = next(one for one in game.group.bot_messages if "Dora, I can't write" in one.text)
    director.open(call.buttons[0].url)
    await world.settle()
    assert "Desk" in director.chat.last.text


async def test_secret_ballots_on_a_seat_that_goes_out_stay_secret(world):
    game = await world.game(TABLE, "secret_ballots=on")
    for voter in game.all("civilian")[:2]:
        await game.vote(voter, game.the("mine"))
    await Desk(game).do(game.the("mine"), "Out quietly")
    assert "Yet to vote" not in heard(game.group)


async def test_a_seat_brought_back_is_not_carded_for_its_silence(world):
    game = await world.game(TABLE, "lurking=on")
    back, other = game.all("civilian")[:2]
    await Desk(game).do(back, "Out quietly")
    await Desk(game).do(back, "Bring back")
    await game.close()
    state = await game.state()
    assert [state.seat(game.number(one)).cards.yellow for one in (back, other)] == [0, 2]


async def test_nothing_is_held_for_a_host(world):
    game = await world.game(TABLE, "hold=on")
    admin = game.seats[0]
    game.group.promote(admin)
    await game.say(admin, "/takeover")
    await world.press(admin, game.board("takeover"), "Take over")
    await game.close()
    assert (await game.state()).window == "night"


async def test_a_held_day_does_not_close_in_sleeping_hours(world):
    game = await world.game(TABLE, "hold=on closes=22:30")
    await game.close()
    clock = (await game.state()).clock
    assert clock.held_until - clock.deadline == 9.5 * 3600


async def test_a_pause_typed_in_an_outage_past_the_deadline_keeps_the_extra_time(world):
    game = await world.game(FIVE)
    await skip_to(game, (await game.state()).clock.deadline - 1800)
    await world.stop()
    world.clock.skip(2400)
    game.director.say("/pause")
    world.clock.skip(600)
    await world.start()
    await world.settle()
    await game.vote(*game.seats[:2])
    clock = (await game.state()).clock
    assert clock.deadline - clock.paused_at >= 1800
    assert await ballots(game) == [(1, 2)]


@pytest.mark.parametrize("pace", ["forum", "live"])
async def test_two_directors_who_type_next_together_close_one_window(world, pace):
    game = await world.game(FIVE, pace)
    other, turn = await co_director(game), (await game.state()).turn
    other.say("/next")
    (question,) = await world.say(game.director, "/next")
    assert (await game.state()).turn == turn + 1
    assert "only just closed" in question.text


async def test_a_game_resumed_while_the_bot_is_out_of_its_group_pauses_again(world):
    game = await world.game(FIVE, "live")
    game.group.remove_bot()
    await world.settle()
    await world.say(game.director, "/resume")
    assert (await game.state()).paused
    assert "can no longer post" in game.director.chat.last.text
