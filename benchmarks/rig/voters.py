"""The load: presses that each change a ballot, spread evenly over many games."""

import asyncio
import itertools
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from random import Random

from benchmarks.rig.report import require
from benchmarks.rig.seeding import Seeded
from benchmarks.rig.stage import Running, Stage, Usage
from bot.tools.botapi import Press

# Four full batches of updates, so that a bot never waits for work.
_BACKLOG = 400
_FIRST_PRESSES = 30
_RAMP_SECONDS = 1
_PATIENCE = 20


class Voters:
    def __init__(self, stage: Stage, games: Sequence[Seeded]) -> None:
        self._stage = stage
        self._games = games
        self._turns = itertools.cycle([(game, _changes(game)) for game in games])
        self._pressed: Counter[str] = Counter()
        self._standing: dict[tuple[str, int], int] = {}
        self._unanswered: deque[Press] = deque()

    async def warm_up(self) -> None:
        """A new process first opens its connections, and loads its words."""
        for _ in range(_FIRST_PRESSES):
            self._press()
        await self.answered()

    async def flat_out(self, bot: Running, seconds: float) -> tuple[float, Usage]:
        """Presses answered a second, when there are always more."""
        await self.warm_up()
        await self._keep_busy(_RAMP_SECONDS)
        before, start = bot.usage(), self._stage.clock.now()
        await self._keep_busy(seconds)
        usage = bot.usage().since(before)
        return sum(at >= start for at in self._toasts().values()) / usage.wall, usage

    async def steadily(self, rate: float, done: Callable[[int], bool]) -> list[tuple[float, float]]:
        """Press at random moments, however the bot keeps up, until `done(presses so far)`.

        Gives each press's time, and the seconds until its toast reached Telegram.
        """
        clock, lots, made = self._stage.clock, Random(0), dict[str, float]()
        at = clock.now()
        while not done(len(made)):
            at += lots.expovariate(rate)
            await asyncio.sleep(at - clock.now())
            made[self._press().id] = min(at, clock.now())
        await self.answered()
        toasts = self._toasts()
        return [(at, toasts.get(press, float("inf")) - at) for press, at in made.items()]

    async def cost_of_a_press(self, bot: Running, count: int) -> float:
        """CPU seconds of the bot and Redis together, at 100 presses a second."""
        before = bot.usage()
        await self.steadily(100, lambda made: made >= count)
        return bot.usage().since(before).cost / count

    async def answered(self) -> None:
        """Wait for as long as the backlog keeps shrinking."""
        while left := self._backlog():
            until = self._stage.clock.now() + _PATIENCE
            while self._backlog() == left:
                if self._stage.clock.now() > until:
                    return
                await asyncio.sleep(0.01)

    async def require_all_counted(self) -> Counter[str]:
        """Every press is in its game's record once, and each voter's last one stands."""
        await self.answered()
        await self._stage.require_no_faults()
        lost = sum(not press.answered for press in self._unanswered)
        require(not lost, f"{lost} presses got no toast before Telegram gave up on them")
        for game in self._games:
            entries = await self._stage.store.record(game.id, game.view.match.entries)
            taken = sum(event.kind == "ballot-taken" for one in entries for event in one.events)
            pressed = self._pressed[game.id]
            require(taken == pressed, f"a game recorded {taken} of its {pressed} ballots")
            match = await self._stage.store.match(game.id)
            assert match and match.game
            for ballot in match.game.ballots:
                last = self._standing.get((game.id, ballot.voter), ballot.target)
                require(ballot.target == last, "a stored ballot is not its voter's last")
        return self._pressed

    async def _keep_busy(self, seconds: float) -> None:
        until = self._stage.clock.now() + seconds
        while self._stage.clock.now() < until:
            for _ in range(_BACKLOG - self._backlog()):
                self._press()
            await asyncio.sleep(0.01)

    def _backlog(self) -> int:
        while self._unanswered and self._unanswered[0].answered:
            self._unanswered.popleft()
        return len(self._unanswered)

    def _press(self) -> Press:
        game, changes = next(self._turns)
        voter, target = next(changes)
        data = f"vote:{game.id}:for:{game.view.game.turn}:{target}"
        press = game.people[voter - 1].press(game.day_board, data=data)
        self._pressed[game.id] += 1
        self._standing[game.id, voter] = target
        self._unanswered.append(press)
        return press

    def _toasts(self) -> dict[str, float]:
        calls = self._stage.server.calls_to("answerCallbackQuery")
        return {call.params["callback_query_id"]: call.at for call in calls if call.status == 200}


def _changes(game: Seeded) -> Iterator[tuple[int, int]]:
    """Voters take turns, which keeps each under the flood guard, and move to the next candidate."""
    scene = game.view.scene
    standing = {ballot.voter: ballot.target for ballot in scene.game.ballots}
    candidates = {
        voter.number: [one.number for one in scene.phase.vote.candidates(scene, voter)]
        for voter in scene.living
    }
    for voter, names in itertools.cycle(candidates.items()):
        target = next((name for name in names if name > (standing.get(voter) or 0)), names[0])
        standing[voter] = target
        yield voter, target
