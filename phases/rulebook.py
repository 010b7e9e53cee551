"""A rule set together with all its roles, checked as it is put together."""

import inspect
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from phases.declare.holders import Holder, Mark, Role, Rule, Team
from phases.declare.moves import Move, Timing
from phases.declare.ruleset import Option, RuleSet
from phases.declare.scene import Scene
from phases.lots import Lots
from phases.refusal import Refusal
from phases.state import Seat, Window

_H = TypeVar("_H", bound=Holder)

# Names travel in button data, which holds 64 bytes.
_NAME = re.compile(r"[a-z][a-z0-9-]{0,19}")
_RESERVED_MOVES = {"vote", "abstain", "card"}


class DeclarationError(Exception):
    """A rule set or a role that is declared wrongly. The message names the mistake."""


class Rulebook:
    def __init__(self, ruleset: RuleSet, holders: Iterable[Holder]) -> None:
        found = set(holders)
        for role in [holder for holder in found if isinstance(holder, Role)]:
            found.update(role.holders)
        # By name, so that no ruling depends on the order in which modules were imported.
        self.holders = sorted(found, key=lambda holder: (holder.kind, holder.name))
        self.ruleset = ruleset
        self.name = ruleset.name
        self.roles = self._by_name(Role)
        self.teams = self._by_name(Team)
        self.marks = self._by_name(Mark)
        self.rules = list(self._by_name(Rule).values())
        self.moves = {move.key: move for holder in self.holders for move in holder.moves}
        self.options: dict[str, Option] = {
            option.name: option for option in (*ruleset.options, *ruleset.table_options)
        }
        self.answered = {hook for holder in self.holders for hook in holder.handlers}
        self.silencing = {mark.name for mark in self.marks.values() if mark.silences}
        self.expiring: dict[type[Scene], list[Mark]] = {}
        for mark in self.marks.values():
            if mark.until:
                self.expiring.setdefault(mark.until, []).append(mark)
        self._check()

    def holders_of(self, seat: Seat, worn: str | None) -> list[Holder]:
        role = self.roles[seat.role]
        holders: list[Holder] = [role, *role.traits]
        if worn:
            holders.append(self.roles[worn])
        if seat.team:
            holders.append(self.teams[seat.team])
        if seat.marks:
            holders += [self.marks[name] for name in sorted(seat.marks)]
        return holders

    def moves_named(self, name: str) -> list[Move]:
        return [move for move in self.moves.values() if move.name == name]

    def line_up(self, size: int, lots: Lots) -> list[str]:
        return self.ruleset.line_up(size, list(self.roles.values()), lots)

    def check_table(self, roles: Sequence[str]) -> None:
        sizes = self.ruleset.sizes
        if len(roles) not in sizes:
            raise Refusal("table-size", count=len(roles), least=sizes[0], most=sizes[-1])
        for name, count in Counter(roles).items():
            if name not in self.roles:
                raise Refusal("unknown-role", typed=name)
            if count > 1 and self.roles[name].unique:
                raise Refusal("role-twice", role=name)
        if self.ruleset.check_table:
            self.ruleset.check_table([self.roles[name] for name in roles])

    def _by_name(self, kind: type[_H]) -> dict[str, _H]:
        named: dict[str, _H] = {}
        for holder in self.holders:
            if isinstance(holder, kind) and named.setdefault(holder.name, holder) is not holder:
                raise DeclarationError(f"{holder} is declared twice")
        return named

    def _check(self) -> None:
        windows = self.ruleset.windows
        in_order = [window for window in Window if window in windows and window is not Window.DAY]
        if list(windows) != in_order or not {Window.NIGHT, Window.DAWN} <= set(windows):
            raise DeclarationError("windows must be in order, and include night and dawn")
        for name in (self.name, *self.ruleset.camps):
            _check_name(name)
        for holder in self.holders:
            _check_name(holder.name)
            if isinstance(holder, Role) and holder.camp not in self.ruleset.camps:
                raise DeclarationError(
                    f"{holder} is of the camp {holder.camp!r}, which {self.name} does not have"
                )
            for hook, handlers in holder.handlers.items():
                if not (isinstance(hook, type) and issubclass(hook, Scene)):
                    raise DeclarationError(f"{holder} answers {hook!r}, which is not a hook")
                takes = ["hook"] if isinstance(holder, Rule) else ["hook", "seat"]
                for handler in handlers:
                    _check_signature(holder, handler.call, takes)
            for move in holder.moves:
                self._check_move(holder, move)

    def _check_move(self, holder: Holder, move: Move) -> None:
        _check_name(move.name)
        where = f"the move {move.name!r} of {holder}"
        if move.name in _RESERVED_MOVES or self.moves[move.key] is not move:
            raise DeclarationError(f"{where} has a name that is taken")
        windows = set(self.ruleset.windows)
        windows = windows - {Window.DAWN} if move.timing is Timing.AT_ITS_STEP else windows
        if move.timing is not Timing.AT_ITS_STEP:
            windows.add(Window.DAY)
        if move.window and move.window not in windows:
            raise DeclarationError(f"{where} cannot be sent in the {move.window} window")
        if move.effect is None and move.timing is not Timing.STANDING:
            raise DeclarationError(f"{where} decorates no function")
        takes = ["act", *(type(param).__name__.lower() for param in move.params)]
        for effect in filter(None, (move.effect, move.void_effect)):
            _check_signature(holder, effect, takes)


def _check_name(name: str) -> None:
    if not _NAME.fullmatch(name):
        raise DeclarationError(f"the name {name!r} must be 1 to 20 of a-z, 0-9 and '-'")


def _check_signature(holder: Holder, call: Callable[..., Any], takes: list[str]) -> None:
    try:
        inspect.signature(call).bind(*takes)
    except TypeError:
        raise DeclarationError(
            f"{call.__name__}() of {holder} must take ({', '.join(takes)})"
        ) from None
