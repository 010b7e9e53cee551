"""The rule sets at hand, each with its text."""

import threading
from collections import OrderedDict
from collections.abc import Mapping
from importlib.resources.abc import Traversable
from itertools import starmap
from typing import NamedTuple

from bot.text.setup_words import words_of
from locales import LANGUAGES, Catalog, TextError
from locales.overlay import Overlay
from phases.declare.checks import DeclarationError
from phases.rulebook import Rulebook
from phases.state import Value
from roles.discovery import discover
from roles.setups.building import build
from roles.setups.format import OPEN, from_text

FIRST_RULESET = "three-body"
"""The rule set of a group's first game."""
# A built set-up takes about 12 bytes for each character of its text, and 3,000 characters more.
# This keeps some 100 MB: a thousand the size of `mafia`, which takes 3 ms to build again.
_CHARACTERS_KEPT, _CHARACTERS_MORE = 8_400_000, 3000
_HouseRules = frozenset[str]


class _LoadedSetup(NamedTuple):
    is_secret: bool
    book: Rulebook
    catalogs: dict[tuple[str, _HouseRules], Catalog]


class RuleLibrary:
    def __init__(self) -> None:
        library = discover(_vet_text)
        self.books = library.books
        self.bases = library.bases
        self.broken = library.broken
        self._texts = library.texts
        self._catalogs: dict[tuple[str, str, str, _HouseRules], Catalog] = {}
        self._setups: OrderedDict[str, _LoadedSetup] = OrderedDict()
        self._characters = 0
        self._one_thread = threading.Lock()

    def book(self, ruleset: str, setup: str = "") -> Rulebook:
        """Of a game with this rule set and, if it has one, this canonical text of a set-up."""
        return self._setup(setup).book if setup else self.bases[ruleset]

    def is_secret(self, setup: str) -> bool:
        return self._setup(setup).is_secret

    def catalog(
        self, language: str, rules: str | Rulebook = "", options: Mapping[str, Value] = {}
    ) -> Catalog:
        """Given a book, it has its set-up's words, and follows its house rules or `options`."""
        if isinstance(rules, str):
            return self._catalog(language, rules)
        house_rules = self._house_rules(language, rules, options)
        if not rules.setup:
            return self._catalog(language, rules.name, house_rules=house_rules)
        _, book, catalogs = self._setup(rules.setup)
        if (key := (language, house_rules)) not in catalogs:
            under = self._catalog(language, book.name, OPEN, house_rules)
            catalogs[key] = Overlay(under, words_of(from_text(book.setup), book, under))
        return catalogs[key]

    def _house_rules(
        self, language: str, book: Rulebook, options: Mapping[str, Value]
    ) -> _HouseRules:
        """Only those that change the wording, so that most games share one catalog."""
        worded = self._catalog(language, book.name).worded_rules
        values = ((name, options.get(name, one.default)) for name, one in book.options.items())
        return frozenset(worded.intersection(starmap(_house_rule, values)) if worded else ())

    def _catalog(
        self, language: str, ruleset: str, then: str = "", house_rules: _HouseRules = frozenset()
    ) -> Catalog:
        key = language, ruleset, then, house_rules
        if key not in self._catalogs:
            texts = self._texts.get(ruleset, ())
            self._catalogs[key] = Catalog(language, ruleset, texts, then, house_rules)
        return self._catalogs[key]

    def _setup(self, text: str) -> _LoadedSetup:
        """Those least lately used give way."""
        with self._one_thread:
            if text not in self._setups:
                self._setups[text] = self._load(text)
                self._characters += len(text) + _CHARACTERS_MORE
            self._setups.move_to_end(text)
            while self._characters > _CHARACTERS_KEPT:
                self._characters -= len(self._setups.popitem(last=False)[0]) + _CHARACTERS_MORE
            return self._setups[text]

    def _load(self, text: str) -> _LoadedSetup:
        setup = from_text(text)
        book = build(setup, self.bases[setup.base])
        book.setup = text  # The one that the cache holds already, and not a copy.
        return _LoadedSetup(setup.secret, book, {})


def _house_rule(option: str, value: Value) -> str:
    word = ("on" if value else "off") if isinstance(value, bool) else value
    return f"{option}-{word}"


def required_messages(book: Rulebook) -> list[str]:
    """The text without which a rule set cannot be put before players."""
    ruleset = book.ruleset
    keys = [
        "ruleset",
        "ruleset.summary",
    ]
    own = [phase.word for phase in book.phases.values() if phase.word != phase.window]
    keys += [f"word-{word}{part}" for word in own for part in ("", ".about")]
    keys += [f"word-{side}" for side in ruleset.other_winners]
    keys += [f"word-{camp}{part}" for camp in ruleset.camps for part in ("", ".goal")]
    keys += [f"role-{role}{part}" for role in book.roles for part in ("", ".skill")]
    keys += [f"team-{team}" for team in book.teams]
    keys += [f"move-{move.name}{part}" for move in book.moves.values() for part in ("", ".hint")]
    keys += [f"mark-{mark.name}" for mark in book.marks.values() if mark.debuff or mark.public]
    for option in book.options.values():
        keys.append(f"option-{option.name}")
        keys += [f"option-{option.name}.{one}" for one in option.values if isinstance(one, str)]
    return list(dict.fromkeys(keys))


def _vet_text(book: Rulebook, texts: list[Traversable]) -> None:
    try:
        catalogs = [Catalog(language, book.name, texts) for language in LANGUAGES]
    except TextError as error:
        raise DeclarationError(str(error)) from None
    missing = [key for key in required_messages(book) if not all(c.has(key) for c in catalogs)]
    if missing:
        raise DeclarationError(f"its locales/ folder lacks the messages {', '.join(missing)}")
