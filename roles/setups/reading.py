"""Reading and checking a host's YAML. Nothing in it is run, imported, fetched or used as a path."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeAlias

import yaml

from phases import Lots, Option, Refusal, engine
from phases.rulebook import Rulebook
from phases.state import Value
from roles.abilities.declaring import Ability
from roles.documents import nodes, shapes
from roles.documents.errors import DocumentError, DocumentErrors, Forbidden
from roles.documents.folding import fold
from roles.documents.nodes import Node, Scalar
from roles.documents.punctuation import diagnose, reject_wide_marks
from roles.documents.values import read_value
from roles.setups import limits
from roles.setups.building import build
from roles.setups.fields import KEY, Fields, TooManyErrors, listed, number, text_of
from roles.setups.fields import switch as read_switch
from roles.setups.format import GOALS, OPEN, Setup, Shows, cards_of, keys_in
from roles.setups.phone_typing import Holds, straightened
from roles.setups.reading_roles import ROLE_KEYS, CastReader
from roles.setups.vocabulary import Vocabulary

SettingCheck: TypeAlias = Callable[[Setup, str], None]
"""Given a set-up and the name of one of its settings. Raises a `Refusal` if `/set` would."""

_HOLDS: dict[str, Holds] = {
    **dict.fromkeys(("title", "about", "text", "label"), "prose"),
    **dict.fromkeys(("abilities", "teams"), "list"),
    "labels": "prose by name",
}


def read_setup(text: str, vocabulary: Vocabulary, check: SettingCheck | None = None) -> Setup:
    """Raises `DocumentErrors`, with each mistake that was found."""
    if len(text) > limits.CHARACTERS:
        raise DocumentErrors([DocumentError(0, "setup-too-big", most=limits.CHARACTERS)])
    # Chat apps and web pages turn indentation into no-break spaces, and add ones of no width.
    text = text.replace("\u00a0", " ").replace("\u200b", "")
    # What is sound as it stands means what it means to any reader of YAML.
    with suppress(DocumentErrors):
        return _read_yaml(text, vocabulary, check)
    return _read_yaml(straightened(text, partial(_holds, vocabulary)), vocabulary, check)


def _holds(vocabulary: Vocabulary, typed: str) -> Holds | None:
    """A Chinese word may stand for several keys, and is then taken for the first of these."""
    for keys in (_HOLDS, keys_in(Ability), ROLE_KEYS, keys_in(Shows), keys_in(Setup)):
        if key := vocabulary.find(OPEN, KEY, keys, typed):
            return _HOLDS.get(key, "other")
    return "prose" if vocabulary.language_named(typed) else None


def _read_yaml(text: str, vocabulary: Vocabulary, check: SettingCheck | None) -> Setup:
    try:
        return read_node(_only_document(text), vocabulary, check)
    except DocumentError as error:
        raise DocumentErrors([error]) from None


def read_node(
    node: Node,
    vocabulary: Vocabulary,
    check: SettingCheck | None = None,
    *,
    in_script: bool = False,
) -> Setup:
    """In a script it needs no title and no table."""
    reader = _Reader(Fields(vocabulary), check)
    with suppress(TooManyErrors), reader.fields.noting():
        reader.read(node, required=() if in_script else ("title", "table"))
    if reader.fields.errors:
        raise DocumentErrors(reader.fields.errors)
    return reader.setup


def table_refusal(book: Rulebook, table: dict[str, int]) -> Refusal | None:
    """Why this table cannot be dealt, if it cannot."""
    try:
        book.check_table(cards := cards_of(table))
        seated, hand = book.deal(cards, Lots(0))
        engine.deal(book, seated, seed=0, hand=hand)
    except Refusal as refusal:
        return refusal
    return None


def _only_document(text: str) -> Node:
    found = None
    for document in nodes.split(text, limits.CHARACTERS):
        try:
            node = nodes.compose(document)
        except yaml.MarkedYAMLError as error:
            raise diagnose(document, error) from None
        if node and found:
            raise DocumentError(node.line, "setup-second-document")
        found = found or node
    if found is None:
        raise DocumentError(1, "not-a-setup")
    return found


class _Reader:
    def __init__(self, fields: Fields, check: SettingCheck | None) -> None:
        self.fields, self.setup, self._check = fields, Setup(), check
        self._setting_lines: dict[str, int] = {}

    @property
    def _base(self) -> Rulebook:
        return self.fields.vocabulary.bases[self.setup.base]

    def read(self, node: Node, required: tuple[str, ...]) -> None:
        fields, blank = self.fields, Scalar(node.line, "")
        if not (isinstance(node, nodes.Collection) and node.is_mapping):
            if isinstance(node, Scalar):
                shapes.reject_stray_marks(node)
            raise DocumentError(node.line, "not-a-setup")
        given = fields.keys(node, "setup", keys_in(Setup))
        # All else is read by the base and the camps, so a mistake in those ends the reading.
        is_sound = not fields.errors
        if "base" in given:
            self._read_base(shapes.scalar(given["base"], "base"))
        if self.setup.base == OPEN and "camps" not in given:
            if is_sound:
                raise DocumentError(node.line, "setup-no-camps")
            return
        if "camps" in given:
            self._read_camps(given["camps"])
        for key in ("title", "about", "secret", "settings", "labels"):
            with fields.noting():
                if key in given:
                    self._read_key(key, given[key])
        cast = CastReader(fields, self.setup, self._base)
        cast.read(given.get("teams", blank), given.get("roles", blank))
        lines = self._read_tables(given["table"]) if "table" in given else []
        # A key that seems to be missing may only be misspelt, or hold a mistake of its own.
        has_mistakes = bool(fields.errors)
        for key, value in {"title": self.setup.title, "table": lines}.items():
            is_absent = is_sound and key not in given
            if key in required and not value and (is_absent or not has_mistakes):
                fields.errors.append(DocumentError(node.line, "setup-missing-key", key=key))
        if not fields.errors and (lines or self._setting_lines):
            book = build(self.setup, self._base)
            self._check_settings(book)
            self._check_tables(book, lines)

    def _read_base(self, typed: Scalar) -> None:
        vocabulary = self.fields.vocabulary
        if (base := vocabulary.base_named(typed.text)) is None:
            reject_wide_marks(typed.line, typed.text)
            raise DocumentError(
                typed.line,
                "unknown-ruleset",
                typed=typed.text,
                known=", ".join(vocabulary.bases),
                suggestion=shapes.closest(typed.text, vocabulary.bases),
            )
        self.setup.base = self.fields.base = base

    def _read_camps(self, node: Node) -> None:
        if self.setup.base != OPEN:
            raise DocumentError(node.line, "setup-camps-need-open", typed=self.setup.base)
        for name, (_, goal) in self.fields.named(node, "camps", limits.CAMPS).items():
            self.setup.camps[name] = "manual"
            with self.fields.noting():
                self.setup.camps[name] = self.fields.choice(goal, name, GOALS)
        if not self.setup.camps:
            raise DocumentError(node.line, "setup-missing-key", key="camps")

    def _read_key(self, key: str, node: Node) -> None:
        fields, setup = self.fields, self.setup
        match key:
            case "title":
                setup.title = fields.words(node, key)
            case "about":
                setup.about = fields.words(node, key)
            case "secret":
                setup.secret = read_switch(node, key)
            case "settings":
                for name, value in shapes.pairs(node, key):
                    with fields.noting():
                        self._read_setting(name, shapes.scalar(value, name.text))
            case "labels":
                for name, label in shapes.pairs(node, key):
                    with fields.noting():
                        camp = fields.reference(name, "camp", setup.camps, self._base.ruleset.camps)
                        if camp in setup.labels:
                            raise DocumentError(name.line, "repeated-key", typed=name.text)
                        setup.labels[camp] = fields.words(label, key)

    def _read_setting(self, typed: Scalar, value: Scalar) -> None:
        vocabulary, setup, options = self.fields.vocabulary, self.setup, self._base.options
        others = [name for name in vocabulary.settings if name not in options]
        name = vocabulary.find(setup.base, "option", [*options, *others], typed.text)
        if name is None:
            shapes.reject_stray_marks(typed)
            raise self.fields.unknown(typed, "unknown-option", "option", [*options, *others])
        if name in setup.settings:
            raise DocumentError(typed.line, "repeated-key", typed=typed.text)
        if name in options:
            setup.settings[name] = self._house_rule(options[name], value)
            return
        setup.settings[name] = text_of(value, name, limits.SETTING, one_line=True)
        self._setting_lines[name] = value.line

    def _house_rule(self, option: Option, typed: Scalar) -> Value:
        worded = {f"{option.name}.{one}": one for one in option.values if isinstance(one, str)}
        if fold(typed.text).isascii():
            return read_value(option, typed)
        if found := self.fields.vocabulary.find(self.setup.base, "option", worded, typed.text):
            return worded[found]
        try:
            return read_value(option, typed)
        except DocumentError as error:
            error.ruleset = self.setup.base
            error.messages = {value: f"option-{key}" for key, value in worded.items()}
            raise

    def _read_tables(self, node: Node) -> list[int]:
        """Gives their lines."""
        fields, setup, tables = self.fields, self.setup, listed(node, "table")
        fields.require_at_most(tables, node, "table", limits.TABLES)
        for written in tables:
            table: dict[str, int] = {}
            for typed, count in shapes.pairs(written, "table"):
                with fields.noting():
                    role = fields.reference(typed, "role", setup.roles, self._base.roles)
                    if role in table:
                        raise DocumentError(typed.line, "repeated-key", typed=typed.text)
                    table[role] = number(count, "table", shown_as=role)
            setup.tables.append({role: count for role, count in table.items() if count})
        return [written.line for written in tables]

    def _check_settings(self, book: Rulebook) -> None:
        if self._check is None:
            return
        for name, line in self._setting_lines.items():
            with self.fields.noting():
                try:
                    self._check(self.setup, name)
                except Refusal as refusal:
                    raise Forbidden(line, book, refusal, "setup-setting") from None

    def _check_tables(self, book: Rulebook, lines: list[int]) -> None:
        for line, table in zip(lines, self.setup.tables, strict=True):
            with self.fields.noting():
                if refusal := table_refusal(book, table):
                    raise Forbidden(line, book, refusal)
