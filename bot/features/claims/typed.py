"""A claim as people type it: a role, then seats and results in either order, spaced or not."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from itertools import groupby

from bot.core import mentions
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.typed_names import seat_and_rest
from bot.text import markup
from bot.text.names import Glossary
from phases import Refusal
from phases.commands import MakeClaim
from phases.resolve.claims import VERDICTS, stories
from phases.state import Finding

_LONGEST, _LONGEST_WORD = 400, 40
_PAUSES = " \n,.!:;=/()-，。！：；、（）—→"
_SEAT = re.compile(r"[#＃]?(\d{1,3})(?!\d)\s*[号號]?")
_NIGHT = re.compile(r"(?:n|night ?)\d+|第?[\d一二三四五六七八九十]+[晚夜]", re.IGNORECASE)
_Lookup = Callable[[str], str | None]


def read_claim(room: ReadOnlyRoom, seat: int, typed: str) -> MakeClaim:
    """With no role, the results are added to the one that he has claimed."""
    if len(typed) > _LONGEST:
        raise Refusal("too-long", count=len(typed), most=_LONGEST)
    reader = _Reader(room)
    role, rest = reader.role(typed)
    if not role:
        if (story := stories(room.view().claims).get(seat)) is None:
            raise Refusal("claim-which-role")
        role = story.role
    return MakeClaim(seat, role, _paired(list(reader.seats_and_results(rest))), reader.is_secret)


class _Reader:
    """In a secret set-up it looks up no role and no camp, so that no answer can show one."""

    def __init__(self, room: ReadOnlyRoom) -> None:
        self._room, self.is_secret = room, room.has_secret_setup
        library, book = room.library, room.book
        self._verdict = Glossary(library, "", "verdict", VERDICTS).find
        self._filler = Glossary(library, "", "claim", ["filler"]).find
        self._roles = Glossary(library, book, "role", () if self.is_secret else book.roles)
        self._camps = Glossary(library, book, "word", () if self.is_secret else book.ruleset.camps)

    def role(self, typed: str) -> tuple[str, str]:
        """It is empty if the text goes straight to results."""
        typed = typed.strip(_PAUSES)
        while typed:
            role, rest = _leading(typed, self._roles.find)
            filler, after = _leading(typed, self._filler)
            if role and len(rest) <= len(after):
                return role, rest
            if _SEAT.match(typed) or _NIGHT.match(typed) or self._opens_a_result(typed):
                return "", typed
            if not filler:
                return self._unknown_role(typed)
            typed = after
        return "", ""

    def seats_and_results(self, typed: str) -> Iterator[int | str]:
        while typed := typed.strip(_PAUSES):
            result, rest = _leading(typed, self._result)
            filler, after = _leading(typed, self._filler)
            if night := _NIGHT.match(typed):
                typed = typed[night.end() :]
            elif number := _SEAT.match(typed):
                yield int(number[1])
                typed = typed[number.end() :]
            elif result and len(rest) <= len(after):
                yield result
                typed = rest
            elif filler:
                typed = after
            else:
                seat, typed = self._seat_by_name(typed)
                yield seat

    def _result(self, word: str) -> str | None:
        return self._verdict(word) or self._roles.find(word) or self._camps.find(word)

    def _opens_a_result(self, typed: str) -> bool:
        verdict, rest = _leading(typed, self._verdict)
        return bool(verdict and _SEAT.match(rest))

    def _unknown_role(self, typed: str) -> tuple[str, str]:
        words = re.split(r"[\d@#＃,，:：\n]", mentions.untagged(typed))[0]
        if not self.is_secret:
            if close := self._roles.suggest(words, cutoff=0.6):
                raise Refusal("claim-role-like", typed=words.strip(), role=close)
            raise Refusal("claim-role-unknown", typed=words.strip() or typed)
        end = next((at for at in range(len(words)) if self._opens_a_result(typed[at:])), len(words))
        words = unicodedata.normalize("NFKC", words[:end]).strip(_PAUSES)
        return markup.name(words, _LONGEST) if words else "", typed[end:]

    def _seat_by_name(self, typed: str) -> tuple[int, str]:
        try:
            return seat_and_rest(self._room, typed)
        except Refusal as refusal:
            if refusal.reason != "no-seat-named":
                raise
            raise Refusal("claim-result", typed=mentions.untagged(typed).split()[0]) from None


def _leading(typed: str, find: _Lookup) -> tuple[str | None, str]:
    """The longest known word that the text begins with, and what follows it."""
    for end in range(min(len(typed), _LONGEST_WORD), 0, -1):
        cut = typed[end - 1 : end + 1]
        splits_a_word = len(cut) == 2 and cut.isascii() and cut.isalpha()
        if not splits_a_word and (found := find(typed[:end])):
            return found, typed[end:].lstrip(_PAUSES)
    return None, typed


def _paired(parts: list[int | str]) -> list[Finding]:
    """Results all follow their seats, or all go before them. Anything else could be misread."""
    runs = [list(run) for _, run in groupby(parts, type)]
    if len(runs) % 2:
        raise Refusal("claim-unpaired")
    findings = []
    for pair in zip(runs[::2], runs[1::2], strict=True):
        seats = [part for run in pair for part in run if isinstance(part, int)]
        results = {part for run in pair for part in run if isinstance(part, str)}
        if len(results) > 1:
            raise Refusal("claim-unpaired")
        findings += [Finding(seat, *results) for seat in seats]
    return findings
