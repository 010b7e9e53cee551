"""The faults: which comes next, and the moment at which it strikes."""

import asyncio
import contextlib
import itertools
import signal
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from bot.store import keys
from bot.store.transient import retry_transient
from bot.tools.botapi.errors import ApiError, TooManyRequests
from tests.botapi.faults import Disconnect
from tests.operations.process import ROOT, eventually

SIDES = ("before", "after")
COMMON = [("429", "before"), ("repeated update", "")]
COMMON += itertools.product(("5xx", "slow 504", "dropped connection"), SIDES)
MOMENTS = ("at a send", "at a move", "at a deadline")
KILLS = list(itertools.product(("bot", "Redis", "bot and Redis"), MOMENTS))
OUTAGES = list(itertools.product(("day", "night"), (20, 120)))
"""The kind of window, and how many seconds before its deadline the bot is back."""
JUMPS = {"clock set back 8 hours": signal.SIGUSR1, "clock set ahead a day": signal.SIGUSR2}
JUMPING_MACHINE = {"PYTHONPATH": f"{ROOT}:{Path(__file__).parent / 'machine'}"}

# A bot that cannot learn its own name refuses to start, which is tested elsewhere.
_SPARED = ("getMe", "setMyCommands")
# A toast follows its own move's commit, while the rest of the batch is still being worked on.
_MOMENT_OF = {"sendMessage": "at a send", "answerCallbackQuery": "at a move"}
_CALLS_BETWEEN_KILLS = 60
_JUMP_LASTS = 1.5
_CONNECTIONS = 8
_LONGEST_LAG = 0.05


@dataclass
class Strike:
    """As much of a `Fault` as the server uses."""

    after: bool
    strike: Callable


