"""From `SEAT MOVE ARGUMENTS` to a command, by the moves' declarations alone.

A line is an error only if no declaration of its move could take it. Whether this seat may send it
now is for the engine to say.
"""

from dataclasses import dataclass

from bot.script import directives
from bot.script.directives import DIRECTOR, OPEN
from bot.script.lexicon import ABSTAIN, CARD, UNVOTE, VOTE, Lexicon, SeatList
from phases.commands import Cast, Close, Command, Send, Unvote, Withdraw
from phases.declare.moves import Choice, Move, Param, Target, Text
from phases.state import Window
from roles.documents.errors import DocumentError
from roles.documents.nodes import Scalar
from roles.documents.punctuation import reject_wide_marks

# No move can be declared with an underscore, so these never hide a plugin's.
TAKE_BACK, RANK_FOR = "take_back", "rank_for"
# After a ranking, it leads the move's arguments that are no seats.
AFTER_RANKING = "/"


@dataclass(slots=True)
class Line:
    written: str
    command: Command
    window: Window
    """The window in which it is offered, if it is written in a night; or the one it opens."""


class LineReader:
    def __init__(self, lexicon: Lexicon, table: SeatList) -> None:
        self._lexicon = lexicon
        self._table = table
        self._windows = lexicon.book.windows

    def read(self, line: Scalar) -> Line:
        words = line.text.split()
        if len(words) < 2:
            reject_wide_marks(line.line, line.text)
            raise DocumentError(line.line, "not-a-line", typed=line.text)
        if self._is_director(words[0], words[1]):
            return self._directive(line, words)
        seat = self._table.require(line.line, words[0])
        if words[1] in (TAKE_BACK, RANK_FOR):
            return self._about_a_move(line, seat, words[1], words[2:])
        name = self._lexicon.require(line.line, words[1], "move", self._lexicon.moves)
        if name == CARD:
            raise DocumentError(line.line, "director-only", form=directives.form(CARD))
        if name in (VOTE, ABSTAIN, UNVOTE) and name not in self._lexicon.declarations:
            return Line(line.text, self._ballot(line, seat, name, words[2:]), Window.NIGHT)
        return self._move(line, seat, name)

    def _is_director(self, sender: str, verb: str) -> bool:
        # A seat may be called `Director`, or 导演: then the verb says who is meant.
        lexicon = self._lexicon
        if self._table.find(sender):
            if verb in (TAKE_BACK, RANK_FOR):
                return False
            if lexicon.find(verb, "move", lexicon.moves) not in (CARD, None):
                return False
        return lexicon.means(sender, DIRECTOR)

    def _directive(self, line: Scalar, words: list[str]) -> Line:
        lexicon = self._lexicon
        verb = lexicon.find(words[1], "move", [CARD]) or lexicon.require(
            line.line, words[1], "directive", directives.VERBS
        )
        arguments = directives.arguments_in(line.text, verb)
        if verb != OPEN:
            if command := directives.read(line.line, verb, arguments, lexicon, self._table):
                return Line(line.text, command, self._windows[0])
        elif len(arguments) == 1:
            window = lexicon.require(line.line, arguments[0], "word", self._windows)
            return Line(line.text, Close(), Window(window))
        raise _wrong_count(line, [directives.form(verb)])

    def _about_a_move(self, line: Scalar, seat: int, verb: str, words: list[str]) -> Line:
        if not words or (verb == TAKE_BACK and len(words) > 1):
            ranking = " [SEAT ...]" if verb == RANK_FOR else ""
            raise _wrong_count(line, [f"SEAT {verb} MOVE{ranking}"])
        name = self._lexicon.require(line.line, words[0], "move", self._lexicon.declarations)
        move, lead = self._declarations(seat, name)[0], None
        if verb == TAKE_BACK:
            return Line(line.text, Withdraw(seat, name), self._window_of(move))
        args: list[int | str] = []
        if AFTER_RANKING in words:
            place = words.index(AFTER_RANKING)
            words, args = words[:place], self._beside_ranking(line, move, words[place + 1 :])
        is_shared = any(one.shared for one in self._lexicon.declarations[name])
        if is_shared and len(words) > 2 and self._lexicon.means(words[-2], "by"):
            words, lead = words[:-2], self._table.require(line.line, words[-1])
        ranked = [self._table.require(line.line, word) for word in words[1:]]
        return Line(line.text, Send(seat, name, args, lead, ranked), self._window_of(move))

    def _beside_ranking(self, line: Scalar, move: Move, words: list[str]) -> list[int | str]:
        params = [param for param in move.params if not isinstance(param, Target)]
        if params and isinstance(params[-1], Text):
            words = " ".join(words).split(maxsplit=len(params) - 1)
        if len(words) != len(params):
            ranking = f"SEAT {RANK_FOR} {move.name} SEAT ... {AFTER_RANKING}"
            raise _wrong_count(line, [" ".join([ranking, *map(_placeholder, params)])])
        return [self._argument(line.line, *pair) for pair in zip(params, words, strict=True)]

    def _window_of(self, move: Move) -> Window:
        return move.window if move.window in self._windows else Window.NIGHT

    def _ballot(self, line: Scalar, seat: int, name: str, targets: list[str]) -> Cast | Unvote:
        if len(targets) != (1 if name == VOTE else 0):
            raise _wrong_count(line, [f"SEAT {VOTE} SEAT" if name == VOTE else f"SEAT {name}"])
        if name == UNVOTE:
            return Unvote(seat)
        return Cast(seat, self._table.require(line.line, targets[0]) if targets else None)

    def _move(self, line: Scalar, seat: int, name: str) -> Line:
        moves = self._declarations(seat, name)
        first_error = None
        for move in moves:
            try:
                command = self._fit(line, seat, move)
            except DocumentError as error:
                first_error = first_error or error
                continue
            if command:
                return Line(line.text, command, self._window_of(moves[0]))
        raise first_error or _wrong_count(line, [_form(move) for move in moves])

    def _declarations(self, seat: int, name: str) -> list[Move]:
        """The seat's own first, since two roles may use one name in different windows."""
        moves = self._lexicon.declarations[name]
        if len(moves) == 1:
            return moves
        role = self._lexicon.book.roles[self._table.roles[seat - 1]]
        holders = role.holders
        return sorted(moves, key=lambda move: all(move not in one.moves for one in holders))

    def _fit(self, line: Scalar, seat: int, move: Move) -> Send | None:
        """None if the move takes another number of arguments."""
        ends_in_text = bool(move.params) and isinstance(move.params[-1], Text)
        text, lead = self._without_lead(line.text.strip(), move)
        words = text.split(maxsplit=1 + len(move.params) if ends_in_text else -1)[2:]
        if not move.least_args <= len(words) <= len(move.params):
            return None
        args = [
            self._argument(line.line, param, word)
            for param, word in zip(move.params, words, strict=False)
        ]
        return Send(seat, move.name, args, self._table.require(line.line, lead) if lead else None)

    def _without_lead(self, text: str, move: Move) -> tuple[str, str | None]:
        """In a set-up, `by` on any move is well formed, and the engine refuses it (S5)."""
        count = len(text.split()) - 4
        if count < move.least_args or not (move.shared or self._lexicon.book.setup):
            return text, None
        rest, by, lead = text.rsplit(maxsplit=2)
        if move.params and isinstance(move.params[-1], Text):
            fits = move.has_lead and self._table.find(lead) is not None
        else:
            fits = count <= len(move.params)
        return (rest, lead) if fits and self._lexicon.means(by, "by") else (text, None)

    def _argument(self, line: int, param: Param, word: str) -> int | str:
        if isinstance(param, Target):
            return self._table.require(line, word)
        if isinstance(param, Text):
            return word
        if param.of == "role":
            return self._lexicon.role(line, word)
        words = self._lexicon.book.ruleset.camps if param.of == "camp" else param.of
        return self._lexicon.require(line, word, "word", words)


def _wrong_count(line: Scalar, forms: list[str]) -> DocumentError:
    reject_wide_marks(line.line, line.text)
    return DocumentError(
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
