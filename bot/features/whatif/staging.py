"""The table on which a draft can be played, found by trying, since no role is known here."""

import copy
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations

from bot.features.whatif.draft import Draft
from bot.features.whatif.playing import Staged, play
from bot.script.lexicon import Lexicon, SeatList
from bot.script.lines import LineReader
from bot.script.script import Phase, Script
from phases import Lots, Missing, Refusal, Role, engine
from phases.commands import Send
from phases.state import Value
from roles.documents.errors import DocumentError
from roles.documents.nodes import Scalar

_LEAST_BYSTANDERS, _MOST_BYSTANDERS = 2, 14
_MOST_CHANGES, _SEEDS = 3, 24
# These may be the made-up table's fault, and then hide what is really wrong with a line.
_LACKS_THE_MOVE = ("no-such-skill", "not-ready", "game-over")
_LACKS_SEATS = ("table-already-won", "table-needs-role", "table-needs-camp")


@dataclass(frozen=True)
class _Extras:
    """What a table has beyond the draft's seats and its bystanders."""

    living: tuple[str, ...] = ()
    out: tuple[str, ...] = ()
    seed: int = 0


def stage(lexicon: Lexicon, draft: Draft, options: dict[str, Value]) -> Staged:
    """While a line is refused, try one more seat, one seat out, or other lots, to allow it."""
    builder, extras = _TableBuilder(lexicon, draft, options), _Extras()
    best = builder.play(extras)
    for _ in range(_MOST_CHANGES):
        for other in builder.variations(extras, best):
            try:
                staged = builder.play(other)
            except (Refusal, DocumentError):
                continue
            if _is_better(staged, best):
                best, extras = staged, other
                break
        else:
            break
    return best


def _is_better(staged: Staged, best: Staged) -> bool:
    """Fewer lines fail; or a win on too small a table had kept a parting shot from falling."""
    if _failures(staged) != _failures(best):
        return _failures(staged) < _failures(best)
    return best.over and not _failures(best) and len(_outs(staged)) > len(_outs(best))


def _failures(staged: Staged) -> int:
    refused = sum(1 + (one.reason in _LACKS_THE_MOVE) for one in staged.refusals)
    return refused + 2 * staged.unplayed


def _outs(staged: Staged) -> list[int]:
    return [seat for report in staged.phases for seat in report.out]


class _TableBuilder:
    def __init__(self, lexicon: Lexicon, draft: Draft, options: dict[str, Value]) -> None:
        # Without this hook no move is drawn by lot: nobody acts unless the question says so.
        book = self._book = copy.copy(lexicon.book)
        book.answered = lexicon.book.answered - {Missing}
        self._draft, self._options = draft, options
        reader = LineReader(lexicon, _numbered(draft.roles))
        self._phases = [
            Phase(0, draft.phase_at(place), [reader.read(Scalar(0, one)) for one in lines], None)
            for place, lines in enumerate(draft.phases)
        ]
        sent = [line.command for phase in self._phases for line in phase.lines]
        words = [arg for command in sent if isinstance(command, Send) for arg in command.args]
        self._named = [role for role in book.roles if role in words]
        ranked = sorted(
            book.roles.values(),
            key=lambda one: (one.unique and one.name in words, _liveliness(one)),
        )
        self._quietest = [role.name for role in ranked]

    def variations(self, extras: _Extras, staged: Staged) -> Iterator[_Extras]:
        if staged.over:
            yield replace(extras, living=(*extras.living, *self._stand_ins(staged)))
        if not _failures(staged):
            return
        for role in self._quietest:
            yield replace(extras, living=(*extras.living, role))
        for role in self._quietest:
            yield replace(extras, out=(*extras.out, role))
        for seed in range(1, _SEEDS):
            yield replace(extras, seed=seed)

    def play(self, extras: _Extras) -> Staged:
        cast = [*self._draft.roles, *extras.living, *extras.out]
        roles = self._fill(cast)
        table, cards = _numbered(roles), self._spare_cards(roles)
        script = Script(self._book, table, self._options, extras.seed, cards, self._phases, 0, 0)
        return play(script, list(range(len(cast) - len(extras.out) + 1, len(cast) + 1)))

    def _stand_ins(self, staged: Staged) -> list[str]:
        """For each seat that went out, another of its camp and as far as possible of its kind."""
        roles, added = self._book.roles, list[str]()
        for gone in (roles[staged.roles[seat - 1]] for seat in _outs(staged)):
            mates = [
                one for one in self._free(staged.roles + added) if roles[one].camp == gone.camp
            ]
            added += sorted(mates, key=lambda one: len({*gone.traits} - {*roles[one].traits}))[:1]
        return added

    def _free(self, seated: list[str]) -> list[str]:
        roles = self._book.roles
        taken = {roles[name].in_the_rules for name in seated if roles[name].unique}
        return [name for name in self._quietest if roles[name].in_the_rules not in taken]

    def _fill(self, cast: list[str]) -> list[str]:
        """With the roles that the rules demand, and enough bystanders for nobody to have won."""
        book, refusals = self._book, []
        if twice := [role for role in cast if book.roles[role].unique and cast.count(role) > 1]:
            raise Refusal("role-twice", role=twice[0])
        plain_first = sorted(self._free(cast), key=lambda role: book.roles[role].unique)
        for count in range(3):
            for needed in combinations(plain_first, count):
                spare = self._free([*cast, *needed])
                if spare and not book.roles[spare[0]].unique:
                    spare = spare[:1] * _MOST_BYSTANDERS
                least = max(_LEAST_BYSTANDERS, book.ruleset.sizes[0] - len(cast) - count)
                for bystanders in range(least, max(least, _MOST_BYSTANDERS) + 1):
                    roles = [*cast, *needed, *spare[:bystanders]]
                    if (refusal := self._objection(roles)) is None:
                        return roles
                    refusals.append(refusal)
                    if refusal.reason != "table-already-won":
                        break
        # More seats would have mended the others, so they are not why it cannot be played.
        raise min(refusals, key=lambda refusal: refusal.reason in _LACKS_SEATS)

    def _spare_cards(self, roles: list[str]) -> list[str] | None:
        """Where the rules set some aside: the roles that the question names, then bystanders."""
        book = self._book
        if book.ruleset.set_aside is None:
            return None
        bystanders = self._quietest[:1] * _MOST_BYSTANDERS
        _, hand = book.deal(roles + bystanders, Lots(0))
        return [*self._named, *bystanders][: len(hand)] if hand else None

    def _objection(self, roles: list[str]) -> Refusal | None:
        try:
            self._book.check_seats(roles)
            cards = self._spare_cards(roles)
            engine.deal(self._book, roles, seed=0, options=self._options, hand=cards)
        except Refusal as refusal:
            return refusal
        return None


def _liveliness(role: Role) -> tuple[bool, bool, int, int]:
    """How likely a role is to touch a ruling without being sent a move."""
    reacts = any(holder.handlers for holder in (role, *role.traits)) or bool(role.teams)
    # A special role with neither moves nor hooks must work through a rule of the table.
    passive = role.unique and not role.moves
    return reacts or passive, role.unique, len(role.traits), len(role.moves)


def _numbered(roles: list[str]) -> SeatList:
    return SeatList([str(number) for number in range(1, len(roles) + 1)], roles)