class Storm:
    def __init__(
        self, stage, bots, rng, *, kills, outages, jumps, lull, time_outs=0, then_poll=False
    ):
        """`lull` is the most calls from one common fault to the next.

        With `then_poll`, one polling bot takes the workers' place after an outage.
        """
        self.counts = Counter()
        self.deaths = []
        """For each of the bot's: how many calls had been made, and the chats it was writing to."""
        self._stage, self._bots, self._rng = stage, bots, rng
        self._kills, self._lull, self._time_outs = list(kills), lull, time_outs
        self._outages, self._jumps, self._then_poll = list(outages), list(jumps), then_poll
        self._deck = []
        self._calls = self._next_fault = self._next_kill = self._hanging = 0
        self._volley_at = rng.randrange(100, 400)
        self._killing = self._jumping = None

    def begin(self):
        server = self._stage.server
        server.faults.take = self._take
        server.webhook.connections = _CONNECTIONS
        server.webhook.lag = lambda: self._rng.uniform(0, _LONGEST_LAG)

    async def end(self):
        self._kills = []
        del self._stage.server.faults.take
        await asyncio.gather(*filter(None, (self._killing, self._jumping)))
        if overtaken := self._stage.server.webhook.overtaken:
            self.counts["overtaken update"] = overtaken

    @property
    def is_killing(self):
        """True until the victims are back. Raises if they did not come back."""
        if self._killing and self._killing.done():
            self._killing.result()
            self._killing = None
        return self._killing is not None

    def deadline_passes(self):
        if self._is_time_to_kill("at a deadline"):
            self._start_killing(self._rng.uniform(0.01, 0.06))

    def moves_are_sent(self):
        if self._jumps and not self._killing and (not self._jumping or self._jumping.done()):
            self._jumping = asyncio.create_task(self._jump(self._jumps.pop(0)))

    async def outage_before(self, deadline, kind):
        """If one is to come in this kind of window, let it. Gives its start and its end."""
        clock = self._stage.clock
        is_free = not (self._killing or self._hanging) and deadline - clock.now() > 600
        if not (is_free and self._outages and self._outages[0][0] == kind):
            return None
        _, margin = self._outages.pop(0)
        since, until = clock.now(), deadline - margin
        self._killing = asyncio.create_task(self._be_down_until(until))
        await self._killing
        self.counts[f"outage until {margin} s before a {kind} deadline"] += 1
        return since, until

    def _take(self, call):
        if call.method in _SPARED:
            return None
        self._calls += 1
        if self._time_outs and self._calls >= self._volley_at and not self._killing:
            # All at once, since each takes the bot's whole patience in real time.
            self._time_outs -= 1
            side = SIDES[self._time_outs % 2]
            return Strike(side == "after", lambda: self._hang(side))
        if self._is_time_to_kill(_MOMENT_OF.get(call.method)):
            return Strike(True, self._kill_in_call)
        if self._calls < self._next_fault:
            return None
        self._next_fault = self._calls + self._rng.randint(1, self._lull)
        self._deck = self._deck or self._rng.sample(COMMON, len(COMMON))
        kind, side = self._deck.pop()
        if kind == "repeated update":
            updates = self._stage.server.updates
            updates.repeat(self._rng.choice(updates.log[-self._rng.choice((3, 30, 300)) :]))
            self.counts[kind] += 1
            return None
        return Strike(side == "after", lambda: self._fail(kind, side))

    async def _fail(self, kind, side):
        if kind == "slow 504":
            await asyncio.sleep(self._rng.uniform(0.02, 0.1))
        self.counts[kind if kind == "429" else f"{kind}, {side} the effect"] += 1
        if kind == "429":
            raise TooManyRequests(1)
        if kind == "dropped connection":
            raise Disconnect
        raise ApiError(504 if kind == "slow 504" else self._rng.choice((500, 502, 503)))

    async def _hang(self, side):
        """Cancelled when the bot hangs up. No kill comes meanwhile, so that is its time-out."""
        self._hanging += 1
        try:
            await asyncio.Event().wait()
        finally:
            self._hanging -= 1
            self.counts[f"time-out, {side} the effect"] += 1

    async def _jump(self, name):
        bots = list(self._bots)
        for pause in (_JUMP_LASTS, 0):
            for bot in bots:
                with contextlib.suppress(ProcessLookupError):
                    bot.child.send_signal(JUMPS[name])
            await asyncio.sleep(pause)
        self.counts[name] += 1

    async def _be_down_until(self, until):
        stage, dead = self._stage, list(self._bots)
        for bot in dead:
            assert await bot.kill() == -9, bot.log
        await self._note_deaths(dead)
        stage.clock.skip(until - stage.clock.now())
        if self._then_poll:
            stage.settings |= {"BANSHA_WEBHOOK_URL": "", "BANSHA_WEBHOOK_SECRET": ""}
        self._bots[:] = [await stage.start() for _ in range(1 if self._then_poll else len(dead))]

    async def _note_deaths(self, dead):
        redis = self._stage.store.redis
        holders = await retry_transient(lambda: redis.hgetall(f"{keys.OUTBOX}holders"))
        leased = {int(chat) for chat, by in holders.items() if any(b.is_behind(by) for b in dead)}
        self.deaths.append((len(self._stage.server.calls), leased))

    def _is_time_to_kill(self, moment):
        is_free = not (self._killing or self._hanging) and self._calls >= self._next_kill
        return is_free and self._kills and self._kills[0][1] == moment

    async def _kill_in_call(self):
        # Another call may have got here first.
        if self._kills and not self._killing:
            # With a delay the reply gets through, and the kill meets the write that follows it.
            self._start_killing(self._rng.choice((0, self._rng.uniform(0, 0.005))))
            await asyncio.sleep(0)

    def _start_killing(self, delay):
        self._killing = asyncio.create_task(self._kill(*self._kills.pop(0), delay))

    async def _kill(self, victims, moment, delay):
        stage, redis = self._stage, self._stage.store.redis
        if delay:
            await asyncio.sleep(delay)
        if "Redis" in victims:
            stage.kill_redis()
        if "bot" in victims:
            dead = self._bots.pop(self._rng.randrange(len(self._bots)))
            assert await dead.kill() == -9, dead.log
        self.counts[f"SIGKILL of {victims}, {moment}"] += 1
        # Let the server read what the dead had already written to their sockets.
        await asyncio.sleep(0.05)
        await eventually(lambda: retry_transient(redis.ping), "Redis is back")
        if "bot" in victims:
            await self._note_deaths([dead])
            self._bots.append(await stage.start())
        self._next_kill = self._calls + self._rng.randint(10, _CALLS_BETWEEN_KILLS)
