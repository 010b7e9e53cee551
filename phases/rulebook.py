"""A rule set together with all its roles: everything that the engine looks up."""

import re
from base64 import urlsafe_b64encode
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from hashlib import blake2b
from itertools import takewhile
from typing import TypeVar

from phases.declare.checks import DeclarationError, check
from phases.declare.holders import Holder, Mark, Role, Rule, Team, team_name
from phases.declare.moves import Move
from phases.declare.phase import Phase, played
from phases.declare.ruleset import Option, RuleSet
from phases.declare.scene import Scene
from phases.lots import Lots
from phases.refusal import Refusal
from phases.round.usual import usual_round
from phases.state import Event, Game, Seat, Value, Window

_H = TypeVar("_H", bound=Holder)
_OWN_CODE = re.compile(r"[a-z][a-z0-9.-]{0,19}")


class Rulebook:
    def __init__(self, ruleset: RuleSet, holders: Iterable[Holder], setup: str = "") -> None:
        """`setup` is the data that it was built from, if any. Each game keeps a copy."""
        found = _with_all_they_bring(holders)
        # By name, so that no ruling depends on the order in which modules were imported.
        self.holders = sorted(found, key=lambda holder: (holder.kind, holder.name))
        self.ruleset = ruleset
        self.name = ruleset.name
        self.setup = setup
        self.roles = self._by_name(Role)
        self.teams = self._by_name(Team)
        self.marks = self._by_name(Mark)
        self.rules = list(self._by_name(Rule).values())
        self.moves = {move.key: move for holder in self.holders for move in holder.moves}
        self.options: dict[str, Option] = {}
        for option in (*ruleset.options, *ruleset.table_options):
            self.options.setdefault(option.name, option)
        self.round = round_ = ruleset.round or usual_round(ruleset)
        self.phases = {one.name: one.when() for one in (*round_.first, *round_.each, *round_.added)}
        night = [phase for phase in round_.each if phase.window is not Window.DAY]
        self.windows = tuple(dict.fromkeys(phase.window for phase in night))
        """Those of a night, under any house rules."""
        self.place_in_night = {phase.name: place for place, phase in enumerate(night, 1)}
        self.answered = {hook for holder in self.holders for hook in holder.handlers}
        self.silencing = {mark.name for mark in self.marks.values() if mark.silences}
        self.settable_marks = [mark for mark in self.marks.values() if mark.debuff or mark.public]
        """Those that the director can give and take."""
        self.ballotless = {mark.name for mark in self.marks.values() if mark.no_ballot}
        self.voiceless = {mark.name for mark in self.marks.values() if mark.no_voice}
        self.expiring: dict[type[Scene], list[Mark]] = {}
        for mark in self.marks.values():
            if mark.until:
                self.expiring.setdefault(mark.until, []).append(mark)
        check(self)

    # Seats and moves

    def holders_of(self, seat: Seat, worn: str | None) -> list[Holder]:
        role = self.roles[seat.role]
        holders: list[Holder] = [role, *role.traits]
        if seat.variant:
            holders += [self.roles[seat.variant], *self.roles[seat.variant].traits]
        if worn:
            holders.append(self.roles[worn])
        for name in seat.teams:
            if (team := self.teams[team_name(name)]) not in holders:
                holders.append(team)
        for name in sorted(seat.marks) if seat.marks else ():
            holders.append(self.marks[name])
        return holders

    def moves_named(self, name: str) -> list[Move]:
        return [move for move in self.moves.values() if move.name == name]

    # Names in button data, which holds 64 bytes

    @staticmethod
    def code(name: str) -> str:
        """At most 20 ASCII characters. It tells nothing of the other names of a secret set-up."""
        if _OWN_CODE.fullmatch(name):
            return name
        return "~" + urlsafe_b64encode(blake2b(name.encode(), digest_size=6).digest()).decode()

    def name_of(self, code: str) -> str:
        """Of a camp, role, team or move. Anything else is given back as it is."""
        return self._coded.get(code, code)

    @cached_property
    def _coded(self) -> dict[str, str]:
        moves = (move.name for move in self.moves.values())
        names = (*self.ruleset.camps, *self.roles, *self.teams, *moves)
        return {self.code(name): name for name in names}

    # The round

    def phase_of(self, when: Game | Event) -> Phase:
        """A game's open phase, or the one in which an event happened."""
        return self.phases.get(when.phase) or self.phase_at(when.day, when.window, when.phase)

    def phase_at(self, day: int, window: Window, name: str = "") -> Phase:
        """With no name, the usual phase of that time."""
        opening = self.ruleset.opening if window is Window.DAY and not day else ""
        return self.phases.get(name or opening or window) or self.round.each[-1]

    def night_windows(self, options: Mapping[str, Value]) -> tuple[Window, ...]:
        windows = {phase.window for phase in played(self.round.each, options)}
        return tuple(window for window in self.windows if window in windows)

    def day_number(self, day: int, options: Mapping[str, Value]) -> int:
        """As people count. `day` counts nights, so it is one short where day 1 precedes night 1."""
        first = played(self.round.first, options)
        before_night = takewhile(lambda phase: phase.window is Window.DAY, first)
        return day + any(phase.whole_day and phase.exiles for phase in before_night)

    # Tables

    def line_up(self, size: int, lots: Lots) -> list[str]:
        return self.ruleset.line_up(size, list(self.roles.values()), lots)

    def deal(self, table: Sequence[str], lots: Lots) -> tuple[list[str], list[str] | None]:
        """A table's cards as roles in seat order, and the hand that is set aside."""
        seated, hand = list(table), None
        if self.ruleset.set_aside:
            hand = self.ruleset.set_aside([self._role(name) for name in table], lots)
            for name in hand:
                seated.remove(name)
        return lots.shuffled(seated, "roles"), hand or None

    def seats_at(self, table: Sequence[str]) -> int:
        return len(self.deal(table, Lots(0))[0])

    def check_table(self, table: Sequence[str]) -> None:
        self.check_seats(self.deal(table, Lots(0))[0])
        self._check_repeats(table)

    def check_seats(self, roles: Sequence[str]) -> None:
        sizes = self.ruleset.sizes
        if len(roles) not in sizes:
            raise Refusal("table-size", count=len(roles), least=sizes[0], most=sizes[-1])
        self._check_repeats(roles)
        if self.ruleset.check_table:
            self.ruleset.check_table([self.roles[name].in_the_rules for name in roles])

    def _check_repeats(self, roles: Sequence[str]) -> None:
        for role, count in Counter(self._role(name).in_the_rules for name in roles).items():
            if count > 1 and role.unique:
                raise Refusal("role-twice", role=role.name)

    def _role(self, name: str) -> Role:
        if name not in self.roles:
            raise Refusal("unknown-role", typed=name)
        return self.roles[name]

    def _by_name(self, kind: type[_H]) -> dict[str, _H]:
        named: dict[str, _H] = {}
        for holder in self.holders:
            if isinstance(holder, kind) and named.setdefault(holder.name, holder) is not holder:
                raise DeclarationError(f"{holder} is declared twice")
        return named


def _with_all_they_bring(holders: Iterable[Holder]) -> set[Holder]:
    found: set[Holder] = set()
    waiting = list(holders)
    while waiting:
        if (holder := waiting.pop()) not in found:
            found.add(holder)
            waiting += [*holder.brought, *(holder.holders if isinstance(holder, Role) else ())]
    return found
