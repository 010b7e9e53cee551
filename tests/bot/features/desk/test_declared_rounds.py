"""The desk in an election and a run-off, with a night start, and when a move ends the day."""

from tests.bot.features.desk.directing import Desk, News, seat, skip_to
from tests.own_setups import setup_game
from tests.world import heard

TABLE = "werewolf:2,seer,hunter,silencer,villager:3"


async def phase(game):
    return (await game.state()).phase


async def in_the_election(world):
    game = await world.game(TABLE, "classic")
    await skip_to(game, "night")
    await game.act(game.the("werewolf"), "kill", game.the("seer"))
    await game.act(game.the("silencer"), "silence", game.the("hunter"))
    preview = await Desk(game).open("Preview")
    assert f"{game.label(game.the('seer'))} is out" in preview
    assert "sheriff" not in preview.lower()
    await skip_to(game, "day")
    return game


async def test_the_election_and_its_run_off_are_previewed_ruled_on_and_undone(world):
    game = await in_the_election(world)
    desk, seer, hunter = Desk(game), game.the("seer"), game.the("hunter")
    first, second, _ = game.all("villager")
    assert f"not told yet: {game.label(seer)}" in await desk.open()
    await game.act(seer, "run")
    await desk.open(hunter, "Run")
    await desk.open(seer)
    assert not any("Vote" in label for label in desk.labels)
    await desk.do(first, "Vote", seer)
    await game.vote(second, hunter)
    await desk.open("Clock")
    assert all("Early close" in label for label in desk.labels if "✅" in label)
    await desk.do("Clock", "Close now")
    assert await phase(game) == "election-runoff"

    await game.vote(first, hunter)
    preview = await desk.open("Preview")
    assert all(game.label(one) in preview.split("\n\n")[1] for one in (seer, hunter))
    await desk.do("Clock", "Close now")
    await skip_to(game, "day")
    assert (
        "may not talk"
        in (await world.say(game.director, f"/for {game.number(hunter)} post Hi"))[0].text
    )

    await desk.open("Undo")
    assert len(set(desk.labels)) == len(desk.labels)
    await desk.tap("run-off", "keep")
    state = await game.state()
    assert (state.phase, len(state.ballots)) == ("election-runoff", 1)
    assert state.clock.deadline - world.clock.now() <= 3600
    assert (await seat(game, seer)).alive
    await game.vote(second, hunter)
    assert len((await game.state()).ballots) == 2


async def test_an_explosion_is_undone_and_is_not_kept_with_the_other_moves(world):
    game = await in_the_election(world)
    desk, wolf, hunter = Desk(game), game.the("werewolf"), game.the("hunter")
    await game.act(hunter, "run")
    await game.act(wolf, "explode")
    await game.tap(wolf, "Yes")
    assert await phase(game) == "dusk"
    assert game.label(wolf) in await desk.open("Undo", "Election")
    await desk.tap("keep")
    assert await phase(game) == "election"
    assert [(await seat(game, one)).alive for one in (wolf, game.the("seer"))] == [True, True]
    assert "candidate" in (await seat(game, hunter)).marks


async def test_a_held_run_off_waits_and_is_approved(world):
    game = await world.game(TABLE, "classic sheriff=off hold=on")
    await skip_to(game, "day")
    first, second, third = game.all("villager")
    await game.vote(first, second)
    await game.vote(second, first)
    await game.close()
    await game.tap(game.director, "Approve")
    await game.vote(third, first)
    await game.close()
    assert f"{game.label(first)} is out" in game.director.chat.last.text
    assert await phase(game) == "runoff"
    await game.tap(game.director, "Approve")
    assert not (await seat(game, first)).alive


LONG = "很长很长很长很长很长很长很长很长很长很长的名字"
MAJORITY = f"""
title: Majority
secret: true
settings: {{first: day, vote: majority}}
camps: {{好人: outlast, {LONG}们: parity}}
roles:
  市民: {{camp: 好人}}
  {LONG}: {{camp: {LONG}们, abilities: [{{do: kill, name: {LONG}刀, uses: 1}}]}}
table: {{市民: 4, {LONG}: 1}}
"""


async def test_a_set_ups_long_names_fit_and_no_kept_ballot_closes_the_day(world):
    game = await setup_game(world, MAJORITY, 5)
    desk, villain, (one, two, three, four) = Desk(game), game.the(LONG), game.all("市民")
    await desk.do(villain, "Uses", "×3")
    await desk.do(one, "Role", LONG)
    await desk.do(one, "Camp", "好人")
    assert LONG not in heard(game.group) + heard(two)

    await desk.do(three, "Out quietly")
    await desk.do(four, "Out quietly")
    await desk.do(four, "Bring back")
    for voter in one, two:
        await game.vote(voter, villain)
    assert f"{game.label(two)} sent would now end the vote" in await desk.do("Undo", "↩️")
    state = await game.state()
    assert (state.phase, len(state.ballots)) == ("day", 1)

    group = News(game.group)
    await desk.do("End", LONG)
    assert f"🏆 {LONG}们" in group.text


async def test_ballots_that_an_undo_clears_are_not_announced_after_it(world):
    game = await world.game(TABLE, "classic sheriff=off")
    await skip_to(game, "day")
    for voter in game.all("villager"):
        await game.vote(voter, game.the("seer"))
    await Desk(game).open("Undo", "Day 1", "clear")
    await world.wait(120)
    assert "votes for" not in heard(game.group).partition("taken the game back")[2]
