"""From `SEAT MOVE ARGUMENTS` to a command, by the moves' declarations alone.

A line is an error only if no declaration of its move could take it. Whether this seat may send it
now is for the engine to say.
"""

from dataclasses import dataclass
from typing import cast, get_args

from bot.judge.errors import ScriptError
from bot.judge.lexicon import ABSTAIN, CARD, VOTE, Lexicon, Table
from bot.judge.nodes import Scalar
from bot.judge.punctuation import reject_wide_marks
from phases.commands import Cast, Command, GiveCard, Send
from phases.moves import Choice, Move, Param, Target, Text
from phases.state import Colour, Window

DIRECTOR = "director"

_COLOURS = get_args(Colour)
_CARD_FORM = f"{DIRECTOR} {CARD} SEAT {'|'.join(_COLOURS)}"


@dataclass(slots=True)
class Line:
    written: str
    command: Command
    window: Window
    """The window in which it is offered, if it is written in a night."""


class LineReader:
    def __init__(self, lexicon: Lexicon, table: Table) -> None:
        self._lexicon = lexicon
        self._table = table
        self._windows = lexicon.book.ruleset.windows

    def read(self, line: Scalar) -> Line:
        words = line.text.split()
        if len(words) < 2:
            reject_wide_marks(line.line, line.text)
            raise ScriptError(line.line, "not-a-line", typed=line.text)
        if self._is_director(words[0], words[1]):
            return Line(line.text, self._card(line, words), self._windows[0])
        seat = self._table.require(line.line, words[0])
        name = self._lexicon.require(line.line, words[1], "move", self._lexicon.moves)
        if name == CARD:
            raise ScriptError(line.line, "director-only", form=_CARD_FORM)
        if name in (VOTE, ABSTAIN):
            return Line(line.text, self._ballot(line, seat, name, words[2:]), Window.NIGHT)
        return self._move(line, seat, name)

    def _is_director(self, sender: str, move: str) -> bool:
        # A seat may be called `Director`, or 导演: then the move says who is meant.
        if (
            self._table.find(sender)
            and self._lexicon.find(move, "move", self._lexicon.moves) != CARD
        ):
            return False
        return self._lexicon.means(sender, DIRECTOR)

    def _card(self, line: Scalar, words: list[str]) -> GiveCard:
        if self._lexicon.require(line.line, words[1], "move", self._lexicon.moves) != CARD:
            raise ScriptError(line.line, "director-only", form=_CARD_FORM)
        if len(words) != 4:
            raise _wrong_count(line, [_CARD_FORM])
        seat = self._table.require(line.line, words[2])
        colour = self._lexicon.require(line.line, words[3], "word", _COLOURS)
        return GiveCard(seat, cast(Colour, colour))

    def _ballot(self, line: Scalar, seat: int, name: str, targets: list[str]) -> Cast:
        if len(targets) != (1 if name == VOTE else 0):
            raise _wrong_count(line, [f"SEAT {VOTE} SEAT" if name == VOTE else f"SEAT {ABSTAIN}"])
        return Cast(seat, self._table.require(line.line, targets[0]) if targets else None)

    def _move(self, line: Scalar, seat: int, name: str) -> Line:
        moves = self._declarations(seat, name)
        first_error = None
        for move in moves:
            try:
                command = self._fit(line, seat, move)
            except ScriptError as error:
                first_error = first_error or error
                continue
            if command:
                window = moves[0].window
                return Line(line.text, command, window if window in self._windows else Window.NIGHT)
        raise first_error or _wrong_count(line, [_form(move) for move in moves])

    def _declarations(self, seat: int, name: str) -> list[Move]:
        """The seat's own first, since two roles may use one name in different windows."""
        moves = self._lexicon.declarations[name]
        if len(moves) == 1:
            return moves
        role = self._lexicon.book.roles[self._table.roles[seat - 1]]
        holders = [role, *role.traits, *([role.team] if role.team else [])]
        return sorted(moves, key=lambda move: all(move not in one.moves for one in holders))

    def _fit(self, line: Scalar, seat: int, move: Move) -> Send | None:
        """None if the move takes another number of arguments."""
        ends_in_text = bool(move.params) and isinstance(move.params[-1], Text)
        words = line.text.strip().split(maxsplit=1 + len(move.params) if ends_in_text else -1)[2:]
        counts = range(move.least_args, len(move.params) + 1)
        lead = None
        if move.shared and len(words) - 2 in counts and self._lexicon.means(words[-2], "by"):
            words, lead = words[:-2], words[-1]
        if len(words) not in counts:
            return None
        args = [
            self._argument(line.line, param, word)
            for param, word in zip(move.params, words, strict=False)
        ]
        return Send(seat, move.name, args, self._table.require(line.line, lead) if lead else None)

    def _argument(self, line: int, param: Param, word: str) -> int | str:
        if isinstance(param, Target):
            return self._table.require(line, word)
        if isinstance(param, Text):
            return word
        if param.of == "role":
            return self._lexicon.role(line, word)
        words = self._lexicon.book.ruleset.camps if param.of == "camp" else param.of
        return self._lexicon.require(line, word, "word", words)


def _wrong_count(line: Scalar, forms: list[str]) -> ScriptError:
    reject_wide_marks(line.line, line.text)
    return ScriptError(
        line.line, "argument-count", typed=line.text, form=" / ".join(dict.fromkeys(forms))
    )


def _form(move: Move) -> str:
    lead = ["[by SEAT]"] if move.shared else []
    return " ".join(["SEAT", move.name, *map(_placeholder, move.params), *lead])


def _placeholder(param: Param) -> str:
    if isinstance(param, Choice):
        return param.of.upper() if isinstance(param.of, str) else "|".join(param.of)
    if isinstance(param, Text):
        return "TEXT"
    return "[SEAT]" if param.only_if else "SEAT"
