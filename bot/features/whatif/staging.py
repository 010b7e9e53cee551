"""The table on which a draft can be played, found by trying, since no role is known here."""

import copy
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations

from bot.features.whatif.draft import Draft
from bot.script.lexicon import Lexicon, Table
from bot.script.lines import Line, LineReader
from bot.script.playing import PlayedPhase, play
from bot.script.script import DAY, NIGHT, Phase, Script
from phases import Missing, Refusal, Role, Window, engine
from phases.commands import PutOut, Send
from phases.rulebook import Rulebook
from phases.state import Value
from roles.documents.errors import DocumentError
from roles.documents.nodes import Scalar

_LEAST_BYSTANDERS, _MOST_BYSTANDERS = 2, 14
_MOST_CHANGES, _SEEDS = 3, 24


@dataclass(frozen=True)
class _Setting:
    """What a table has beyond the draft's seats and its bystanders."""

    living: tuple[str, ...] = ()
    out: tuple[str, ...] = ()
    seed: int = 0


@dataclass(frozen=True)
class Staged:
    roles: list[str]
    out: list[int]
    """The seats that are out before night 1."""
    phases: list[PlayedPhase]

    @property
    def refused(self) -> int:
        return sum(len(played.outcome.refused) for played in self.phases)


def stage(lexicon: Lexicon, draft: Draft, options: dict[str, Value]) -> Staged:
    """While a line is refused, try one more seat, one seat out, or other lots, to allow it."""
    stagehand, setting = _Stagehand(lexicon, draft, options), _Setting()
    best = stagehand.play(setting)
    for _ in range(_MOST_CHANGES):
        for other in stagehand.variations(setting) if best.refused else ():
            try:
                staged = stagehand.play(other)
            except (Refusal, DocumentError):
                continue
            if staged.refused < best.refused and len(staged.phases) >= len(best.phases):
                best, setting = staged, other
                break
        else:
            break
    return best


class _Stagehand:
    def __init__(self, lexicon: Lexicon, draft: Draft, options: dict[str, Value]) -> None:
        # Without this hook no move is drawn by lot: nobody acts unless the question says so.
        self._book = copy.copy(lexicon.book)
        self._book.answered = lexicon.book.answered - {Missing}
        self._draft, self._options = draft, options
        reader = LineReader(lexicon, _numbered(draft.roles))
        self._lines = [[reader.read(Scalar(0, line)) for line in one] for one in draft.phases]
        sent = [line.command for lines in self._lines for line in lines]
        named = {arg for command in sent if isinstance(command, Send) for arg in command.args}
        ranked = sorted(self._book.roles.values(), key=lambda r: (r.name in named, _liveliness(r)))
        self._quietest = [role.name for role in ranked]

    def variations(self, setting: _Setting) -> Iterator[_Setting]:
        for role in self._quietest:
            yield replace(setting, living=(*setting.living, role))
        for role in self._quietest:
            yield replace(setting, out=(*setting.out, role))
        for seed in range(1, _SEEDS):
            yield replace(setting, seed=seed)

    def play(self, setting: _Setting) -> Staged:
        book, cast = self._book, [*self._draft.roles, *setting.living, *setting.out]
        roles = self._fill(cast)
        out = list(range(len(cast) - len(setting.out) + 1, len(cast) + 1))
        before = [Line("", PutOut(seat, quiet=True), Window.DAY) for seat in out]
        phases = [Phase(0, book.ruleset.opening, before, None)] + [
            Phase(0, NIGHT if place % 2 else DAY, lines, None)
            for place, lines in enumerate(self._lines, 1)
        ]
        played = []
        for one in play(
            Script(book, _numbered(roles), self._options, setting.seed, None, phases, 0, 0)
        ):
            played.append(one)
            if one.outcome.winner:
                break
        return Staged(roles, out, played)

    def _fill(self, cast: list[str]) -> list[str]:
        """With the roles that the rules demand, and enough bystanders for nobody to have won."""
        book = self._book
        if twice := [role for role in cast if book.roles[role].unique and cast.count(role) > 1]:
            raise Refusal("role-twice", role=twice[0])
        free = [role for role in self._quietest if not (role in cast and book.roles[role].unique)]
        refusals = []
        for count in range(3):
            for needed in combinations(free, count):
                spare = [r for r in free if not (r in needed and book.roles[r].unique)]
                if spare and not book.roles[spare[0]].unique:
                    spare = spare[:1] * _MOST_BYSTANDERS
                least = max(_LEAST_BYSTANDERS, book.ruleset.sizes[0] - len(cast) - count)
                for bystanders in range(least, max(least, _MOST_BYSTANDERS) + 1):
                    roles = [*cast, *needed, *spare[:bystanders]]
                    if (refusal := _objection(book, roles)) is None:
                        return roles
                    refusals.append(refusal)
                    if refusal.reason != "table-already-won":
                        break
        raise refusals[0]


def _objection(book: Rulebook, roles: list[str]) -> Refusal | None:
    try:
        engine.deal(book, roles, seed=0)
    except Refusal as refusal:
        return refusal
    return None


def _liveliness(role: Role) -> tuple[bool, bool, int, int]:
    """How likely a role is to touch a ruling without being sent a move."""
    reacts = any(holder.handlers for holder in (role, *role.traits)) or bool(role.teams)
    # A special role with neither moves nor hooks must work through a rule of the table.
    passive = role.unique and not role.moves
    return reacts or passive, role.unique, len(role.traits), len(role.moves)


def _numbered(roles: list[str]) -> Table:
    return Table([str(number) for number in range(1, len(roles) + 1)], roles)
