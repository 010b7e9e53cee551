"""Expiry, floods, allowed groups, health and metrics."""

import os
import re
import subprocess
import sys

from redis import exceptions

from bot.app import listener, metrics
from bot.core.flood import MOST_A_MINUTE
from bot.store import holders, keys
from bot.store.leader import LeaderLease
from tests.operations.process import ballot, read_metrics
from tests.operations.running import SMALL, everything
from tests.world import heard

DAY = 24 * 3600


async def test_finished_games_and_idle_lobbies_leave_nothing_behind(world):
    game = await world.game(SMALL)
    await game.until("night")
    lobby = await world.lobby(players=2)
    await world.press(
        game.director, game.group.last, data=game.data("abort", (await game.state()).turn)
    )
    await world.wait(6 * DAY)
    assert not (await lobby.match()).closed
    await world.wait(2 * DAY)
    assert (await lobby.match()).closed
    await world.wait(27 * DAY)
    assert await game.match()
    await world.wait(2 * DAY)
    assert not await game.match()
    assert not await lobby.match()
    lasting = [name for name in await everything(world) if await world.store.redis.ttl(name) < 0]
    bounded = r"bansha:(person:|group:|stats:|heard|format|owner|out:(count|sent|pulse))"
    assert [name for name in lasting if not re.match(bounded, name)] == []


async def test_a_flood_of_presses_is_refused_and_costs_no_write(world):
    game = await world.game(SMALL)
    flooder, other, day = *game.seats[:2], (await game.state()).day
    world.clock.skip(60 - world.clock.now() % 60)
    seen = len(await world.store.redis.keys("bansha:seen:*"))
    flood = [flooder.press(game.group.last, data="junk") for _ in range(300)]
    press = ballot(game, other, day, 3)
    await world.settle()
    assert "a minute" in flood[MOST_A_MINUTE].toast
    assert not flood[-1].answered
    assert press.answered
    assert len((await game.state()).ballots) == 1
    assert len(await world.store.redis.keys("bansha:seen:*")) - seen == MOST_A_MINUTE + 1


async def test_a_flood_of_commands_does_not_use_up_the_groups_messages(world):
    game = await world.game(SMALL)
    await world.wait(120 - world.clock.now() % 60)
    before = len(game.group.bot_messages)
    for _ in range(200):
        game.seats[0].say("/help", game.group)
    asked = game.seats[1].say("/rules", game.group)
    await world.settle(patience=10)
    assert any(message.reply_to is asked for message in game.group.bot_messages)
    await world.settle()
    assert len(game.group.bot_messages) - before <= 8


async def test_only_allowed_groups_play_and_an_upgrade_keeps_the_right(world):
    dora = world.server.user("Dora", started=True)
    ours, theirs = (world.server.group(name, dora, kind="basic") for name in ("Ours", "Theirs"))
    world.services.allowed_groups = frozenset({ours.id})
    await world.say(dora, "/newgame", theirs)
    assert str(theirs.id) in heard(theirs)
    upgraded = ours.upgrade()
    await world.settle()
    await world.restart()
    world.services.allowed_groups = frozenset({ours.id})
    await world.say(dora, "/newgame", upgraded)
    assert [match.chat async for match in world.store.matches()] == [upgraded.id]


async def test_metrics_count_games_mail_lag_and_trouble(world):
    game, _ = await world.game(SMALL), await world.lobby()
    world.server.faults.flood("sendMessage", chat=game.seats[0].chat, retry_after=10**6)
    world.server.faults.drop("sendMessage", chat=game.seats[1].chat)
    queued = world.clock.now()
    for person in game.seats[:2]:
        person.say("/me")
    await world.settle()
    world.clock.skip(await world.store.next_due() + 7 - world.clock.now())
    text = (await metrics.exposition(world.app)).decode()
    read = read_metrics(text)
    assert [read[f"bansha_games:{one}"] for one in ("lobby", "running", "paused")] == [1, 1, 0]
    assert read["bansha_outbox_depth"] >= 1
    assert read["bansha_outbox_age_seconds"] == world.clock.now() - queued
    assert round(read["bansha_deadline_lag_seconds"]) == 7
    assert read["bansha_telegram_429_total"] == read["bansha_unknown_sends_total"] == 1
    assert not any(word in text for word in (game.id, "Ann", "killer", str(game.group.id)))


async def test_health_needs_redis_and_updates(world, monkeypatch):
    async def away():
        raise exceptions.ConnectionError

    world.app.leads = True
    assert await listener.ailment(world.app) is None
    monkeypatch.setattr(listener, "DEAF_AFTER", 0)
    assert "updates" in await listener.ailment(world.app)
    monkeypatch.setattr(world.store.redis, "ping", away)
    assert "Redis" in await listener.ailment(world.app)


async def test_the_lead_is_taken_at_once_only_from_a_holder_known_to_be_dead(world):
    redis, lead = world.store.redis, LeaderLease(world.store)
    with subprocess.Popen([sys.executable, "-S", "-c", ""]) as ended:
        pass
    living = holders.new_name()
    dead = living.replace(f"/{os.getpid()}/", f"/{ended.pid}/")
    for holder in living, f"elsewhere/{ended.pid}/0":
        await redis.set(keys.LEAD, holder)
        assert not await lead.take()
        await lead.give_up()
        assert await redis.get(keys.LEAD) == holder.encode()
    await redis.set(keys.LEAD, dead)
    assert await lead.take() == (sys.platform == "linux")
    assert sys.platform != "linux" or 0 < await redis.ttl(keys.LEAD) <= 5
