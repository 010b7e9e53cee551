"""A script, read and checked as far as it can be without playing it."""

import re
from dataclasses import dataclass
from pathlib import Path

from bot.script.directives import DIRECTOR
from bot.script.expectations import Expectation
from bot.script.lexicon import Lexicon, SeatList
from bot.script.lines import Line, LineReader
from bot.script.notices import ALL
from bot.script.options import read_options
from bot.script.setup_key import read_setup_key
from bot.text.library import RuleLibrary
from bot.text.names import fold
from bot.text.setup_reader import SetupReader
from locales import LANGUAGES
from phases.commands import Close
from phases.declare.ruleset import Option
from phases.rulebook import Rulebook
from phases.state import Value, Window
from roles.documents import shapes
from roles.documents.errors import DocumentError
from roles.documents.nodes import Collection, Node, Scalar
from roles.documents.punctuation import SEPARATORS, reject_wide_marks
from roles.documents.values import read_value

DAY, NIGHT = "day", "night"

_KEYS = ("name", "ruleset", "setup", "timed", "options", "seed", "cards", "seats", "phases")
_REQUIRED = ("seats", "phases")
_TIMED = Option("timed", (False, True))
_SEED = re.compile(r"[+-]?[0-9]{1,40}")


@dataclass(frozen=True)
class Phase:
    line: int
    name: str
    lines: list[Line]
    expect: Expectation | None


@dataclass(frozen=True)
class Script:
    book: Rulebook
    table: SeatList
    options: dict[str, Value]
    seed: int
    cards: list[str] | None
    phases: list[Phase]
    seats_line: int
    cards_line: int
    timed: bool = False
    """Played as a live game is: in the order written, with drafts, and parting moves awaited."""


def name_of(node: Node) -> str | None:
    """Found apart from the rest, so that a script with an error is still known by its name."""
    if isinstance(node, Collection) and node.is_mapping:
        for key, value in zip(node.items[::2], node.items[1::2], strict=True):
            if isinstance(key, Scalar) and fold(key.text) == "name" and isinstance(value, Scalar):
                return None if value.is_null else value.text
    return None


class ScriptReader:
    def __init__(self, library: RuleLibrary) -> None:
        self._library = library
        self.lexicons = {name: Lexicon(library, book) for name, book in library.books.items()}
        self._setups = SetupReader(library)

    def read(self, node: Node, folder: Path | None = None) -> Script:
        """`folder` is where the file of its set-up may lie."""
        if not (isinstance(node, Collection) and node.is_mapping):
            if isinstance(node, Scalar):
                shapes.reject_stray_marks(node)
            raise DocumentError(node.line, "not-a-script")
        given = shapes.fields(node, "script", _KEYS)
        for key in ("setup" if "setup" in given else "ruleset", *_REQUIRED):
            if key not in given:
                raise DocumentError(node.line, "missing-key", key=key)
        if "name" in given:
            shapes.scalar(given["name"], "name")
        lexicon = self._lexicon(given, folder)
        table = _read_seats(given["seats"], lexicon)
        blank = Scalar(node.line, "")
        cards = given.get("cards", blank)
        timed = "timed" in given and read_value(_TIMED, shapes.scalar(given["timed"], "timed"))
        return Script(
            book=lexicon.book,
            table=table,
            options=read_options(given.get("options", blank), lexicon),
            seed=_read_seed(shapes.scalar(given.get("seed", blank), "seed")),
            cards=None if shapes.is_null(cards) else _read_cards(cards, lexicon),
            phases=[
                _read_phase(phase, lexicon, table, timed=bool(timed))
                for phase in shapes.items(given["phases"], "phases")
            ],
            seats_line=given["seats"].line,
            cards_line=cards.line,
            timed=bool(timed),
        )

    def _lexicon(self, given: dict[str, Node], folder: Path | None) -> Lexicon:
        if "setup" not in given:
            return self.lexicons[self.ruleset(shapes.scalar(given["ruleset"], "ruleset"))]
        if "ruleset" in given:
            raise DocumentError(given["ruleset"].line, "ruleset-and-setup")
        setup = read_setup_key(given["setup"], self._setups, folder)
        return Lexicon(self._library, self._setups.book(setup))

    def ruleset(self, typed: Scalar) -> str:
        if typed.text in self._library.books:
            return typed.text
        spellings = {name: name for name in self._library.books}
        for name in self._library.books:
            for catalog in (self._library.catalog(language, name) for language in LANGUAGES):
                for key in filter(catalog.has, ("ruleset", "ruleset.aliases")):
                    for spelling in catalog.say(key, {}).split(","):
                        spellings.setdefault(fold(spelling), name)
        if found := spellings.get(fold(typed.text)):
            return found
        reject_wide_marks(typed.line, typed.text)
        raise DocumentError(
            typed.line,
            "unknown-ruleset",
            typed=typed.text,
            known=", ".join(self._library.books),
            suggestion=spellings.get(fold(shapes.closest(typed.text, spellings) or "")),
        )


