"""A person's older update never overrules his newer one, in whatever order they arrive."""

import pytest

from bot.core.play import play
from bot.telegram import router
from phases.commands import Cast
from tests.bot.features.desk.directing import outsider
from tests.operations.running import SMALL
from tests.world import heard

LATER_STANDS = "the later one stands"


async def swapped(world, person, older, newer, chat=None):
    """Each is text, or a message and a button's data. A new process takes the older one."""
    await world.take_updates()
    for one in older, newer:
        person.say(one, chat) if isinstance(one, str) else person.press(one[0], data=one[1])
    updates = world.server.updates
    both = [updates.deliver(pending) for pending in updates.pending]
    updates.drop_all()
    for update in reversed(both):
        await world.app.router.take([update], world.clock.now(), heard=world.clock.now())
        await world.app.router.toasted()
        await world.restart(down_for=1)
    await world.settle()


@pytest.fixture
async def day(world):
    game = await world.game(SMALL, "missed_skill=skip")
    await game.until("day")
    return game


async def targets(game):
    return [ballot.target for ballot in (await game.state()).ballots]


async def test_the_newer_ballot_stands_and_the_voter_is_told(world, day):
    await swapped(world, day.seats[0], "/vote 2", "/vote 3")
    assert await targets(day) == [3]
    assert LATER_STANDS in heard(day.seats[0])


async def test_presses_are_ordered_though_they_have_no_date(world, day):
    older, newer = [(day.board("vote"), day.ballot(seat)) for seat in (2, 3)]
    await swapped(world, day.seats[0], older, newer)
    assert await targets(day) == [3]


@pytest.mark.parametrize("newer", ["/me", "/vote 99", "/vote 1", "/will Farewell"])
async def test_a_ballot_counts_if_what_overtook_it_is_no_valid_ballot(world, day, newer):
    await swapped(world, day.seats[0], "/vote 2", newer)
    assert await targets(day) == [2]


async def test_a_withdrawal_stops_the_kill_that_it_overtook(world):
    game = await world.game(SMALL, "missed_skill=skip")
    await game.until("night")
    kill = f"/act kill {game.number(game.the('doctor'))}"
    await swapped(world, game.the("killer"), kill, "/act kill off")
    assert not (await game.state()).orders


async def test_a_withdrawal_takes_back_a_kill_that_is_stored_while_it_is_being_refused(
    world, monkeypatch
):
    game = await world.game(SMALL, "missed_skill=skip")
    await game.until("night")
    await world.take_updates()
    killer, updates, now = game.the("killer"), world.server.updates, world.clock.now()
    killer.say(f"/act kill {game.number(game.the('doctor'))}")
    killer.say("/act kill off")
    kill, withdrawal = [updates.deliver(pending) for pending in updates.pending]
    updates.drop_all()
    another_worker, refuse = router.Router(world.app.services, world.app.bot), router.refuse

    async def refuse_too_late(*args, **how):
        monkeypatch.setattr(router, "refuse", refuse)
        await another_worker.take([kill], now, heard=now)
        assert (await game.state()).orders
        await refuse(*args, **how)

    monkeypatch.setattr(router, "refuse", refuse_too_late)
    await world.app.router.take([withdrawal], now, heard=now)
    await world.settle()
    assert router.refuse is refuse
    assert not (await game.state()).orders


async def test_a_withdrawal_stops_the_request_that_it_overtook(world, day):
    await swapped(world, day.seats[0], "/speedup 1", "/speedup off")
    assert not (await day.state()).clock.requests


async def test_the_newer_will_stands(world, day):
    await swapped(world, day.seats[0], "/will First", "/will Second")
    assert (await day.state()).seat(1).will == "Second"


async def test_a_resume_stops_the_pause_that_it_overtook(world, day):
    await swapped(world, day.director, "/pause", "/resume")
    assert not (await day.state()).paused


async def test_a_directors_newer_will_by_proxy_stands(world, day):
    await swapped(world, day.director, "/for 1 will First", "/for 1 will Second")
    assert (await day.state()).seat(1).will == "Second"


async def test_older_settings_are_made_except_where_newer_ones_differ(world):
    game = await world.lobby()
    await swapped(world, game.director, "/set mute=off masked=on", "/set mute=on")
    settings = (await game.match()).settings
    assert (settings.mute, settings.masked) == (True, True)


async def test_a_leave_stops_the_join_that_it_overtook(world):
    game = await world.lobby(players=1)
    await game.say(game.people[0], "/leave")
    await swapped(world, game.people[0], "/join", "/leave", game.group)
    assert not (await game.match()).players


async def test_the_newer_language_stands(world):
    person = world.server.user("Ann")
    person.start()
    await swapped(world, person, "/language zh-Hans", "/language en")
    assert LATER_STANDS in heard(person)


async def test_a_lower_id_after_an_idle_week_is_newer(world, day):
    await world.say(day.seats[0], "/vote 2")
    await world.say(day.director, "/pause")
    await world.wait(8 * 24 * 3600)
    world.server.updates.next_id = 5
    await world.say(day.director, "/resume")
    await world.say(day.seats[0], "/vote 3")
    assert not (await day.state()).paused
    assert await targets(day) == [3]


async def test_an_older_claim_leave_or_request_to_watch_does_not_overrule_a_newer(world, day):
    player, onlooker = day.seats[0], await outsider(day)
    await swapped(world, player, "/claim police", "/claim doctor")
    await swapped(world, player, "/away 3 days", "/away off")
    await swapped(world, onlooker, "/watch", "/watch off", day.group)
    match = await day.match()
    assert [claim.role for claim in match.game.claims] == ["doctor"]
    assert not (match.game.seat(1).away_until or match.spectators)


async def test_work_that_began_first_but_is_stored_last_has_the_later_time(world, day):
    async def vote_after_another(tx):
        world.clock.skip(1)
        await world.say(day.seats[0], "/vote 2")
        await play(await tx.room(day.id), Cast(2, 3))

    await world.app.services.run(vote_after_another)
    first, last = (await world.app.services.store.record(day.id))[-2:]
    assert (first.command, last.command) == (Cast(1, 2), Cast(2, 3))
    assert first.at <= last.at
