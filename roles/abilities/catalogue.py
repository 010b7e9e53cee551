"""The abilities that a set-up can give, in the order of their steps (S6)."""

from collections.abc import Callable, Iterable

from roles.abilities import (
    autopsy,
    block,
    confirm,
    convert,
    greet,
    inspect,
    jail,
    kill,
    link,
    manual,
    protect,
    redirect,
    shield,
    shoot,
    silence,
    swap,
    track,
    watch,
)
from roles.abilities.declaring import Ability, Grant
from roles.abilities.lovers import LOVERS

ABILITIES: dict[str, Callable[[Grant], None]] = {
    module.__name__.rpartition(".")[2]: module.declare
    for module in (
        *(swap, block, jail, redirect, protect, shield, kill, convert, link),
        *(inspect, track, watch, greet, silence, autopsy, manual, shoot, confirm),
    )
}
ONLY_FOR_ROLES = ("shoot", "autopsy")
NOTICES = (
    *("checked", "tracked", "watched", "greeted", "buried", "converted", "loves", "silenced"),
    *("shot", "confirmed", "told", "last-words", "sheriff", "runoff"),
)
"""The kinds of notice that a script compares in any set-up, beside its base's."""

_OF_ALL = ("name", "label", "text", "self")
_OF_MOVES = ("uses", "nights", "repeat", "unseen", "compulsory")
_OF_ONE = {"kill": ("at",), "inspect": ("tells",), "manual": ("at", "targets", "words")}


def keys_of(do: str) -> tuple[str, ...]:
    """Those that it takes beside `do` (S5)."""
    return _OF_ALL if do == "shoot" else (*_OF_ALL, *_OF_MOVES, *_OF_ONE.get(do, ()))


def teams_made_by(abilities: Iterable[Ability]) -> list[str]:
    return [LOVERS.name] if any(ability.do == "link" for ability in abilities) else []
