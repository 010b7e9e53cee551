"""Reading a set-up's `teams` and `roles`."""

from collections.abc import Iterable

from phases.declare.holders import Holder
from phases.rulebook import Rulebook
from roles.abilities.catalogue import teams_made_by
from roles.abilities.declaring import Ability
from roles.documents import shapes
from roles.documents.errors import DocumentError
from roles.documents.folding import fold
from roles.documents.nodes import Node, Scalar
from roles.setups import limits
from roles.setups.fields import WORD, Fields, listed, number, squeezed, switch
from roles.setups.format import EXILED, SURVIVES, Setup, SetupRole, SetupTeam, Shows, keys_in
from roles.setups.reading_abilities import read_abilities

# `hidden` may stand beside `shows`, as well as in it.
ROLE_KEYS = (*keys_in(SetupRole), "hidden")


class CastReader:
    """Fills in a set-up whose base and camps have been read."""

    def __init__(self, fields: Fields, setup: Setup, base: Rulebook) -> None:
        self._fields, self._setup, self._base = fields, setup, base

    def read(self, teams: Node, roles: Node) -> None:
        fields, setup, base = self._fields, self._setup, self._base
        named_teams = fields.named(teams, "teams", limits.TEAMS)
        named_roles = fields.named(roles, "roles", limits.ROLES)
        # A role may name one that is written after it.
        setup.teams = {name: SetupTeam() for name in named_teams}
        setup.roles = {name: SetupRole() for name in named_roles}
        for name, (_, node) in named_teams.items():
            with fields.noting():
                self._read_team(setup.teams[name], node)
        for name, (typed, node) in named_roles.items():
            with fields.noting():
                _require_free(typed, base.roles)
                self._read_role(setup.roles[name], typed, node)
        for typed, _ in named_teams.values():
            with fields.noting():
                _require_free(typed, [*base.teams, *teams_made_by(setup.abilities())])

    def _read_team(self, team: SetupTeam, node: Node) -> None:
        given = self._fields.keys(node, "teams", keys_in(SetupTeam))
        if "label" in given:
            team.label = self._fields.words(given["label"], "label")
        if "abilities" in given:
            lined = read_abilities(self._fields, given["abilities"], of_team=True)
            team.abilities = [ability for _, ability in lined]
            self._require_different([], _move_names(lined))

    def _read_role(self, role: SetupRole, name: Scalar, node: Node) -> None:
        errors_before = len(self._fields.errors)
        given = self._fields.keys(node, name.text, ROLE_KEYS)
        if not ({"like", "camp"} & given.keys()) and len(self._fields.errors) == errors_before:
            raise DocumentError(name.line, "setup-needs-camp", typed=name.text)
        if {"like", "camp"} <= given.keys():
            raise DocumentError(given["camp"].line, "setup-like-and-camp", typed=name.text)
        lined: list[tuple[int, Ability]] = []
        for key in [key for key in ROLE_KEYS if key in given]:
            with self._fields.noting():
                if key == "abilities":
                    lined = read_abilities(self._fields, given[key], of_team=False)
                    role.abilities = [ability for _, ability in lined]
                else:
                    self._read_key(role, key, given[key])
        self._check_moves(role, given.get("teams", name).line, lined)

    def _read_key(self, role: SetupRole, key: str, node: Node) -> None:
        fields, setup, base = self._fields, self._setup, self._base
        match key:
            case "like":
                if not base.roles:
                    raise DocumentError(node.line, "setup-nothing-to-be-like")
                role.like = fields.reference(node, "role", (), base.roles)
            case "camp":
                role.camp = self._camp(node)
            case "label":
                role.label = fields.words(node, key)
            case "text":
                role.text = fields.words(node, key)
            case "teams":
                open_to_it = [name for name, team in base.teams.items() if not team.lasting]
                teams = listed(node, key)
                named = (fields.reference(one, "team", setup.teams, open_to_it) for one in teams)
                role.teams = list(dict.fromkeys(named))
            case "immune" if fold(shapes.scalar(node, key).text).lstrip("-").isdecimal():
                role.immune = number(node, key) or False
            case "immune":
                role.immune = switch(node, key)
            case "shows":
                role.shows = self._read_shows(node)
            case "hidden" if role.shows:
                role.shows.hidden = switch(node, key)
            case "hidden":
                raise DocumentError(node.line, "setup-missing-key", key="shows")
            case "weight":
                role.weight = number(node, key)
            case "wins":
                role.wins = self._read_goal(shapes.scalar(node, key))

    def _camp(self, node: Node) -> str:
        return self._fields.reference(node, "camp", self._setup.camps, self._base.ruleset.camps)

    def _read_shows(self, node: Node) -> Shows:
        given, shows = self._fields.keys(node, "shows", keys_in(Shows)), Shows()
        if "camp" in given:
            shows.camp = self._camp(given["camp"])
        if "role" in given:
            roles = self._setup.roles, self._base.roles
            shows.role = self._fields.reference(given["role"], "role", *roles)
        if not (shows.camp or shows.role):
            raise DocumentError(node.line, "setup-shows-nothing")
        shows.hidden = "hidden" in given and switch(given["hidden"], "hidden")
        return shows

    def _read_goal(self, typed: Scalar) -> str:
        fields, goals = self._fields, (SURVIVES, EXILED)
        if typed.text not in self._setup.camps and (
            goal := fields.vocabulary.find(fields.base, WORD, goals, typed.text)
        ):
            return goal
        return fields.reference(
            typed, "camp", [*self._setup.camps, *goals], self._base.ruleset.camps
        )

    def _check_moves(self, role: SetupRole, line: int, lined: list[tuple[int, Ability]]) -> None:
        """`line` is that of its teams."""
        base = self._base
        inherited = base.roles[role.like].holders if role.like else []
        of_teams = []
        for team in role.teams:
            if team in self._setup.teams:
                of_teams += [one.move_name for one in self._setup.teams[team].abilities]
            elif base.teams[team] not in inherited:
                of_teams += {move.name for move in base.teams[team].moves}
        # A team's own repeats have been reported with the team.
        if len(role.teams) == 1:
            of_teams = list(dict.fromkeys(of_teams))
        self._require_different(inherited, [(line, name) for name in of_teams] + _move_names(lined))

    def _require_different(self, inherited: list[Holder], moves: list[tuple[int, str]]) -> None:
        """Any seat may come to hold the moves of the base's rules and marks, such as `heir`."""
        holders = [*inherited, *self._base.rules, *self._base.marks.values()]
        taken = {squeezed(move.name) for holder in holders for move in holder.moves}
        for line, name in moves:
            if squeezed(name) in taken:
                raise DocumentError(line, "setup-move-twice", typed=name)
            taken.add(squeezed(name))


def _move_names(lined: list[tuple[int, Ability]]) -> list[tuple[int, str]]:
    return [(line, ability.move_name) for line, ability in lined]


def _require_free(name: Scalar, taken: Iterable[str]) -> None:
    if squeezed(name.text) in map(squeezed, taken):
        raise DocumentError(name.line, "setup-name-taken", typed=name.text)
