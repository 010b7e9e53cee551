"""`bansha simulate SETUP [SETTING=VALUE ...]`: reading the request, and playing it."""

import os
import secrets
import sys
import time
from dataclasses import replace
from pathlib import Path

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from bot.core import settings as reading
from bot.features import load_features
from bot.features.computers.trials import Totals, Trial, deal
from bot.script.decoding import STDIN, read_text
from bot.script.error_messages import error_message
from bot.store.matches import Settings
from bot.text.library import FIRST_RULESET, RuleLibrary
from bot.text.markup import to_plain
from bot.text.names import Glossary
from bot.text.setup_reader import SetupReader
from bot.text.translator import Translator
from bot.tools.simulate import report
from bot.tools.simulate.cores import available_cores, play_batches
from bot.tools.terminal import ENGLISH, Stream, usual_language
from phases import Refusal
from phases.rulebook import Rulebook
from roles.documents.errors import DocumentError, DocumentErrors
from roles.setups.format import to_text
from roles.setups.shipped import shipped_files

USUAL_GAMES = 1000
_BAD_REQUEST = 2


def run(
    named: str,
    settings: list[str],
    *,
    seats: int | None,
    games: int | None,
    seed: int | None,
    plain: str | None,
    as_json: bool,
) -> int:
    library, out, err = RuleLibrary(), Stream(sys.stdout), Stream(sys.stderr)
    chosen = Settings(FIRST_RULESET, usual_language())
    games = USUAL_GAMES if games is None else games

    def language() -> str:
        return chosen.language if chosen.language and out.shows_chinese else ENGLISH

    def voice() -> Translator:
        book = library.book(chosen.ruleset, chosen.setup)
        return Translator(library.catalog(language(), book), book)

    for plugin, cause in library.broken.items():
        say = voice()
        err.write(say("judge-broken-plugin", plugin=plugin, cause=cause))
    try:
        _choose_rules(chosen, library, named)
        reading.read(chosen, library, load_features(), " ".join(settings))
        book = library.book(chosen.ruleset, chosen.setup)
        if games < 1:
            raise Refusal("simulate-games")
        trial = _trial(book, chosen, seats, secrets.randbelow(10**6) if seed is None else seed)
        if plain is not None:
            trial = replace(trial, plain_camp=_camp_named(library, book, plain))
    except Refusal as refusal:
        err.write(to_plain(voice().refusal(refusal)))
        return _BAD_REQUEST
    except (DocumentError, DocumentErrors) as found:
        for error in found.errors if isinstance(found, DocumentErrors) else [found]:
            err.write(to_plain(error_message(library, language(), named, error)))
        return _BAD_REQUEST

    began = time.perf_counter()
    totals = _play(voice(), book, trial, games)
    seconds = time.perf_counter() - began
    if as_json:
        out.write(report.as_json(book, trial, totals, seconds))
    else:
        out.write(report.as_text(voice(), book, trial, totals, seconds))
    return 0


def _choose_rules(chosen: Settings, library: RuleLibrary, named: str) -> None:
    """A rule set goes before a set-up that comes with the bot, and that before a file."""
    if ruleset := reading.ruleset_named(library, named):
        chosen.ruleset = ruleset
        return
    reader = SetupReader(library)
    if shipped := reader.shipped_named(named):
        setup = reader.shipped(shipped)
    elif named == STDIN or os.path.lexists(named) or Path(named).suffix:
        setup = reader.read(read_text(named))
    else:
        known = ", ".join([*library.books, *shipped_files()])
        raise Refusal("simulate-ruleset", typed=named, literal=known)
    chosen.ruleset, chosen.setup = setup.base, to_text(setup)
    # Of the settings that are no house rules, this alone changes a game that has no clock.
    if (secret := setup.settings.get("secret_ballots")) is not None:
        reading.read(chosen, library, load_features(), f"secret_ballots={secret}")


def _camp_named(library: RuleLibrary, book: Rulebook, typed: str) -> str:
    camps = book.ruleset.camps
    if camp := Glossary(library, book, "word", camps).find(typed):
        return camp
    raise Refusal("simulate-camp", typed=typed, literal=", ".join(camps))


def _trial(book: Rulebook, chosen: Settings, seats: int | None, seed: int) -> Trial:
    table, sizes = tuple(chosen.table), book.ruleset.default_sizes
    at_table = book.seats_at(table) if table else None
    if seats is None:
        seats = at_table or book.ruleset.usual_size
    if at_table and seats != at_table:
        raise Refusal("simulate-mismatch", count=seats, most=at_table)
    if not (table or sizes):
        raise Refusal("simulate-no-table")
    if not table and seats not in sizes:
        is_run = len(sizes) > 2 and len(sizes) == sizes[-1] - sizes[0] + 1
        if is_run:
            raise Refusal("simulate-size", count=seats, least=sizes[0], most=sizes[-1])
        raise Refusal("simulate-sizes", count=seats, literal=", ".join(map(str, sizes)))
    trial = Trial(seats, seed, table, chosen.options, chosen.secret_ballots)
    deal(book, trial, 0)  # Refuses a table that one camp has won already.
    return trial


def _play(say: Translator, book: Rulebook, trial: Trial, games: int) -> Totals:
    totals = Totals()
    with Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True),
        transient=True,
        disable=not (sys.stderr and sys.stderr.isatty()),
    ) as progress:
        bar = progress.add_task(say("simulate-playing"), total=games)
        for batch in play_batches(book, trial, games, available_cores()):
            totals.add(batch)
            progress.advance(bar, batch.games)
    return totals
