"""An undo gives the clock back, and nobody pays for the director's slip."""

import random

import msgspec
import pytest

from bot.core.play import play
from bot.features.desk import undo
from phases import Refusal, engine
from phases import commands as do
from phases.clock import motions
from phases.state import COLOURS
from tests.bot.features.desk.directing import M202, SMALL, Desk, seat, skip_to
from tests.world import heard

MINUTE, HOUR = 60, 3600


async def time_left(game):
    clock = (await game.state()).clock
    return (clock.held_until or clock.deadline) - (clock.paused_at or game.world.clock.now())


async def wait_until_left(game, seconds):
    await game.world.wait(await time_left(game) - seconds)


async def test_an_extension_undone_in_a_pause_takes_only_itself_away(world):
    game = await world.game(SMALL, "daily")
    desk = Desk(game)
    await desk.do("Clock", "+1 h")
    await wait_until_left(game, 10 * HOUR + 54 * MINUTE)
    await world.say(game.director, "/pause")
    await world.wait(3 * HOUR)
    await desk.do("Undo", "↩️")
    assert (await game.state()).paused
    assert await time_left(game) == pytest.approx(9 * HOUR + 54 * MINUTE, abs=1)


@pytest.mark.parametrize(("stood", "left"), [(0, 40), (10, 30), (30, 30), (45, 60), (90, 60)])
async def test_a_table_gets_as_much_notice_as_it_was_misled_for(world, stood, left):
    game = await world.game(SMALL, "daily closes=18:00")
    desk = Desk(game)
    await wait_until_left(game, 40 * MINUTE)
    await desk.do("Clock", "+3 h")
    await world.wait(stood * MINUTE)
    await desk.do("Undo", "↩️")
    assert await time_left(game) == pytest.approx(left * MINUTE, abs=30)


async def test_an_ending_undone_after_the_deadline_leaves_time_to_vote(world):
    game = await world.game(SMALL, "daily")
    await Desk(game).do("End", "Draw")
    await world.wait(12 * HOUR + 30 * MINUTE)
    await Desk(game).do("Undo", "↩️")
    assert (await game.state()).window == "day"
    assert await time_left(game) == pytest.approx(HOUR, abs=30)


async def test_a_result_that_is_held_stays_held_through_a_pause_and_undos(world):
    game = await world.game(SMALL, "daily hold=on")
    desk = Desk(game)
    for person in game.seats[:2]:
        await desk.do(person, "Spare")
    await game.close()
    await world.say(game.director, "/pause")
    await world.wait(20 * MINUTE)
    await world.say(game.director, "/resume")
    held = (await game.state()).clock
    for _ in range(2):
        await desk.do("Undo", "↩️")
        assert (await game.state()).clock == held


def some_override(dice, table):
    number, other = dice.sample(range(1, len(table.game.seats) + 1), 2)
    return dice.choice(
        [
            do.Extend(dice.choice([30, 600, HOUR, 24 * HOUR])),
            do.SetDeadline(table.now + dice.choice([45, HOUR, 30 * HOUR])),
            do.RuleOnMotion(dice.choice(motions.MOTIONS), dice.random() < 0.6),
            do.Cast(number, other, proxy=True),
            do.ClearBallot(number),
            do.Will(number, "farewell", proxy=True),
            do.GiveCard(number, dice.choice(COLOURS)),
            do.TakeCard(number, "blue"),
            do.Spare(number),
            do.PutOut(number, dice.random() < 0.5),
            do.BringBack(number),
            do.SetRole(number, dice.choice(list(table.book.roles))),
            do.SetCamp(number, dice.choice(table.book.ruleset.camps)),
            do.SetUses(number, "poison", 0),
            do.SetMark(number, dice.choice(list(table.book.marks)), 1),
            do.End(dice.choice([None, "draw"])),
        ]
    )


def essence(game):
    """Without the turn, which only grows, and the excuses that an undo is right to leave."""
    game = game.copy()
    game.turn = 0
    for one in game.seats:
        one.excused = False
    return msgspec.to_builtins(game)


