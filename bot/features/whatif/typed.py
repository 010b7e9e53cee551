"""A typed question: script lines in which `ROLE` names a seat, and `ROLE2` a second one."""

import re

from bot.features.whatif.draft import Draft
from bot.script.lexicon import Lexicon, SeatList
from bot.script.lines import LineReader
from bot.script.options import option_names
from bot.script.script import NIGHT, phase_names
from bot.text.names import fold
from phases.commands import Close
from roles.documents.errors import DocumentError
from roles.documents.nodes import Scalar
from roles.documents.values import read_value

_BETWEEN_LINES = re.compile(r"[\n;；,，]")
_HEADINGS = (re.compile(r"[^\n;；,，:：]+"), re.compile(r"[^\s;；,，:：]+"))
_NUMBERED = re.compile(r"(.+?)([0-9]{0,2})")
_MOST_WORDS_IN_A_NAME = 5


class _Cast(SeatList):
    """Seats that come into being as they are named."""

    def __init__(self, lexicon: Lexicon, draft: Draft) -> None:
        super().__init__([], draft.roles)
        self._lexicon, self._draft = lexicon, draft
        self._seats: dict[tuple[str, int], int] = {}
        self.named: list[tuple[str, int]] = []
        """The words that were taken for seats, in order."""

    def require(self, line: int, typed: str) -> int:
        name, nth = _role_and_number(self._lexicon, typed)
        key = self._lexicon.role(line, name), nth
        if key not in self._seats:
            self._seats[key] = self._draft.add_seat(key[0])
        self.named.append((typed, self._seats[key]))
        return self._seats[key]


def headings(text: str) -> list[tuple[str, str]]:
    """What may name the rules, each with the rest: the first line, or the first word."""
    found = filter(None, (heading.match(text) for heading in _HEADINGS))
    return list({one[0].strip(): text[one.end() :].strip() for one in found}.items())


def read(lexicon: Lexicon, text: str) -> Draft:
    book, draft = lexicon.book, Draft()
    draft.start(book.name, book.setup)
    cast = _Cast(lexicon, draft)
    parts = [part.strip().removeprefix("- ") for part in _BETWEEN_LINES.split(text)]
    for place, part in enumerate(filter(None, parts), 1):
        option, is_option, value = fold(part).partition("=")
        if is_option:
            name = lexicon.require(place, option.strip(), "option", option_names(book))
            draft.options[name] = read_value(book.options[name], Scalar(place, value))
            continue
        heading, *rest = re.split("[:：]", part, maxsplit=1)
        if phase := lexicon.find(heading.rstrip(" 0123456789"), "word", phase_names(book)):
            _go_on_to(draft, phase)
            part = "".join(rest)
        if len(words := _names_joined(lexicon, part.split())) == 1:
            cast.require(place, words[0])
        elif words:
            draft.add_line(_numbered(lexicon, cast, place, words))
    return draft


def how_far(error: DocumentError, text: str) -> tuple[int, bool, int, bool]:
    """How much of the text these rules understood."""
    knew_every_word = not error.cause.startswith("unknown")
    stopped_at = text.rfind(str(error.facts.get("typed", "")))
    return error.line, knew_every_word, stopped_at, bool(error.suggestion)


def _go_on_to(draft: Draft, phase: str) -> None:
    if draft.phases == [[]] and draft.phase == NIGHT:
        # The night with which a draft begins was never asked for.
        draft.phase_names[0] = phase
    elif phase != draft.phase or draft.phases[-1]:
        draft.add_phase(phase)


def _role_and_number(lexicon: Lexicon, typed: str) -> tuple[str, int]:
    """A host's role may end in a digit itself."""
    found = _NUMBERED.fullmatch(fold(typed))
    if found is None or not found[2] or lexicon.find(typed, "role", lexicon.book.roles):
        return typed, 1
    return found[1], int(found[2])


def _names_joined(lexicon: Lexicon, words: list[str]) -> list[str]:
    """The name of a role or a move that has several words becomes one."""

    def is_a_name(typed: str) -> bool:
        role = lexicon.find(_role_and_number(lexicon, typed)[0], "role", lexicon.book.roles)
        return bool(role or lexicon.find(typed, "move", lexicon.moves))

    joined = []
    while words:
        lengths = range(min(len(words), _MOST_WORDS_IN_A_NAME), 1, -1)
        length = next((one for one in lengths if is_a_name("-".join(words[:one]))), 1)
        joined.append("-".join(words[:length]))
        words = words[length:]
    return joined


def _numbered(lexicon: Lexicon, cast: _Cast, place: int, words: list[str]) -> list[str]:
    """The line's words, with each seat as its number."""
    line = Scalar(place, " ".join(words))
    cast.named.clear()
    try:
        command = LineReader(lexicon, cast).read(line).command
    except DocumentError as error:
        # A misspelt role of several words makes one word too many.
        if error.cause == "argument-count" and len(words) > 3:
            _blame_a_role(lexicon, place, words[2:])
        raise
    if isinstance(command, Close):
        raise DocumentError(place, "needs-timed", typed=line.text)
    verb = words.pop(1)  # A move may be called as its role is.
    for typed, number in cast.named:
        if typed in words:
            words[words.index(typed)] = str(number)
    return [words[0], verb, *words[1:]]


def _blame_a_role(lexicon: Lexicon, place: int, arguments: list[str]) -> None:
    names = [_role_and_number(lexicon, word)[0] for word in arguments]
    known = [lexicon.find(name, "role", lexicon.book.roles) for name in names]
    if not all(known) and not any(lexicon.means(name, "by") for name in names):
        lexicon.role(place, " ".join(arguments))
