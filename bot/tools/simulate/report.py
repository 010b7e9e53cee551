"""A run's figures, as tables or as JSON."""

import io
import json
from collections.abc import Iterable, Sequence
from math import sqrt

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from bot.text.markup import to_plain
from bot.text.translator import Translator
from bot.tools.simulate.games import MOST_DAYS, Setup, Totals
from phases import DRAW
from phases.rulebook import Rulebook

_Z_95 = 1.959964


def wilson(count: int, total: int) -> tuple[float, float]:
    """The 95% interval of a share."""
    if not total:
        return 0.0, 1.0
    square = _Z_95**2
    middle = (count + square / 2) / (total + square)
    half = _Z_95 * sqrt(count * (total - count) / total + square / 4) / (total + square)
    return max(0.0, middle - half), min(1.0, middle + half)


def as_json(book: Rulebook, setup: Setup, totals: Totals, seconds: float) -> str:
    wins, ended = _wins(book, totals), totals.wins.total()
    figures = {
        "ruleset": setup.ruleset,
        "seats": setup.seats,
        "seed": setup.seed,
        "games": totals.games,
        "wins": wins,
        "intervals": {c: [round(end, 4) for end in wilson(n, ended)] for c, n in wins.items()},
        "cut_off": totals.cut_off,
        "lengths": dict(sorted(totals.lengths.items())),
        "roles": {
            role: {"dealt": dealt, "survived": totals.survived[role], "won": totals.won[role]}
            for role, dealt in sorted(totals.dealt.items())
        },
        "commands": totals.commands,
        "seconds": round(seconds, 3),
    }
    return json.dumps(figures)


def as_text(say: Translator, book: Rulebook, setup: Setup, totals: Totals, seconds: float) -> str:
    title = say(
        "simulate-title",
        ruleset=say("ruleset"),
        count=setup.seats,
        games=totals.games,
        seed=str(setup.seed),
    )
    parts = [title]
    if totals.wins:
        parts += [_camps(say, book, totals), _length(say, totals), _roles(say, book, totals)]
    if totals.cut_off:
        parts.append(say("simulate-cut-off", count=totals.cut_off, most=MOST_DAYS))
    parts.append(say("simulate-footer", commands=totals.commands, seconds=f"{seconds:.1f}"))
    return to_plain("\n\n".join(parts))


def _wins(book: Rulebook, totals: Totals) -> dict[str, int]:
    outcomes = [*book.ruleset.camps, *([DRAW] if totals.wins[DRAW] else [])]
    return {outcome: totals.wins[outcome] for outcome in outcomes}


def _camps(say: Translator, book: Rulebook, totals: Totals) -> str:
    ended = totals.wins.total()
    heads = [say("simulate-camp"), say("simulate-wins"), say("simulate-share"), say("simulate-95")]
    rows = [
        [say.word(camp), str(n), f"{n / ended:.1%}", "{:.1%} - {:.1%}".format(*wilson(n, ended))]
        for camp, n in _wins(book, totals).items()
    ]
    return _table(heads, rows)


def _length(say: Translator, totals: Totals) -> str:
    lengths = totals.lengths
    mean = sum(nights * games for nights, games in lengths.items()) / lengths.total()
    return say("simulate-length", mean=f"{mean:.1f}", least=min(lengths), most=max(lengths))


def _roles(say: Translator, book: Rulebook, totals: Totals) -> str:
    camps, dealt = book.ruleset.camps, totals.dealt
    heads = [
        say("simulate-role"),
        say("simulate-dealt"),
        say("simulate-lived"),
        say("simulate-won"),
    ]
    rows = [
        [
            say.role(role),
            str(dealt[role]),
            f"{totals.survived[role] / dealt[role]:.1%}",
            f"{totals.won[role] / dealt[role]:.1%}",
        ]
        for role in sorted(dealt, key=lambda role: (camps.index(book.roles[role].camp), role))
    ]
    return _table(heads, rows)


def _table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    table = Table(box=box.ASCII2, show_edge=False, pad_edge=False)
    for place, head in enumerate(heads):
        table.add_column(head, justify="right" if place else "left")
    for row in rows:
        table.add_row(*map(Text, row))
    page = io.StringIO()
    Console(file=page, width=100, color_system=None).print(table)
    return page.getvalue().rstrip()
