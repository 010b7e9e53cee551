"""Reading the small parts of a set-up: keys, names, words, numbers and choices."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from phases import DRAW, Option, Window
from roles.abilities.declaring import Words
from roles.documents import nodes, shapes
from roles.documents.errors import DocumentError
from roles.documents.folding import fold
from roles.documents.nodes import Node, Scalar
from roles.documents.punctuation import reject_odd_blanks, reject_wide_marks
from roles.documents.values import read_value
from roles.setups import limits
from roles.setups.format import EXILED, OPEN, SURVIVES
from roles.setups.vocabulary import Vocabulary

_T = TypeVar("_T", bound=str)

KEY, WORD = "setup-key", "setup-word"
PARAGRAPHS = ("about", "text")
"""The keys whose words may run over several lines."""
_BALLOTS = ("vote", "abstain", "unvote")
_RESERVED = {
    *(DRAW, "nothing", "nobody", "by", "all", "director", "card", "take_back", "rank_for"),
    *("null", "none", "expect", "election", "runoff", SURVIVES, EXILED, *_BALLOTS, *Window),
}
_IN_A_NAME = "-_·'’"
# A phone curls the quotes that are typed around a text.
_IN_CURLY_QUOTES = re.compile("“([^“”]*)”|‘([^‘]*)’")
_MOST_ERRORS = 20


class TooManyErrors(Exception):
    """There is no use in reading on."""


class Fields:
    """It collects errors, so that one reading names all that do not hide behind another."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.base = OPEN
        self.errors: list[DocumentError] = []

    @contextmanager
    def noting(self) -> Iterator[None]:
        try:
            yield
        except DocumentError as error:
            self.errors.append(error)
            if len(self.errors) >= _MOST_ERRORS:
                raise TooManyErrors from None

    def keys(self, node: Node, key: str, known: Sequence[str]) -> dict[str, Node]:
        """By their English names. One with no value is as good as left out."""
        found: dict[str, Node] = {}
        for typed, value in shapes.pairs(node, key):
            with self.noting():
                name = self._find(KEY, known, typed.text)
                if name is None:
                    shapes.reject_stray_marks(typed)
                    raise self.unknown(typed, "unknown-key", KEY, known)
                if name in found:
                    raise DocumentError(typed.line, "repeated-key", typed=typed.text)
                found[name] = value
        return {name: value for name, value in found.items() if not _is_left_out(name, value)}

    def named(self, node: Node, key: str, most: int) -> dict[str, tuple[Scalar, Node]]:
        """The host's own camps, teams or roles, each with its name as written and its value."""
        pairs = shapes.pairs(node, key)
        self.require_at_most(pairs, node, key, most)
        found: dict[str, tuple[Scalar, Node]] = {}
        for typed, value in pairs:
            name = typed.text.strip()
            with self.noting():
                self.name(typed, key)
                if squeezed(name) in map(squeezed, found):
                    raise DocumentError(typed.line, "repeated-key", typed=name)
            # A bad name is kept, or each use of it would be another error.
            found.setdefault(name, (typed, value))
        return found

    def name(self, node: Node, key: str) -> str:
        typed = shapes.scalar(node, key)
        name = typed.text.strip()
        if len(name) > limits.NAME:
            raise DocumentError(typed.line, "setup-too-long", key=name, most=limits.NAME)
        if not all(map(_fits_a_name, name)) or not squeezed(name) or fold(name).isdecimal():
            reject_wide_marks(typed.line, name)
            reject_odd_blanks(typed.line, name)
            raise DocumentError(typed.line, "setup-bad-name", typed=name)
        if fold(name) in _RESERVED or self._is_reserved_in_chinese(name, key):
            raise DocumentError(typed.line, "setup-reserved-name", typed=name)
        return name

    def words(self, node: Node, key: str) -> Words:
        if not (isinstance(node, nodes.Collection) and node.is_mapping):
            return _prose(node, key)
        found: dict[str, str] = {}
        for typed, value in shapes.pairs(node, key):
            language = self.vocabulary.language_named(typed.text.strip())
            if language is None:
                shapes.reject_stray_marks(typed)
                raise DocumentError(typed.line, "setup-unknown-language", typed=typed.text)
            if language in found:
                raise DocumentError(typed.line, "repeated-key", typed=typed.text)
            found[language] = _prose(value, key)
        return {language: text for language, text in found.items() if text} or ""

    def choice(self, node: Node, key: str, known: Sequence[_T], kind: str = WORD) -> _T:
        """One of the format's own words."""
        typed = shapes.scalar(node, key)
        if found := self._find(kind, known, typed.text):
            return next(one for one in known if one == found)
        reject_wide_marks(typed.line, typed.text)
        raise self.unknown(typed, "unknown-word", kind, known)

    def reference(
        self, node: Node, kind: str, own: Collection[str], of_base: Collection[str]
    ) -> str:
        """A `role`, `team` or `camp`: the set-up's own, or the base's in any language."""
        typed, prefix = shapes.scalar(node, kind), "word" if kind == "camp" else kind
        text = typed.text.strip()
        if text in own or text in of_base:
            return text
        alike = (name for name in own if squeezed(name) == squeezed(text))
        if found := next(alike, None) or self._find(prefix, of_base, text):
            return found
        reject_wide_marks(typed.line, text)
        error = self.unknown(typed, f"setup-unknown-{kind}", prefix, of_base)
        error.facts["known"] = ", ".join([*own, *of_base]) or "—"
        error.suggestion = shapes.closest(text, own) or error.suggestion
        raise error

    def unknown(
        self, typed: Scalar, cause: str, kind: str, known: Collection[str]
    ) -> DocumentError:
        hint = self.vocabulary.suggest(self.base, kind, known, typed.text[: limits.LABEL])
        names = ", ".join(known)
        error = DocumentError(typed.line, cause, typed=typed.text, known=names, suggestion=hint)
        # He who writes in Chinese is offered the Chinese words.
        if not typed.text.isascii():
            error.ruleset, error.messages = self.base, {name: f"{kind}-{name}" for name in known}
        return error

    def require_at_most(self, things: Collection[object], node: Node, key: str, most: int) -> None:
        if len(things) > most:
            raise DocumentError(node.line, "setup-too-many", key=key, most=most)

    def _is_reserved_in_chinese(self, name: str, key: str) -> bool:
        kind, words = {"name": ("move", _BALLOTS), "camps": ("word", (DRAW,))}.get(key, ("", ()))
        return not name.isascii() and self._find(kind, words, name) is not None

    def _find(self, kind: str, names: Collection[str], typed: str) -> str | None:
        if typed in names or not names:
            return typed if names else None
        return self.vocabulary.find(self.base, kind, names, typed)


