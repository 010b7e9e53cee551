"""Naming a role, a team, a camp or a move, whether it is new or renamed."""

from collections.abc import Iterable

from bot.features.setups.buttons import OptionsButton, PageButton, Spot
from bot.features.setups.draft import Draft
from phases import Refusal
from roles.abilities.lovers import LOVERS
from roles.documents.errors import DocumentError
from roles.documents.nodes import Scalar
from roles.setups import editing, limits
from roles.setups.fields import Fields, squeezed
from roles.setups.format import SetupRole, SetupTeam


def give_name(draft: Draft, spot: Spot, words: str) -> PageButton | OptionsButton:
    """Gives the page to show next."""
    if spot.ability is not None:
        _name_move(draft, spot, words)
        return spot.to(PageButton)
    old = None if spot.index is None else draft.name_at(spot)
    match spot.part:
        case "role":
            return _name_role(draft, old, words)
        case "team":
            return _name_team(draft, old, words)
        case "camp":
            return _name_camp(draft, old, words)
    raise Refusal("stale")


def _name_role(draft: Draft, old: str | None, words: str) -> PageButton | OptionsButton:
    setup = draft.setup
    _require_distinct(words, [draft.say.role(one) for one in draft.roles_in_use if one != old])
    taken = [one for one in draft.role_names if one != old or one in draft.base.roles]
    name, label = _name_and_label(draft, words, "role", taken)
    if old is not None:
        editing.rename_role(setup, old, name)
    if name not in setup.roles:
        _require_space(setup.roles, limits.ROLES)
        setup.roles[name] = SetupRole(like=old) if old else SetupRole(camp=draft.camp_names[0])
    setup.roles[name].label = label
    page = draft.page("role", draft.role_names.index(name))
    if old is not None:
        return page
    if len(setup.tables) == 1:
        setup.tables[0][name] = 1
    return page.to(OptionsButton, "camp")


def _name_team(draft: Draft, old: str | None, words: str) -> PageButton:
    setup, others = draft.setup, [one for one in draft.book.teams if one != old]
    _require_distinct(words, [draft.say(f"team-{one}") for one in others])
    name, label = _name_and_label(draft, words, "team", [*others, LOVERS.name])
    if old is None:
        _require_space(setup.teams, limits.TEAMS)
        setup.teams[name] = SetupTeam()
    else:
        editing.rename_team(setup, old, name)
    setup.teams[name].label = label
    return draft.page("team", list(setup.teams).index(name))


def _name_camp(draft: Draft, old: str | None, words: str) -> PageButton | OptionsButton:
    setup, others = draft.setup, [one for one in draft.camp_names if one != old]
    _require_distinct(words, map(draft.say.word, others))
    name, label = _name_and_label(draft, words, "camps", others)
    if old is None:
        _require_space(setup.camps, limits.CAMPS)
        setup.camps[name] = "outlast"
    elif old in setup.camps:
        editing.rename_camp(setup, old, name)
    else:
        name, label = old, words  # The base's rules go on knowing it by its own name.
    setup.labels.pop(name, None)
    if label:
        setup.labels[name] = label
    page = draft.page("camp", draft.camp_names.index(name))
    return page.to(OptionsButton, "goal") if old is None else page


def _name_move(draft: Draft, spot: Spot, words: str) -> None:
    ability = draft.ability_at(spot)
    others = [one.move_name for one in draft.holder_at(spot).abilities if one is not ability]
    _require_distinct(words, others)
    ability.name, ability.label = _name_and_label(draft, words, "name", others)


def _name_and_label(draft: Draft, words: str, key: str, taken: Iterable[str]) -> tuple[str, str]:
    """A host may call it anything. What cannot be a name becomes its label."""
    fields = Fields(draft.reader)
    try:
        usable = fields.name(Scalar(0, "-".join(words.split())), key)
    except DocumentError:
        usable = {"name": "move", "camps": "camp"}.get(key, key)
    name = editing.free_name(usable, taken)
    return name, "" if name == words else words


def _require_distinct(words: str, others: Iterable[str]) -> None:
    if squeezed(words) in map(squeezed, others):
        raise Refusal("setup-name-in-use", typed=words)


def _require_space(things: Iterable[str], most: int) -> None:
    if len(list(things)) >= most:
        raise Refusal("setup-full", most=most)
