"""What the bot tells its operator's monitoring."""

from redis import exceptions

from bot.app import listener, metrics
from tests.operations.process import read_metrics
from tests.operations.running import SMALL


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
    assert await listener.health_problem(world.app) is None
    monkeypatch.setattr(listener, "DEAF_AFTER", 0)
    assert "updates" in await listener.health_problem(world.app)
    monkeypatch.setattr(world.store.redis, "ping", away)
    assert "Redis" in await listener.health_problem(world.app)