def squeezed(name: str) -> str:
    """Two names that are the same in this form could not be told apart when typed."""
    return "".join(char for char in fold(name) if char not in " _-")


def listed(node: Node, key: str) -> list[Node]:
    """A list of one may be written as that one."""
    if isinstance(node, Scalar) and "," in node.text:
        raise DocumentError(node.line, "not-a-list", key=key)
    is_list = isinstance(node, nodes.Collection) and not node.is_mapping
    return shapes.items(node, key) if is_list else [node]


def _is_left_out(key: str, value: Node) -> bool:
    """To YAML, `about: #M203` has no value."""
    has_tail = isinstance(value, Scalar) and value.tail
    return shapes.is_null(value) and not (has_tail and key in ("title", "label", *PARAGRAPHS))


def _prose(node: Node, key: str) -> str:
    # A guess would either cut `Game #2` short, or show players a note that was not for them.
    if tail := shapes.scalar(node, key).tail:
        raise DocumentError(tail.line, "setup-comment-or-words", typed=tail.text)
    return text_of(node, key, limits.LENGTHS[key], one_line=key not in PARAGRAPHS)


def text_of(node: Node, key: str, most: int, *, one_line: bool = False) -> str:
    typed = shapes.scalar(node, key)
    text = " ".join(typed.text.split()) if one_line else typed.text.replace("\t", " ").strip()
    if not typed.quoted and (quoted := _IN_CURLY_QUOTES.fullmatch(text)):
        text = quoted[quoted.lastindex or 0].strip()
    # As Telegram counts, with an emoji as two, so that any one text fits a message.
    if len(text.encode("utf-16-le", "surrogatepass")) // 2 > most:
        raise DocumentError(typed.line, "setup-too-long", key=key, most=most)
    # YAML's escapes can spell what may not stand in the file itself.
    for char in text:
        if char != "\n" and (unicodedata.category(char) in ("Cc", "Cs") or char in "\ufffe\uffff"):
            raise DocumentError(typed.line, "control", code=f"U+{ord(char):04X}")
    return text


def number(node: Node, key: str, shown_as: str = "") -> int:
    least, most = limits.NUMBERS[key]
    typed = shapes.scalar(node, shown_as or key)
    digits = fold(typed.text)
    if not (digits.isdecimal() and len(digits) < 10 and least <= int(digits) <= most):
        reject_wide_marks(typed.line, typed.text)
        facts = {"key": shown_as or key, "typed": typed.text}
        raise DocumentError(typed.line, "setup-not-a-number", least=least, most=most, **facts)
    return int(digits)


def switch(node: Node, key: str) -> bool:
    return bool(read_value(Option(key, (True, False)), shapes.scalar(node, key)))


def _fits_a_name(char: str) -> bool:
    category = unicodedata.category(char)
    return category[0] in "LMN" or category == "So" or char in _IN_A_NAME
