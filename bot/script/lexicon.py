"""The names that a script may use: a rule set's, in any language, and its own seats'."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import cached_property

from bot.text.library import RuleLibrary
from bot.text.names import Glossary, fold
from phases.rulebook import Rulebook
from roles.documents.errors import DocumentError
from roles.documents.punctuation import reject_wide_marks
from roles.documents.shapes import closest

VOTE, ABSTAIN, UNVOTE, CARD = "vote", "abstain", "unvote", "card"
_FOR_THE_DIRECTOR = (
    *("moved", "void", "struck", "blow-failed", "blow-lifted", "fell", "turned", "weighted"),
    *(
        "ballot-lapsed",
        "debuffed",
        "debuff-failed",
        "debuff-cleared",
        "red-to-rule-on",
        "manual-to-rule-on",
        "ruling-lapsed",
    ),
)


class Lexicon:
    """One rule set's names. Text is loaded only for a name that is not spelt as it is declared."""

    def __init__(self, library: RuleLibrary, book: Rulebook) -> None:
        self.book = book
        self.declarations = {move.name: book.moves_named(move.name) for move in book.moves.values()}
        self.moves = dict.fromkeys([*self.declarations, VOTE, ABSTAIN, UNVOTE, CARD])
        self._library = library
        self._glossaries: dict[tuple[str, ...], Glossary] = {}

    @cached_property
    def notice_kinds(self) -> list[str]:
        """What this rule set can tell a seat or the table: the events that it has words for."""
        messages = self._library.catalog("en", self.book).messages
        worded = [key.removeprefix("event-") for key in messages if key.startswith("event-")]
        return [kind for kind in worded if kind not in _FOR_THE_DIRECTOR]

    def find(self, typed: str, kind: str, names: Collection[str]) -> str | None:
        """`kind` is the prefix of the names' messages: `role`, `move`, `option` or `word`."""
        return typed if typed in names else self._glossary(kind, names).find(typed)

    def require(self, line: int, typed: str, kind: str, names: Collection[str]) -> str:
        if name := self.find(typed, kind, names):
            return name
        reject_wide_marks(line, typed)
        raise DocumentError(
            line,
            f"unknown-{kind}",
            typed=typed,
            known=", ".join(names),
            suggestion=self._glossary(kind, names).suggest(typed),
        )

    def role(self, line: int, typed: str) -> str:
        return self.require(line, typed, "role", self.book.roles)

    def means(self, typed: str, word: str) -> bool:
        kind = "role" if word in self.book.roles else "word"
        return self.find(typed, kind, [word]) is not None

    def _glossary(self, kind: str, names: Collection[str]) -> Glossary:
        key = (kind, *names)
        if key not in self._glossaries:
            self._glossaries[key] = Glossary(self._library, self.book, kind, names)
        return self._glossaries[key]


class SeatList:
    """A script's seats. A name may be typed in another case or width, if only one seat fits."""

    def __init__(self, names: Sequence[str], roles: Sequence[str]) -> None:
        self.names = names
        self.roles = roles
        self._exact = {name: number for number, name in enumerate(names, 1)}
        alike = Counter(map(fold, names))
        self._folded = {fold(name): n for name, n in self._exact.items() if alike[fold(name)] == 1}

    def find(self, typed: str) -> int | None:
        return self._exact.get(typed) or self._folded.get(fold(typed))

    def require(self, line: int, typed: str) -> int:
        if number := self.find(typed):
            return number
        reject_wide_marks(line, typed)
        raise DocumentError(
            line, "unknown-seat", typed=typed, suggestion=closest(typed, self.names)
        )

    def name(self, number: int) -> str:
        return self.names[number - 1]
