"""The engine alone, on one core: whole 13-seat M202 games, closes included."""

import time
from dataclasses import dataclass, field
from random import Random

from benchmarks.rig import players
from benchmarks.rig.report import Figure, require
from bot.text.library import RuleLibrary
from phases import Lots, Refusal, Scene, engine
from phases.clock import deadlines
from phases.commands import Close, Command, Tick
from phases.rulebook import Rulebook
from phases.state import Game, Pace

_SEATS = 13
_START = 1_800_000_000
_MOST_WINDOWS = 500
_REACH = 10_000


@dataclass
class Recording:
    dealt: Game
    ended: Game
    commands: list[tuple[Command, float]] = field(default_factory=list)


async def measure(quick: bool) -> list[Figure]:
    book, figures = RuleLibrary().books["m202"], []
    for name, pace in ("timed, as in Telegram", Pace()), ("untimed, as in a script", None):
        games = [record(book, seed, pace) for seed in range(30 if quick else 200)]
        count = sum(len(game.commands) for game in games)
        rate = count / sorted(replay(book, games) for _ in range(3))[1]
        value = f"{rate:,.0f} commands a second of CPU ({len(games)} games, {count:,} commands)"
        figures.append(Figure(name, value, f"{_REACH:,}", rate >= _REACH))
    return figures


def record(book: Rulebook, seed: int, pace: Pace | None) -> Recording:
    """Ballots, night moves, reminders and closes; no posts, which cost next to nothing."""
    lots, now = Random(seed), float(_START)
    roles = book.line_up(_SEATS, Lots(seed))
    lots.shuffle(roles)
    game, _ = engine.deal(book, roles, seed=seed, options={"lurking": False}, pace=pace, now=now)
    recording, scene = Recording(game.copy(), game), Scene.of(book, game)

    def send(command: Command) -> None:
        try:
            engine.apply(book, game, command, now)
        except Refusal:
            return
        recording.commands.append((command, now))

    for _ in range(_MOST_WINDOWS):
        if game.over:
            break
        for vote in players.votes(scene, lots):
            send(vote)
        for move in players.moves(scene, lots):
            send(move)
        now = deadlines.next_due(game) or now
        send(Tick() if pace else Close())
    require(game.over, "a recorded game never ended")
    return recording


def replay(book: Rulebook, recordings: list[Recording]) -> float:
    """CPU seconds."""
    games = [recording.dealt.copy() for recording in recordings]
    started = time.process_time()
    for game, recording in zip(games, recordings, strict=True):
        for command, now in recording.commands:
            engine.apply(book, game, command, now)
    seconds = time.process_time() - started
    for game, recording in zip(games, recordings, strict=True):
        require(repr(game) == repr(recording.ended), "a replayed game ended differently")
    return seconds
