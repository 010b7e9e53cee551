"""A typed question: script lines in which `ROLE` names a seat, and `ROLE2` a second one."""

import re

from bot.features.whatif.draft import Draft
from bot.script.lexicon import Lexicon, Table
from bot.script.lines import LineReader
from bot.script.options import option_names
from bot.script.script import DAY, NIGHT
from bot.text.names import fold
from phases.commands import Close
from roles.documents.errors import DocumentError
from roles.documents.nodes import Scalar
from roles.documents.values import read_value

_BETWEEN_LINES = re.compile(r"[\n;；,，]")
_NUMBERED = re.compile(r"(.*?)([0-9]{0,2})")


class _Cast(Table):
    """Seats that come into being as they are named."""

    def __init__(self, lexicon: Lexicon, draft: Draft) -> None:
        super().__init__([], draft.roles)
        self._lexicon, self._draft = lexicon, draft
        self._seats: dict[tuple[str, int], int] = {}
        self.named: list[tuple[str, int]] = []
        """The words that were taken for seats, in order."""

    def require(self, line: int, typed: str) -> int:
        found = _NUMBERED.fullmatch(fold(typed))
        role, nth = found.groups() if found and found[1] else (typed, "")
        key = self._lexicon.role(line, role), int(nth or 1)
        if key not in self._seats:
            self._seats[key] = self._draft.add_seat(key[0])
        self.named.append((typed, self._seats[key]))
        return self._seats[key]


def read(lexicon: Lexicon, text: str) -> Draft:
    draft = Draft()
    draft.start(lexicon.book.name)
    cast = _Cast(lexicon, draft)
    parts = [part.strip().removeprefix("- ") for part in _BETWEEN_LINES.split(text)]
    for place, part in enumerate(filter(None, parts), 1):
        option, is_option, value = fold(part).partition("=")
        if is_option:
            name = lexicon.require(place, option.strip(), "option", option_names(lexicon.book))
            draft.options[name] = read_value(lexicon.book.options[name], Scalar(place, value))
        elif phase := lexicon.find(part.rstrip(":："), "word", (DAY, NIGHT)):
            # `night` after a night with moves means the next one, with an empty day between.
            if (phase == NIGHT) == draft.at_night and draft.phases[-1]:
                draft.add_phase()
            if (phase == NIGHT) != draft.at_night:
                draft.add_phase()
        elif len(part.split()) == 1 or lexicon.find(part, "role", lexicon.book.roles):
            cast.require(place, part)
        else:
            draft.add_line(_numbered(lexicon, cast, Scalar(place, part)))
    return draft


def _numbered(lexicon: Lexicon, cast: _Cast, line: Scalar) -> list[str]:
    """The line's words, with each seat as its number."""
    cast.named.clear()
    if isinstance(LineReader(lexicon, cast).read(line).command, Close):
        raise DocumentError(line.line, "needs-timed", typed=line.text)
    words = line.text.split()
    for typed, number in cast.named:
        if typed in words:
            words[words.index(typed)] = str(number)
    return words
