"""Whole games among computers, and how they went: for `bansha simulate`, and a host's set-up."""

import time
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from functools import partial
from hashlib import blake2b
from math import sqrt

from bot.features.computers.thinking.history import History
from bot.features.computers.thinking.hunches import Hunches
from bot.features.computers.thinking.lore import lore_of
from bot.features.computers.thinking.player import Computers, rounds_in
from bot.features.computers.thinking.remarks import Remark
from phases import Lots, Refusal, engine
from phases.commands import Close
from phases.rulebook import Rulebook
from phases.state import Game, Value
from phases.view import view

MOST_DAYS = 60
"""Twice the largest table: a game that is still going by then is taken never to end."""
DAYS_OF_DEADLOCK = 10
"""So is one in which nobody has gone out for longer than this."""
_Z_95 = 1.959964


@dataclass(frozen=True)
class Trial:
    """How the games of one run are dealt and played."""

    seats: int
    seed: int
    table: tuple[str, ...] = ()
    """Empty for the book's own, drawn afresh for each game."""
    options: dict[str, Value] = field(default_factory=dict)
    secret_ballots: bool = False
    plain_camp: str = ""
    """Its computers ignore all talk and make none."""


@dataclass(frozen=True)
class Share:
    """Of the games that ended, from 0 to 1, with its 95% interval."""

    wins: int
    share: float
    low: float
    high: float


@dataclass
class Totals:
    """Whole numbers only, so that the order of adding cannot matter."""

    games: int = 0
    cut_off: int = 0
    commands: int = 0
    wins: Counter[str] = field(default_factory=Counter)
    """By result: a camp, another side or a draw."""
    shared_wins: Counter[str] = field(default_factory=Counter)
    """By camp: games with another result, in which a seat of that camp was among the winners."""
    camps: Counter[str] = field(default_factory=Counter)
    """The seats of each at the deal."""
    lengths: Counter[int] = field(default_factory=Counter)
    dealt: Counter[str] = field(default_factory=Counter)
    """This and the next two are by role, in the games that ended."""
    survived: Counter[str] = field(default_factory=Counter)
    won: Counter[str] = field(default_factory=Counter)
    seated: Counter[str] = field(default_factory=Counter)
    """This and the next are by role, in every game."""
    able: Counter[str] = field(default_factory=Counter)
    """It was offered a move of its own or its team's."""

    def add(self, other: "Totals") -> None:
        for name in (one.name for one in fields(self)):
            setattr(self, name, getattr(self, name) + getattr(other, name))

    def shares(self, book: Rulebook) -> dict[str, Share]:
        """For each camp that was dealt and each other result that came; none if no game ended."""
        ended = self.wins.total()
        sides = [one for one in book.ruleset.results if self.wins[one] or self.camps[one]]
        return {
            side: Share(self.wins[side], self.wins[side] / ended, *wilson(self.wins[side], ended))
            for side in (sides if ended else ())
        }

    def never_able(self, book: Rulebook) -> list[str]:
        """The roles that have a move, were dealt, and never had a chance to make one."""
        return [
            role
            for role in sorted(self.seated)
            if not self.able[role] and any(holder.moves for holder in book.roles[role].holders)
        ]


def try_out(
    book: Rulebook, *, seats: int | None = None, games: int = 300, seconds: float = 5, seed: int = 0
) -> Totals:
    """Play the book's own table, and begin no more games once the time is up."""
    trial = Trial(seats or book.ruleset.usual_size, seed)
    totals, until = Totals(), time.process_time() + seconds
    while totals.games < games and (not totals.games or time.process_time() < until):
        totals.add(play_many(book, trial, [totals.games]))
    return totals


def play_many(book: Rulebook, trial: Trial, numbers: Iterable[int]) -> Totals:
    totals = Totals()
    for number in numbers:
        _play(book, trial, deal(book, trial, number), totals)
    return totals


def deal(book: Rulebook, trial: Trial, number: int) -> Game:
    """A game rests on the run's seed and its own number, whichever process plays it."""
    seed = int.from_bytes(blake2b(f"{trial.seed}/{number}".encode(), digest_size=7).digest())
    roles = trial.table or book.line_up(trial.seats, Lots(seed, "table"))
    seated, hand = book.deal(roles, Lots(seed, "deal"))
    return engine.deal(book, seated, seed=seed, options=trial.options, hand=hand)[0]


def seat_computers(book: Rulebook, trial: Trial, game: Game) -> Computers:
    return Computers(
        look=partial(view, book, game, secret_ballots=trial.secret_ballots),
        history=History(lore_of(book, trial.seats, trial.table)),
        seats=range(1, trial.seats + 1),
        hunches=Hunches(game.seed),
        explains=False,
        plain_camp=trial.plain_camp,
    )


def is_deadlocked(day: int, days_of_outs: Iterable[int]) -> bool:
    return day - max(days_of_outs, default=0) > DAYS_OF_DEADLOCK


def wilson(count: int, total: int) -> tuple[float, float]:
    """The 95% interval of a share."""
    if not total:
        return 0.0, 1.0
    square = _Z_95**2
    middle = (count + square / 2) / (total + square)
    half = _Z_95 * sqrt(count * (total - count) / total + square / 4) / (total + square)
    return max(0.0, middle - half), min(1.0, middle + half)


def _play(book: Rulebook, trial: Trial, game: Game, totals: Totals) -> None:
    roles = {seat.number: seat.title for seat in game.seats}
    totals.games += 1
    totals.seated.update(roles.values())
    totals.camps.update(seat.camp for seat in game.seats)
    computers, idle = seat_computers(book, trial, game), set(roles)
    while not (game.over or _is_endless(game)):
        idle = {number for number in idle if not _has_a_move(book, game, number)}
        totals.commands += _play_phase(book, game, computers)
    totals.able.update(role for number, role in roles.items() if number not in idle)
    if game.winner is None:
        totals.cut_off += 1
        return
    totals.wins[game.winner] += 1
    totals.shared_wins.update({game.seat(number).camp for number in game.winners} - {game.winner})
    totals.lengths[game.day] += 1
    for number, role in roles.items():
        totals.dealt[role] += 1
        totals.survived[role] += game.seat(number).alive
        totals.won[role] += number in game.winners


def _play_phase(book: Rulebook, game: Game, computers: Computers) -> int:
    """Gives the number of commands that the engine took."""
    turn, history, commands = game.turn, computers.history, 0
    for round_ in range(rounds_in(game.window)):
        for command in computers.play_round(round_):
            assert not isinstance(command, Remark)
            try:
                history.hear(engine.apply(book, game, command))
            except Refusal:
                continue
            commands += 1
        if game.over or game.turn != turn:
            return commands
    history.hear(engine.apply(book, game, Close()))
    return commands + 1


def _has_a_move(book: Rulebook, game: Game, number: int) -> bool:
    own = view(book, game, number).own
    its_own = [move for holder in book.roles[own.role].holders for move in holder.moves]
    return bool(its_own) and own.may_move_now and any(one.move in its_own for one in own.offers)


def _is_endless(game: Game) -> bool:
    days_of_outs = (seat.out.day for seat in game.seats if seat.out)
    return game.day > MOST_DAYS or is_deadlocked(game.day, days_of_outs)
