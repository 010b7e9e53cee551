"""A confirmation or a preview shows what then happens."""

import re

import pytest

from tests.bot.features.computers.test_turns import SECRET_TABLE, TABLE, seated
from tests.bot.features.desk.directing import M202, SMALL, Desk, seat, skip_to


def said_to_be_out(text):
    return {int(number) for number in re.findall(r"(\d+)\. [^\n:]*? is out", text)}


async def out(game):
    return {one.number for one in (await game.state()).seats if not one.alive}


@pytest.mark.parametrize("paused", [False, True])
async def test_close_now_shows_the_ballots_that_computers_have_yet_to_cast(world, paused):
    game = await seated(world, TABLE, 0, "forum")
    await skip_to(game, "day")
    if paused:
        await world.say(game.director, "/pause")
    before = await out(game)
    asked = await Desk(game).do("Clock", "Close now")
    assert said_to_be_out(asked) == await out(game) - before != set()


@pytest.mark.parametrize("seed", [1, 2, 3])
@pytest.mark.parametrize(("ruleset", "table"), [("three-body", TABLE), ("m202", SECRET_TABLE)])
async def test_a_preview_shows_what_computers_will_do(world, ruleset, table, seed):
    world.services.new_seed = lambda: seed
    game = await seated(world, table, 0, f"{ruleset} forum")
    for until in ["night", "day"] * 3:
        before, shown = await out(game), await Desk(game).open("Preview")
        await skip_to(game, until)
        assert said_to_be_out(shown) - before == await out(game) - before
        if (await game.state()).over:
            break
    assert await out(game)


async def armed_hunter(world):
    game = await world.game(M202, "m202 lurking=off")
    await game.act(game.the("hunter"), "shoot", game.the("crow"))
    return game, game.the("hunter"), game.the("crow")


async def test_putting_out_a_hunter_shows_his_shot(world):
    game, hunter, crow = await armed_hunter(world)
    desk = Desk(game)
    assert game.label(crow) not in await desk.open(hunter, "Out quietly")
    _, later = (await desk.do(hunter, "Put out")).split("unless a move is changed")
    assert f"{game.label(crow)} is out" in later
    await skip_to(game, "night")
    assert not (await seat(game, crow)).alive


async def test_the_vote_that_exiles_a_hunter_shows_his_shot(world):
    game, hunter, crow = await armed_hunter(world)
    await skip_to(game, "night")
    await game.act(game.the("whisperer"), "kill", game.the("doctor"))
    await skip_to(game, "day")
    for voter in game.seats:
        voter.say(f"/vote {game.number(hunter)}")
    await world.settle()
    for way in ["Preview"], ["Clock", "Close now"]:
        assert f"{game.label(crow)} is out" in await Desk(game).open(*way)


async def test_a_confirmation_whose_outcome_has_changed_is_asked_again(world):
    game = await world.game(SMALL, "missed_skill=skip")
    await skip_to(game, "day")
    desk, (first, second, voter) = Desk(game), game.all("civilian")
    voters = voter, game.the("police"), game.the("killer")
    for one in voters:
        await game.vote(one, first)
    assert f"{game.label(first)} is out" in await desk.open("Clock", "Close now")
    for one in voters:
        await game.vote(one, second)
    await desk.tap("Yes")
    assert (await game.state()).window == "day"
    assert f"{game.label(second)} is out" in desk.screen.text
    await game.vote(first, second)
    await desk.tap("Yes")
    assert await out(game) == {game.number(second)}
