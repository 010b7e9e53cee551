"""A phase's `expect`: read like its lines, and compared with what happened."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.script.lexicon import Lexicon, SeatList
from bot.script.lines import Line, LineReader
from bot.script.notices import ABOUT_A_SEAT, ALL, TOLD, Notice, named_kinds
from bot.text.names import fold
from roles.documents import shapes
from roles.documents.errors import DocumentError
from roles.documents.nodes import Node, Scalar
from roles.documents.punctuation import SEPARATORS, reject_wide_marks

_KEYS = ("out", "refused", "notices", "winner", "winners")
_NO_WINNER = "null"


@dataclass(frozen=True)
class Outcome:
    """What an `expect` can speak of."""

    out: list[int]
    refused: list[Line]
    notices: list[Notice]
    winner: str | None
    winners: list[int]


@dataclass(frozen=True)
class Mismatch:
    line: int
    key: str
    expected: list[str]
    happened: list[str]


class _TypedNotice(NamedTuple):
    """Its details stay as typed: only the notice that it is held against says which are seats."""

    written: str
    audience: int | None
    kind: str
    details: list[str]


class Expectation:
    def __init__(self, node: Node, lexicon: Lexicon, table: SeatList) -> None:
        self._lexicon = lexicon
        self._table = table
        given = shapes.fields(node, "expect", _KEYS)
        self._lines = {key: value.line for key, value in given.items()}

        def listed(key: str) -> list[Scalar]:
            return shapes.scalars(given[key], key) if key in given else []

        def seats(key: str) -> list[int]:
            return [table.require(seat.line, seat.text.strip()) for seat in listed(key)]

        self._out, self._winners = seats("out"), sorted(seats("winners"))
        self._refused = list(map(LineReader(lexicon, table).read, listed("refused")))
        self._notices = list(map(self._read_notice, listed("notices")))
        self.kinds = named_kinds(lexicon.book) | {notice.kind for notice in self._notices}
        """The kinds of notice that it compares."""
        self._winner = self._read_winner(given["winner"]) if "winner" in given else None

    def compare(self, outcome: Outcome) -> list[Mismatch]:
        notices = [notice for notice in outcome.notices if notice.kind in self.kinds]
        holds = {
            "out": self._out == outcome.out,
            "refused": _commands(self._refused) == _commands(outcome.refused),
            "notices": outcome.winner is not None or self._same_notices(notices),
            "winner": self._winner == outcome.winner,
            "winners": self._winners == outcome.winners,
        }
        if all(holds[key] for key in self._lines):
            return []
        table = self._table
        sides = {
            "out": (map(table.name, self._out), map(table.name, outcome.out)),
            "refused": (_written(self._refused), _written(outcome.refused)),
            "notices": (_written(self._notices), [notice.written(table) for notice in notices]),
            "winner": ([self._winner or _NO_WINNER], [outcome.winner or _NO_WINNER]),
            "winners": (map(table.name, self._winners), map(table.name, outcome.winners)),
        }
        return [
            Mismatch(line, key, list(sides[key][0]), list(sides[key][1]))
            for key, line in self._lines.items()
            if not holds[key]
        ]

    def _read_winner(self, node: Node) -> str | None:
        winner = shapes.scalar(node, "winner")
        if fold(winner.text) in ("", "~", "none", _NO_WINNER):
            return None
        results = self._lexicon.book.ruleset.results
        return self._lexicon.require(winner.line, winner.text, "word", results)

    def _read_notice(self, notice: Scalar) -> _TypedNotice:
        words = notice.text.split()
        for word in words[:2] if TOLD in words[1:2] else words:
            if not self._table.find(word):
                reject_wide_marks(notice.line, word, SEPARATORS)
        if len(words) < 2:
            raise DocumentError(notice.line, "not-a-notice", typed=notice.text)
        audience, kind, details = words[0], fold(words[1]), words[2:]
        if kind not in (told := self._lexicon.notice_kinds):
            hint = shapes.closest(kind, told)
            raise DocumentError(notice.line, "unknown-notice", typed=words[1], suggestion=hint)
        if kind in ABOUT_A_SEAT and details:
            self._table.require(notice.line, details[0])
        to_all = audience not in self._table.names and self._lexicon.means(audience, ALL)
        seat = None if to_all else self._table.require(notice.line, audience)
        return _TypedNotice(notice.text, seat, kind, details)

    def _same_notices(self, notices: list[Notice]) -> bool:
        met = set()
        for typed in self._notices:
            matching = [notice for notice in notices if self._stands_for(typed, notice)]
            if not matching:
                return False
            met.update(matching)
        return len(met) == len(notices)

    def _stands_for(self, typed: _TypedNotice, notice: Notice) -> bool:
        if (typed.audience, typed.kind) != (notice.audience, notice.kind):
            return False
        return len(typed.details) == len(notice.details) and all(
            self._table.find(word) == detail
            if isinstance(detail, int)
            else self._lexicon.means(word, detail)
            for word, detail in zip(typed.details, notice.details, strict=True)
        )


def _commands(lines: list[Line]) -> list[str]:
    return sorted(repr(line.command) for line in lines)


def _written(things: Sequence[Line | _TypedNotice]) -> list[str]:
    return [thing.written for thing in things]
