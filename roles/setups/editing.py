"""Changes to a set-up that touch it in several places."""

from collections.abc import Iterable
from itertools import count
from typing import TypeVar

from roles.setups import limits
from roles.setups.fields import squeezed
from roles.setups.format import Setup

_V = TypeVar("_V")


def free_name(wanted: str, taken: Iterable[str]) -> str:
    """`wanted`, with a number after it if it is taken."""
    used = set(map(squeezed, taken))
    numbered = (f"{wanted[: limits.NAME - 3]}{number}" for number in count(2))
    if squeezed(wanted) not in used:
        return wanted
    return next(name for name in numbered if squeezed(name) not in used)


def rename_role(setup: Setup, old: str, new: str) -> None:
    """`old` may be the base's, whose place at the tables the new role then takes."""
    setup.roles = _rekeyed(setup.roles, old, new)
    setup.tables = [_rekeyed(table, old, new) for table in setup.tables]
    for role in setup.roles.values():
        if role.shows and role.shows.role == old:
            role.shows.role = new


def rename_team(setup: Setup, old: str, new: str) -> None:
    setup.teams = _rekeyed(setup.teams, old, new)
    for role in setup.roles.values():
        role.teams = [new if team == old else team for team in role.teams]


def rename_camp(setup: Setup, old: str, new: str) -> None:
    setup.camps = _rekeyed(setup.camps, old, new)
    setup.labels = _rekeyed(setup.labels, old, new)
    for role in setup.roles.values():
        role.camp = new if role.camp == old else role.camp
        role.wins = new if role.wins == old else role.wins
        if role.shows and role.shows.camp == old:
            role.shows.camp = new


def remove_role(setup: Setup, name: str) -> None:
    del setup.roles[name]
    for table in setup.tables:
        table.pop(name, None)
    for role in setup.roles.values():
        if role.shows and role.shows.role == name:
            role.shows.role = ""
            role.shows = role.shows if role.shows.camp else None


def remove_team(setup: Setup, name: str) -> None:
    del setup.teams[name]
    for role in setup.roles.values():
        role.teams = [team for team in role.teams if team != name]


def roles_naming(setup: Setup, camp: str) -> list[str]:
    """Those that are in this camp, win with it or show it."""
    return [
        name
        for name, role in setup.roles.items()
        if camp in (role.camp, role.wins, role.shows and role.shows.camp)
    ]


def _rekeyed(things: dict[str, _V], old: str, new: str) -> dict[str, _V]:
    return {new if name == old else name: thing for name, thing in things.items()}
