"""Playing games out, and adding up how they went."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from hashlib import blake2b

from bot.features.computers.knowledge import Count, counts_in
from bot.features.computers.player import rounds_in, take_turns
from phases import Lots, Refusal, Scene, engine
from phases.commands import Close
from phases.rulebook import Rulebook
from phases.state import Game, Value

MOST_DAYS = 60
"""Twice the largest table: a game that is still going by then is taken never to end."""


@dataclass(frozen=True)
class Setup:
    ruleset: str
    seats: int
    seed: int
    table: tuple[str, ...] = ()
    """Empty for the rule set's own, drawn afresh for each game."""
    options: dict[str, Value] = field(default_factory=dict)
    secret_ballots: bool = False


@dataclass
class Totals:
    """Whole numbers only, so that the order of adding cannot matter."""

    games: int = 0
    cut_off: int = 0
    commands: int = 0
    wins: Counter[str] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    dealt: Counter[str] = field(default_factory=Counter)
    survived: Counter[str] = field(default_factory=Counter)
    won: Counter[str] = field(default_factory=Counter)

    def add(self, other: "Totals") -> None:
        for name in (one.name for one in fields(self)):
            setattr(self, name, getattr(self, name) + getattr(other, name))

    def count(self, game: Game, commands: int) -> None:
        self.games += 1
        self.commands += commands
        if game.winner is None:
            self.cut_off += 1
            return
        self.wins[game.winner] += 1
        self.lengths[game.day] += 1
        for seat in game.seats:
            self.dealt[seat.title] += 1
            self.survived[seat.title] += seat.alive
            self.won[seat.title] += seat.number in game.winners


def deal(book: Rulebook, setup: Setup, number: int) -> Game:
    """A game rests on the run's seed and its own number, whichever process plays it."""
    seed = int.from_bytes(blake2b(f"{setup.seed}/{number}".encode(), digest_size=7).digest())
    roles = setup.table or book.line_up(setup.seats, Lots(seed, "table"))
    seated, hand = book.deal(roles, Lots(seed, "deal"))
    return engine.deal(book, seated, seed=seed, options=setup.options, hand=hand)[0]


def play_out(book: Rulebook, game: Game, *, secret_ballots: bool = False) -> int:
    """Gives the number of commands that the engine took."""
    scene, commands = Scene.of(book, game), 0
    counts: list[Count] = []
    while not game.over and game.day <= MOST_DAYS:
        for round_ in range(rounds_in(game.window)):
            for command in take_turns(scene, counts, round_, secret_ballots=secret_ballots):
                try:
                    engine.apply(book, game, command)
                except Refusal:
                    continue
                commands += 1
            if game.over:
                return commands
        counts += counts_in(engine.apply(book, game, Close()))
        commands += 1
    return commands


def play_many(book: Rulebook, setup: Setup, numbers: Iterable[int]) -> Totals:
    totals = Totals()
    for number in numbers:
        game = deal(book, setup, number)
        totals.count(game, play_out(book, game, secret_ballots=setup.secret_ballots))
    return totals
