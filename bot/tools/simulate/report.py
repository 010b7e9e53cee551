"""A run's figures, as tables or as JSON."""

import io
import json
from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from bot.features.computers.trials import Totals, Trial, wilson
from bot.text.markup import to_plain
from bot.text.translator import Translator
from phases.rulebook import Rulebook


def as_json(book: Rulebook, trial: Trial, totals: Totals, seconds: float) -> str:
    wins, ended = _wins(book, totals), totals.wins.total()
    figures = {
        "ruleset": book.name,
        "seats": trial.seats,
        "seed": trial.seed,
        "plain": trial.plain_camp or None,
        "games": totals.games,
        "wins": wins,
        "intervals": {c: [round(end, 4) for end in wilson(n, ended)] for c, n in wins.items()},
        "shared_wins": dict(sorted(totals.shared_wins.items())),
        "cut_off": totals.cut_off,
        "never_able": totals.never_able(book),
        "lengths": dict(sorted(totals.lengths.items())),
        "roles": {
            role: {"dealt": dealt, "survived": totals.survived[role], "won": totals.won[role]}
            for role, dealt in sorted(totals.dealt.items())
        },
        "commands": totals.commands,
        "seconds": round(seconds, 3),
    }
    return json.dumps(figures)


def as_text(say: Translator, book: Rulebook, trial: Trial, totals: Totals, seconds: float) -> str:
    title = say(
        "simulate-title",
        ruleset=say("ruleset"),
        count=trial.seats,
        games=totals.games,
        seed=str(trial.seed),
    )
    parts = [title]
    if trial.plain_camp:
        parts.append(say("simulate-plain", name=say.word(trial.plain_camp)))
    if totals.wins:
        parts += [_camps(say, book, totals), _length(say, totals), _roles(say, book, totals)]
    parts += [say("simulate-never-able", name=say.role(role)) for role in totals.never_able(book)]
    if totals.cut_off:
        parts.append(say("simulate-cut-off", count=totals.cut_off))
    parts.append(say("simulate-footer", commands=totals.commands, seconds=f"{seconds:.1f}"))
    return to_plain("\n\n".join(parts))


def _wins(book: Rulebook, totals: Totals) -> dict[str, int]:
    rules = book.ruleset
    return {
        one: totals.wins[one] for one in rules.results if one in rules.camps or totals.wins[one]
    }


def _camps(say: Translator, book: Rulebook, totals: Totals) -> str:
    heads = [say("simulate-camp"), say("simulate-wins"), say("simulate-share"), say("simulate-95")]
    rows = [
        [say.word(side), str(one.wins), f"{one.share:.1%}", f"{one.low:.1%} - {one.high:.1%}"]
        for side, one in totals.shares(book).items()
    ]
    shared = [
        say("simulate-shared", name=say.word(camp), count=count)
        for camp, count in sorted(totals.shared_wins.items())
    ]
    return "\n".join([_table(heads, rows), *shared])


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
