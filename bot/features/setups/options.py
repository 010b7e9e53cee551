"""The keys whose values are picked with buttons: what each can be, and what picking does."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any

from bot.features.setups.buttons import Spot
from bot.features.setups.draft import Draft
from bot.text.setup_rules import value_in_words
from phases import Refusal
from roles.abilities.catalogue import ABILITIES, ONLY_FOR_ROLES, keys_of
from roles.abilities.declaring import Ability
from roles.setups import limits
from roles.setups.editing import free_name
from roles.setups.format import EXILED, GOALS, SURVIVES, SetupRole, Shows
from roles.setups.reading_abilities import CHOICES

_COUNTS = (1, 2, 3, 4, 5)
_AIMLESS = ("autopsy", "confirm")


@dataclass
class Options:
    choices: list[tuple[Any, str]]
    """Each value with its label."""
    current: Collection[Any]
    choose: Callable[[Any], None]
    takes_several: bool = False

    def is_chosen(self, value: object) -> bool:
        # To Python, `True` and 1 are the same.
        return any((type(one), one) == (type(value), value) for one in self.current)


def options_of(draft: Draft, spot: Spot, key: str) -> Options:
    match spot.part, key:
        case "setup", "secret":
            return _attribute(draft.setup, "secret", _switch(draft))
        case "rule", "value":
            return _house_rule(draft, draft.name_at(spot))
        case "camp", "goal" if (camp := draft.name_at(spot)) in draft.setup.camps:
            goals = _worded(draft, key, GOALS)
            camps = draft.setup.camps
            return Options(goals, [camps[camp]], partial(camps.__setitem__, camp))
        case "role" | "team", _ if spot.ability is not None:
            return _of_ability(draft, draft.ability_at(spot), key)
        case "role" | "team", "ability":
            usable = [one for one in ABILITIES if spot.part == "role" or one not in ONLY_FOR_ROLES]
            choices = [(one, draft.say(f"ability-{one}")) for one in usable]
            return Options(choices, (), partial(_add_ability, draft, spot))
        case "role", _:
            return _of_role(draft, draft.role_at(spot), key)
    raise Refusal("stale")


def limits_of(ability: Ability) -> list[str]:
    """The keys that would make a difference to this ability."""
    idle = {"name", "label", "text"}
    if ability.do in _AIMLESS or not ability.targets:
        idle |= {"self", "repeat", "unseen"}
    if ability.by_day:
        idle.add("unseen")
    if ability.by_day or ability.words or ability.do == "autopsy":
        idle.add("compulsory")
    if ability.do == "confirm":
        idle.add("uses")
    return [key for key in keys_of(ability.do) if key not in idle]


def _of_ability(draft: Draft, ability: Ability, key: str) -> Options:
    if key not in limits_of(ability):
        raise Refusal("stale")
    if key in CHOICES:
        choices = _worded(draft, key, CHOICES[key])
    elif key == "uses":
        choices = [(None, draft.say("setup-unlimited")), *_numbers(_COUNTS)]
    elif key == "targets":
        choices = _numbers(_every(key))
    else:
        choices = _switch(draft)
    field = "itself" if key == "self" else key

    def choose(value: object) -> None:
        setattr(ability, field, value)
        ability.compulsory &= "compulsory" in limits_of(ability)

    return Options(choices, [getattr(ability, field)], choose)


def _of_role(draft: Draft, role: SetupRole, key: str) -> Options:
    say, shows = draft.say, role.shows or Shows()
    camps = [(camp, say.word(camp)) for camp in draft.camp_names]
    truth = ("", say("setups-shows-truth"))
    match key:
        case "camp" if not role.like:
            return Options(camps, [role.camp], partial(_move_to_camp, draft, role))
        case "teams":
            open_to_it = [name for name, team in draft.base.teams.items() if not team.lasting]
            teams = [(one, say(f"team-{one}")) for one in (*open_to_it, *draft.setup.teams)]
            return Options(teams, role.teams, partial(_join_or_leave, role), takes_several=True)
        case "immune":
            counts = [(count, say("setups-immune-count", count=count)) for count in _COUNTS[:3]]
            always = (True, say("setups-immune-always"))
            return _attribute(role, key, [(False, say("setup-off")), *counts, always])
        case "weight":
            return _attribute(role, key, _numbers(_every(key)))
        case "wins":
            goals = _worded(draft, key, (SURVIVES, EXILED))
            others = [(camp, say("setups-wins-with", camp=label)) for camp, label in camps]
            return _attribute(role, key, [("", say("setups-wins-usual")), *goals, *others])
        case "shows-camp":
            return Options([truth, *camps], [shows.camp], partial(_show, role, "camp"))
        case "shows-role":
            roles = [(name, say.role(name)) for name in draft.role_names]
            return Options([truth, *roles], [shows.role], partial(_show, role, "role"))
        case "hidden" if role.shows:
            return _attribute(role.shows, key, _switch(draft))
    raise Refusal("stale")


def _house_rule(draft: Draft, name: str) -> Options:
    option, settings = draft.base.options[name], draft.setup.settings
    choices = [(one, value_in_words(draft.say, name, one)) for one in option.values]
    current = settings.get(name, option.default)
    return Options(choices, [current], partial(settings.__setitem__, name))


def _add_ability(draft: Draft, spot: Spot, do: str) -> None:
    abilities = draft.holder_at(spot).abilities
    if len(abilities) >= limits.ABILITIES:
        raise Refusal("setup-full", most=limits.ABILITIES)
    abilities.append(ability := Ability(do=do))
    # One player's moves must be told apart, his teams' among them.
    name = draft.name_at(spot)
    held = draft.book.roles[name].holders if spot.part == "role" else [draft.book.teams[name]]
    ability.name = free_name(do, (move.name for holder in held for move in holder.moves))
    if ability.name == do:
        ability.name = ""
    else:
        ability.label = f"{draft.say(f'ability-{do}')} {ability.name.removeprefix(do)}"


def _move_to_camp(draft: Draft, role: SetupRole, camp: str) -> None:
    """It changes teams too: a new wolf who did not know the pack would be a slip."""
    leaving = _teams_of_camp(draft, role, role.camp)
    kept = [team for team in role.teams if team not in leaving]
    role.camp, role.teams = camp, list(dict.fromkeys(kept + _teams_of_camp(draft, role, camp)))


def _teams_of_camp(draft: Draft, role: SetupRole, camp: str) -> list[str]:
    """Those that all its other roles are in."""
    others = [name for name in draft.roles_in_use if draft.setup.roles.get(name) is not role]
    members = [one for one in map(draft.book.roles.__getitem__, others) if one.camp == camp]
    return [
        name
        for name, team in draft.book.teams.items()
        if members and not team.lasting and all(team in one.holders for one in members)
    ]


def _join_or_leave(role: SetupRole, team: str) -> None:
    if team in role.teams:
        role.teams.remove(team)
    else:
        role.teams.append(team)


def _show(role: SetupRole, what: str, value: str) -> None:
    shows = role.shows or Shows()
    setattr(shows, what, value)
    role.shows = shows if shows.camp or shows.role else None


def _attribute(owner: object, name: str, choices: list[tuple[Any, str]]) -> Options:
    return Options(choices, [getattr(owner, name)], partial(setattr, owner, name))


def _switch(draft: Draft) -> list[tuple[Any, str]]:
    return [(False, draft.say("setup-off")), (True, draft.say("setup-on"))]


def _worded(draft: Draft, key: str, values: Iterable[str]) -> list[tuple[Any, str]]:
    return [(value, draft.say(f"setups-key-{key}.{value}")) for value in values]


def _numbers(values: Iterable[int]) -> list[tuple[Any, str]]:
    return [(value, str(value)) for value in values]


def _every(key: str) -> range:
    least, most = limits.NUMBERS[key]
    return range(least, most + 1)
