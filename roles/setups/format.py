"""A set-up as typed data. Its fields are the keys of the file."""

from collections.abc import Iterator
from typing import Any, get_args

import msgspec
import yaml
from msgspec import Struct, field

from phases.state import Value
from roles.abilities.declaring import Ability, Words
from roles.open.victory import Goal
from roles.setups import limits

OPEN = "open"
SURVIVES, EXILED = "survives", "exiled"
GOALS: tuple[Goal, ...] = get_args(Goal)

_ONE_LINE = 90


class Shows(Struct, omit_defaults=True, kw_only=True):
    camp: str = ""
    role: str = ""
    hidden: bool = False


class SetupRole(Struct, omit_defaults=True, kw_only=True):
    like: str = ""
    camp: str = ""
    label: Words = ""
    text: Words = ""
    teams: list[str] = []
    abilities: list[Ability] = []
    immune: bool | int = False
    shows: Shows | None = None
    weight: int = 1
    wins: str = ""


class SetupTeam(Struct, omit_defaults=True, kw_only=True):
    label: Words = ""
    abilities: list[Ability] = []


class Setup(Struct, omit_defaults=True, kw_only=True):
    title: Words = ""
    base: str = OPEN
    about: Words = ""
    secret: bool = False
    settings: dict[str, Value] = {}
    """The base's house rules as values; any other setting as the text that `/set` takes."""
    camps: dict[str, Goal] = {}
    labels: dict[str, Words] = {}
    teams: dict[str, SetupTeam] = {}
    roles: dict[str, SetupRole] = {}
    tables: list[dict[str, int]] = field(default_factory=list, name="table")

    def abilities(self) -> Iterator[Ability]:
        for role in self.roles.values():
            yield from role.abilities
        for team in self.teams.values():
            yield from team.abilities

    def has(self, do: str) -> bool:
        return any(ability.do == do for ability in self.abilities())

    @property
    def holds_nights(self) -> bool:
        """Every night waits for the director, so that a wait shows nothing (S8)."""
        return self.has("manual")

    @property
    def needs_director(self) -> bool:
        """One without a seat (S3, S8)."""
        return self.holds_nights or "manual" in self.camps.values()


def keys_in(kind: type[Struct]) -> tuple[str, ...]:
    """The keys that the file may give for this part of a set-up."""
    return kind.__struct_encode_fields__


def to_text(setup: Setup) -> str:
    """The canonical form, which games and hosts' lists keep. It is JSON, and so YAML too."""
    return msgspec.json.encode(setup).decode()


def from_text(text: str) -> Setup:
    """Nothing is checked again, so a stricter reader in a later release cannot lock a game out."""
    return msgspec.json.decode(text, type=Setup)


def is_too_big(setup: Setup) -> bool:
    """Would its file be refused? Laying one out is slow, so the canonical text is tried first."""
    return len(to_text(setup)) > limits.CHARACTERS and len(to_yaml(setup)) > limits.CHARACTERS


def cards_of(table: dict[str, int]) -> list[str]:
    return [role for role, count in table.items() for _ in range(count)]


def to_yaml(setup: Setup) -> str:
    """A file for the host to keep and edit, with a line for each role."""
    data = msgspec.to_builtins(setup)
    for holder in (*data.get("teams", {}).values(), *data.get("roles", {}).values()):
        if "abilities" in holder:
            listed = holder["abilities"]
            holder["abilities"] = [one["do"] if len(one) == 1 else one for one in listed]
    if len(setup.tables) == 1:
        data["table"] = setup.tables[0]
    root = yaml.representer.SafeRepresenter(sort_keys=False).represent_data(data)
    _lay_out(root)
    text: str = yaml.serialize(root, allow_unicode=True, width=10**6)
    # Indentation must not take it past what can be read back.
    return text if len(text) <= limits.CHARACTERS else min(text, to_text(setup), key=len)


def _lay_out(node: Any, depth: int = 0) -> int:
    """What is short goes on one line. Gives the node's length."""
    if isinstance(node, yaml.ScalarNode):
        node.style = _style_of(node)
        return len(node.value) + 2 + (_ONE_LINE if "\n" in node.value else 0)
    is_mapping = isinstance(node, yaml.MappingNode)
    parts = [part for pair in node.value for part in pair] if is_mapping else node.value
    length = 2 + sum(_lay_out(part, depth + 1) for part in parts)
    holds_only_text = all(isinstance(part, yaml.ScalarNode) for part in parts)
    node.flow_style = length <= _ONE_LINE and (depth > 1 or (depth == 1 and holds_only_text))
    return length


def _style_of(node: yaml.ScalarNode) -> str | None:
    if "\n" in node.value:
        return "|"
    # Unquoted, these would be read as no text at all, and as quotes around a text.
    is_misread = node.value.lower() == "null" or node.value.startswith(("“", "‘"))
    return "'" if is_misread and node.tag.endswith(":str") else None