def _read_seats(node: Node, lexicon: Lexicon) -> SeatList:
    seats: dict[str, str] = {}
    for key, value in shapes.pairs(node, "seats"):
        name = key.text.strip()
        if not key.quoted:
            reject_wide_marks(key.line, name, SEPARATORS)
        if shapes.is_null(value):
            shapes.reject_stray_marks(key)
            raise DocumentError(key.line, "no-role", typed=name)
        if len(name.split()) != 1 or name in (ALL, DIRECTOR):
            raise DocumentError(key.line, "seat-name", typed=name)
        if name in seats:
            raise DocumentError(key.line, "repeated-seat", typed=name)
        seats[name] = lexicon.role(value.line, shapes.scalar(value, name).text)
    return SeatList(list(seats), list(seats.values()))


def _read_seed(seed: Scalar) -> int:
    if seed.is_null:
        return 0
    if not _SEED.fullmatch(fold(seed.text)):
        raise DocumentError(seed.line, "seed", typed=seed.text)
    return int(fold(seed.text))


def _read_cards(node: Node, lexicon: Lexicon) -> list[str]:
    return [lexicon.role(card.line, card.text) for card in shapes.scalars(node, "cards")]


def phase_names(book: Rulebook) -> list[str]:
    """A script's night holds all of a night's phases; each vote is a phase of its own."""
    names = (one.word if one.window is Window.DAY else NIGHT for one in book.phases.values())
    return list(dict.fromkeys(names))


def _read_phase(node: Node, lexicon: Lexicon, table: SeatList, *, timed: bool) -> Phase:
    """Whether it is the one that is due is known only in play, since a tie may add a phase."""
    names = phase_names(lexicon.book)
    if isinstance(node, Scalar):
        shapes.reject_stray_marks(node)
    is_mapping = isinstance(node, Collection) and node.is_mapping
    given: dict[str, Node] = {}
    for key, value in shapes.pairs(node, "phases") if is_mapping else ():
        if lexicon.find(key.text, "word", [*names, "expect"]) is None:
            shapes.reject_stray_marks(key)
        name = lexicon.require(key.line, key.text, "word", [*names, "expect"])
        if name in given:
            raise DocumentError(key.line, "repeated-key", typed=key.text)
        if name != "expect" and given.keys() - {"expect"}:
            raise DocumentError(key.line, "two-phases", typed=key.text)
        given[name] = value
    if not (name := next((one for one in given if one != "expect"), "")):
        raise DocumentError(node.line, "not-a-phase", due="|".join(names))
    has_windows = timed and name not in (DAY, lexicon.book.ruleset.opening)
    lines = []
    for written in shapes.scalars(given[name], name):
        lines.append(LineReader(lexicon, table).read(written))
        if isinstance(lines[-1].command, Close) and not has_windows:
            raise DocumentError(written.line, "needs-timed", typed=written.text)
    expect = Expectation(given["expect"], lexicon, table) if "expect" in given else None
    return Phase(node.line, name, lines, expect)
