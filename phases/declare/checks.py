"""Mistakes in declarations, found as a rulebook is put together, and so never in mid-game."""

from __future__ import annotations

import inspect
import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from phases.declare.holders import Holder, Mark, Role, Rule
from phases.declare.moves import Move, Timing
from phases.declare.scene import Scene
from phases.state import Window

if TYPE_CHECKING:
    from phases.rulebook import Rulebook

# Names travel in button data, which holds 64 bytes.
_NAME = re.compile(r"[a-z][a-z0-9-]{0,19}")
_RESERVED_MOVES = {"vote", "abstain", "card"}


class DeclarationError(Exception):
    """A rule set or a role that is declared wrongly. The message names the mistake."""


def check(book: Rulebook) -> None:
    _check_round(book)
    # A set-up's names are the host's own words, and are checked where it is read.
    if not book.setup:
        declared = [one.name for one in book.holders] + [one.name for one in book.moves.values()]
        for name in (book.name, *book.ruleset.results, *book.phases, *declared):
            if not _NAME.fullmatch(name):
                raise DeclarationError(f"the name {name!r} must be 1 to 20 of a-z, 0-9 and '-'")
    for holder in book.holders:
        _check_holder(book, holder)
        for move in holder.moves:
            _check_move(book, holder, move)


def _check_round(book: Rulebook) -> None:
    round_, order = book.round, [*list(Window)[1:], Window.DAY]
    windows = [phase.window for phase in round_.each]
    in_order = windows == sorted(windows, key=order.index) and windows.count(Window.DAWN) == 1
    if not (in_order and Window.NIGHT in windows and Window.DAY in windows):
        raise DeclarationError("windows must be in order, and include night and dawn")
    for phase in (*round_.each, *round_.first, *round_.added):
        if phase.when() != book.phases[phase.name]:
            raise DeclarationError(f"the phase {phase.name!r} is declared twice")
        for option, value in phase.needs:
            if option not in book.options or not book.options[option].allows(value):
                raise DeclarationError(f"the phase {phase.name!r} needs an unknown house rule")


def _check_holder(book: Rulebook, holder: Holder) -> None:
    if isinstance(holder, Role) and holder.camp not in book.ruleset.camps:
        raise DeclarationError(
            f"{holder} is of the camp {holder.camp!r}, which {book.name} does not have"
        )
    if isinstance(holder, Mark) and (holder.no_ballot or holder.no_voice) and not holder.public:
        raise DeclarationError(f"{holder} must be public, since the table sees what it does")
    for hook, handlers in holder.handlers.items():
        if not (isinstance(hook, type) and issubclass(hook, Scene)):
            raise DeclarationError(f"{holder} answers {hook!r}, which is not a hook")
        takes = ["hook"] if isinstance(holder, Rule) else ["hook", "seat"]
        for handler in handlers:
            _check_signature(holder, handler.call, takes)


def _check_move(book: Rulebook, holder: Holder, move: Move) -> None:
    where = f"the move {move.name!r} of {holder}"
    if move.name in _RESERVED_MOVES or book.moves[move.key] is not move:
        raise DeclarationError(f"{where} has a name that is taken")
    windows = {phase.window for phase in book.phases.values() if move.phase in (None, phase.name)}
    if move.timing is Timing.AT_ITS_STEP:
        windows -= {Window.DAWN, Window.DAY}
    if move.window and move.window not in windows:
        raise DeclarationError(f"{where} cannot be sent in the {move.phase or move.window} window")
    if move.effect is None and move.timing is not Timing.STANDING:
        raise DeclarationError(f"{where} decorates no function")
    takes = ["act", *(type(param).__name__.lower() for param in move.params)]
    for effect in filter(None, (move.effect, move.void_effect)):
        _check_signature(holder, effect, takes)


def _check_signature(holder: Holder, call: Callable[..., Any], takes: list[str]) -> None:
    try:
        inspect.signature(call).bind(*takes)
    except TypeError:
        raise DeclarationError(
            f"{call.__name__}() of {holder} must take ({', '.join(takes)})"
        ) from None
