"""Prometheus metrics: counts alone, and never a label that names a game or a person."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from prometheus_client import CollectorRegistry, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from bot.core.transaction import Services
from bot.store.documents import Unreadable
from bot.store.matches import Match
from bot.store.outbox import Outbox
from bot.store.transient import STORE_ERRORS

if TYPE_CHECKING:
    from bot.app.application import Application

_STATES = "lobby", "running", "paused", "over", "unreadable"
_UPDATES = "taken", "repeated", "flood", "set_aside"
_DELIVERIES = "sent", "needless", "shut_out", "set_aside"


class _Gathered(Collector):
    """The library collects without awaiting, so what Redis knows is read beforehand."""

    def __init__(self, families: list[Metric]) -> None:
        self._families = families

    def collect(self) -> Iterable[Metric]:
        return self._families


async def exposition(app: Application) -> bytes:
    try:
        stored = await _of_the_store(app.services)
    except STORE_ERRORS:
        stored = []
    up = _gauge("redis_up", "Whether Redis answered this scrape.", bool(stored))
    registry = CollectorRegistry()
    registry.register(_Gathered([up, *stored, *_of_the_process(app)]))
    return generate_latest(registry)


async def _of_the_store(services: Services) -> list[Metric]:
    store = services.store
    states = Counter([_state(match) async for match in store.matches()])
    games = GaugeMetricFamily("bansha_games", "Stored games.", labels=["state"])
    for state in _STATES:
        games.add_metric([state], states[state])
    queued, due = await Outbox(store).waiting_since(), await store.next_due()
    now = services.clock.now()
    age, lag = now - min(queued, default=now), 0 if due is None else now - due
    return [
        games,
        _gauge("outbox_depth", "Messages that wait to be sent.", len(queued)),
        _gauge("outbox_age_seconds", "How long the oldest has waited.", max(0, age)),
        _gauge("deadline_lag_seconds", "How late the most overdue game is.", max(0, lag)),
        _gauge("set_aside", "Things that could not be done.", await store.count_set_aside()),
    ]


def _of_the_process(app: Application) -> list[Metric]:
    sent = app.sender.counts
    return [
        _gauge("standby", "Whether this process only stands by.", app.stands_by),
        _by_outcome("updates", "Updates from Telegram.", app.router.counts, _UPDATES),
        _by_outcome("deliveries", "Mail that has left the outbox.", sent, _DELIVERIES),
        CounterMetricFamily("bansha_telegram_429", "Sends answered with 429.", sent["flood"]),
        CounterMetricFamily(
            "bansha_unknown_sends",
            "Sends of unknown outcome, after each of which a message may repeat.",
            sent["unknown"] + sent["lapsed"],
        ),
    ]


def _state(match: Match | Unreadable) -> str:
    if isinstance(match, Unreadable):
        return "unreadable"
    if match.game is None:
        return "over" if match.closed else "lobby"
    return "over" if match.game.over else "paused" if match.game.paused else "running"


def _gauge(name: str, about: str, value: float) -> Metric:
    return GaugeMetricFamily(f"bansha_{name}", about, value)


def _by_outcome(name: str, about: str, counts: Mapping[str, int], kinds: Iterable[str]) -> Metric:
    family = CounterMetricFamily(f"bansha_{name}", about, labels=["outcome"])
    for kind in kinds:
        family.add_metric([kind], counts[kind])
    return family