@pytest.mark.parametrize("pause", ["none", "before", "between", "ended"])
@pytest.mark.parametrize("pace", ["forum", "live"])
async def test_any_override_and_its_undo_give_the_game_back(world, pace, pause):
    game = await world.game(M202, f"m202 {pace} lurking=off")
    dice, director = random.Random(f"{pace}/{pause}"), (await game.match()).directors[0]

    async def at_table(job):
        async def run(tx):
            return await job(await tx.room(game.id))

        return await world.services.run(run)

    async def take_back(table):
        snapshots, _ = await undo.points(table)
        plan = await undo.plan(table, "override", snapshots[-1].place, keep_moves=True)
        await undo.rewind(table, plan, director)

    async def order(command, twin=None):
        await at_table(lambda table: play(table, command, by=director))
        if twin:
            engine.apply(world.library.books[twin.ruleset], twin, command, world.clock.now())

    tried = 0
    for _ in range(6):
        for _ in range(6):
            world.clock.skip(await time_left(game) * dice.choice([0, 0.3, 0.7]))
            await world.take_updates()
            await world.app.sweep()
            if pause == "before":
                await order(do.Pause())
            # The same game, in which the override is never made.
            twin = await game.state()
            try:
                await at_table(lambda table: play(table, some_override(dice, table), by=director))
            except Refusal:
                pass
            else:
                if not (await game.state()).over and pause != "none":
                    if pause != "before":
                        await order(do.Pause(), twin)
                    world.clock.skip(dice.choice([5, HOUR, 13 * HOUR]))
                    if pause == "ended":
                        await order(do.Resume(), twin)
                await at_table(take_back)
                assert essence(await game.state()) == essence(twin)
                tried += 1
            if (await game.state()).paused:
                await order(do.Resume())
        await order(do.Close())
        if (await game.state()).over:
            break
    assert tried >= 12


async def lurking_game(world, settings=""):
    return await world.game(SMALL, f"daily lurking=on {settings}")


async def carded(game):
    await game.close()
    return {one.number for one in (await game.state()).seats if one.cards.yellow}


@pytest.mark.parametrize("undos", [1, 2])
async def test_a_seat_that_was_out_by_mistake_gets_no_lurking_cards(world, undos):
    game = await lurking_game(world)
    desk, victim = Desk(game), game.the("civilian")
    await desk.do(game.the("killer"), "Spare")
    await desk.do(victim, "Put out")
    await wait_until_left(game, 2 * MINUTE)
    for _ in range(undos):
        await desk.do("Undo", "↩️")
    assert await carded(game) == {1, 2, 3, 4, 5} - {game.number(victim)}


@pytest.mark.parametrize(
    ("settings", "shut_for", "cards"), [("", 5, 5), ("", 300, 0), ("quiet_nights=on", 5, 0)]
)
async def test_nobody_is_carded_for_a_day_that_was_closed_by_mistake(
    world, settings, shut_for, cards
):
    game = await lurking_game(world, f"night=9h {settings}")
    desk = Desk(game)
    await desk.do("Clock", "Close now")
    await world.wait(shut_for * MINUTE)
    await desk.open("Undo", "Prologue")
    await desk.tap("keep")
    assert len(await carded(game)) == cards


async def test_nobody_is_carded_for_a_day_in_which_the_game_was_over(world):
    game = await lurking_game(world)
    await Desk(game).do("End", "Draw")
    await world.wait(10 * HOUR)
    await Desk(game).do("Undo", "↩️")
    assert not await carded(game)


async def test_a_queued_post_waits_for_its_own_day(world):
    game = await world.game(SMALL, "missed_skill=skip")
    desk, person = Desk(game), game.the("civilian")
    await skip_to(game, "night")
    await world.say(game.director, f"/for {game.number(person)} post Good morning")
    await desk.open("Undo", "Prologue")
    await desk.tap("keep")
    await skip_to(game, "dawn")
    assert "Good morning" not in heard(game.group)
    await skip_to(game, "day")
    assert "Good morning" in heard(game.group)
    assert (await seat(game, person)).posts == 1
