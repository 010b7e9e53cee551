"""Reading a role's or a team's `abilities` (S5)."""

from typing import Any, Literal, get_args, get_origin

import msgspec

from roles.abilities.catalogue import ABILITIES, ONLY_FOR_ROLES, keys_of
from roles.abilities.declaring import Ability
from roles.documents.errors import DocumentError
from roles.documents.nodes import Node, Scalar
from roles.setups import limits
from roles.setups.fields import Fields, listed, number, switch
from roles.setups.format import keys_in

_KEYS = keys_in(Ability)
CHOICES: dict[str, tuple[str, ...]] = {
    field.name: get_args(field.type)
    for field in msgspec.structs.fields(Ability)
    if get_origin(field.type) is Literal
}


def read_abilities(fields: Fields, node: Node, *, of_team: bool) -> list[tuple[int, Ability]]:
    """Each with its line."""
    written = listed(node, "abilities")
    fields.require_at_most(written, node, "abilities", limits.ABILITIES)
    found = []
    for one in written:
        with fields.noting():
            ability = _read_ability(fields, one)
            if of_team and ability.do in ONLY_FOR_ROLES:
                raise DocumentError(one.line, "setup-not-for-teams", typed=ability.do)
            found.append((one.line, ability))
    return found


def _read_ability(fields: Fields, node: Node) -> Ability:
    given = {"do": node} if isinstance(node, Scalar) else fields.keys(node, "abilities", _KEYS)
    if "do" not in given:
        raise DocumentError(node.line, "setup-missing-key", key="do")
    do = fields.choice(given.pop("do"), "do", list(ABILITIES), "ability")
    values: dict[str, Any] = {"do": do}
    for key, value in given.items():
        with fields.noting():
            if key not in keys_of(do):
                known = ", ".join(keys_of(do))
                raise DocumentError(value.line, "setup-not-its-key", key=key, typed=do, known=known)
            values[key] = _read_value(fields, key, value)
    ability = msgspec.convert(values, Ability)
    if ability.compulsory and (ability.by_day or ability.words or do == "autopsy"):
        raise DocumentError(given["compulsory"].line, "setup-cannot-be-drawn")
    return ability


def _read_value(fields: Fields, key: str, node: Node) -> object:
    if key == "name":
        return fields.name(node, key)
    if key in limits.LENGTHS:
        return fields.words(node, key)
    if key in limits.NUMBERS:
        return number(node, key)
    if key in CHOICES:
        return fields.choice(node, key, CHOICES[key])
    return switch(node, key)
