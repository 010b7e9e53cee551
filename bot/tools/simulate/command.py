"""`bansha simulate RULESET [SETTING=VALUE ...] [--seats N] [--games N] [--seed N] [--json]`."""

import secrets
import sys
import time

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from bot.core import settings as reading
from bot.features import load_features
from bot.store.records import Settings
from bot.text.library import FIRST_RULESET, RuleLibrary
from bot.text.markup import to_plain
from bot.text.translator import Translator
from bot.tools.simulate import report
from bot.tools.simulate.cores import available_cores, play_batches
from bot.tools.simulate.games import Setup, Totals, deal
from bot.tools.terminal import ENGLISH, Stream, usual_language
from phases import Refusal
from phases.rulebook import Rulebook

USUAL_GAMES = 1000
_BAD_REQUEST = 2


def run(
    ruleset: str,
    settings: list[str],
    *,
    seats: int | None,
    games: int | None,
    seed: int | None,
    as_json: bool,
) -> int:
    library, out, err = RuleLibrary(), Stream(sys.stdout), Stream(sys.stderr)
    chosen = Settings(FIRST_RULESET, usual_language())
    games = USUAL_GAMES if games is None else games

    def voice() -> Translator:
        language = chosen.language if chosen.language and out.shows_chinese else ENGLISH
        return Translator(library.catalog(language, chosen.ruleset), library.books[chosen.ruleset])

    for plugin, cause in library.broken.items():
        say = voice()
        err.write(say("judge-broken-plugin", plugin=plugin, cause=cause))
    try:
        if (name := reading.ruleset_named(library, ruleset)) is None:
            raise Refusal("simulate-ruleset", typed=ruleset, literal=", ".join(library.books))
        chosen.ruleset = name
        reading.read(chosen, library, load_features(), " ".join(settings))
        book = library.books[chosen.ruleset]
        if games < 1:
            raise Refusal("simulate-games")
        setup = _setup(book, chosen, seats, secrets.randbelow(10**6) if seed is None else seed)
    except Refusal as refusal:
        err.write(to_plain(voice().refusal(refusal)))
        return _BAD_REQUEST

    began = time.perf_counter()
    totals = _play(voice(), book, setup, games)
    seconds = time.perf_counter() - began
    if as_json:
        out.write(report.as_json(book, setup, totals, seconds))
    else:
        out.write(report.as_text(voice(), book, setup, totals, seconds))
    return 0


def _setup(book: Rulebook, chosen: Settings, seats: int | None, seed: int) -> Setup:
    table, sizes = tuple(chosen.table), book.ruleset.default_sizes
    if seats is None:
        seats = len(table) or book.ruleset.usual_size
    if table and seats != len(table):
        raise Refusal("simulate-mismatch", count=seats, most=len(table))
    if not table and seats not in sizes:
        raise Refusal("simulate-size", count=seats, least=sizes[0], most=sizes[-1])
    setup = Setup(book.name, seats, seed, table, chosen.options, chosen.secret_ballots)
    deal(book, setup, 0)  # Refuses a table that one camp has won already.
    return setup


def _play(say: Translator, book: Rulebook, setup: Setup, games: int) -> Totals:
    totals = Totals()
    with Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True),
        transient=True,
        disable=not (sys.stderr and sys.stderr.isatty()),
    ) as progress:
        bar = progress.add_task(say("simulate-playing"), total=games)
        for batch in play_batches(book, setup, games, available_cores()):
            totals.add(batch)
            progress.advance(bar, batch.games)
    return totals
