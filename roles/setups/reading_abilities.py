"""Reading a role's or a team's `abilities` (S5)."""

from typing import Any, get_args

import msgspec

from roles.abilities.catalogue import ABILITIES, ONLY_FOR_ROLES, keys_of
from roles.abilities.declaring import Ability, Nights
from roles.abilities.manual import MOST_TARGETS
from roles.documents.errors import DocumentError
from roles.documents.nodes import Node, Scalar
from roles.setups import limits
from roles.setups.fields import Fields, listed, number, switch

_KEYS = [field.encode_name for field in msgspec.structs.fields(Ability)]
_CHOICES = {"at": ("night", "day"), "tells": ("camp", "role"), "nights": get_args(Nights)}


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
    match key:
        case "name":
            return fields.name(node, key)
        case "label":
            return fields.words(node, key, limits.LABEL, one_line=True)
        case "text":
            return fields.words(node, key, limits.TEXT)
        case "uses":
            return number(node, key, 1, limits.COUNT)
        case "targets":
            return number(node, key, 0, MOST_TARGETS)
        case "at" | "tells" | "nights":
            return fields.choice(node, key, _CHOICES[key])
    return switch(node, key)
