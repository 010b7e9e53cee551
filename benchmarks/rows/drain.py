"""Emptying the outbox after nine o'clock, beside Telegram's 30 messages a second.

The mail of 2,000 games takes a quarter of an hour at that rate. So the rate is taken from the
start of that outbox, and the order from a small one that is emptied to the end.
"""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from benchmarks.rig import evening
from benchmarks.rig.distance import LIMIT_A_SECOND, ROUND_TRIP, is_limited
from benchmarks.rig.report import Figure, require
from benchmarks.rig.seeding import Seeded, Seeder
from benchmarks.rig.stage import open_stage
from bot.core.play import play
from bot.core.room import Room
from bot.store.outbox import Outbox
from bot.tools.botapi import Call
from phases.commands import SetDeadline

_PATIENCE = 120
# Calls that set out together arrive in any order.
_TOGETHER = 5 * ROUND_TRIP


@dataclass(frozen=True)
class _Drain:
    calls: list[Call]
    live: list[Seeded]
    slow: list[Seeded]
    resolved_at: float
    emptied: bool

    @property
    def sent(self) -> list[Call]:
        return [call for call in self.calls if is_limited(call) and call.status == 200]


async def measure(quick: bool) -> list[Figure]:
    small = await _drain(30 if quick else 50, _PATIENCE)
    require(small.emptied, f"a small outbox was not empty after {_PATIENCE} s")
    figures = [*_pace(small), *_order(small)]
    return figures if quick else [*_pace(await _drain(2000, 15)), *figures]


async def _drain(count: int, seconds: float) -> _Drain:
    async with open_stage(skipping=True) as stage:
        seeder = Seeder(stage)
        models, nine = await evening.closing_tonight(seeder)

        async def close_at_nine(table: Room) -> None:
            await play(table, SetDeadline(nine))

        seeder.clock.time = nine - 600
        live_model = await seeder.past_reminder(await seeder.model("live", close_at_nine))
        slow = await seeder.games(models, count - count // 10)
        live = await seeder.games([live_model], count // 10)
        async with stage.bansha():
            stage.skip_to(nine - 2)
            resolved_at, outbox = await evening.all_resolved(stage, nine), Outbox(stage.store)
            while (left := await outbox.chats()) and stage.clock.now() < resolved_at + seconds:
                await asyncio.sleep(2)
            calls = [call for call in stage.server.calls if call.at >= nine]
        await evening.require_closed_once(stage, live + slow)
    return _Drain(calls, live, slow, resolved_at, emptied=not left)


def _pace(drain: _Drain) -> list[Figure]:
    times = [call.at for call in drain.sent]
    # They leave in bursts, so the rate is taken over a whole number of those.
    whole = (len(times) - 1) // LIMIT_A_SECOND * LIMIT_A_SECOND
    require(whole > 0, "too little was sent to give a rate")
    rate = whole / (times[whole] - times[0])
    refused = sum(call.status == 429 for call in drain.calls)
    share, games = rate / LIMIT_A_SECOND, len(drain.live + drain.slow)
    return [
        Figure(
            f"{games:,} games, {'all' if drain.emptied else 'the first'} {len(times):,} messages",
            f"{rate:.1f} a second, {share:.1%} of the limit; {refused} answered 429",
            "95%, and no 429",
            share >= 0.95 and not refused,
        )
    ]


def _order(drain: _Drain) -> list[Figure]:
    """By each chat's first message: its later ones also wait for that chat's own limit."""
    first = {call.chat_id: call.at for call in reversed(drain.sent)}
    groups = [game.view.match.chat for game in drain.live + drain.slow]
    require(all(chat in first for chat in groups), "a group was never told its result")
    classes = {
        "live games": groups[: len(drain.live)] + _seats(drain.live),
        "other groups' results": groups[len(drain.live) :],
        "private panels": _seats(drain.slow),
    }
    figures, earlier_done = [], 0.0
    for name, chats in classes.items():
        times = [first[chat] for chat in chats if chat in first]
        # Until every day is resolved, more urgent mail may not have been written yet.
        early = sum(drain.resolved_at + _TOGETHER < at < earlier_done - _TOGETHER for at in times)
        value = f"{len(times)} chats, the last at {max(times) - min(first.values()):.1f} s"
        if earlier_done:
            value += f"; {early} went ahead of more urgent mail"
        figures.append(Figure(name, value, "in that order" if earlier_done else "", not early))
        earlier_done = max(earlier_done, *times)
    return figures


def _seats(games: Sequence[Seeded]) -> list[int]:
    return [person.id for game in games for person in game.people]
