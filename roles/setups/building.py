"""From a set-up to its rulebook."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from phases import Looked, Lots, Refusal, Role, RuleSet, Seat, Tally, Team, Victory
from phases.declare.holders import Holder
from phases.rulebook import Rulebook
from roles.abilities import immune
from roles.abilities.catalogue import ABILITIES
from roles.abilities.declaring import CLAUSE, Ability, Grant
from roles.abilities.kill import DAY_KILL
from roles.open.rules import open_ruleset
from roles.setups.format import EXILED, OPEN, SURVIVES, Setup, SetupRole, Shows, cards_of, to_text


def build(setup: Setup, base: Rulebook) -> Rulebook:
    """`setup` has been through the reader. Nothing of the base's is changed."""
    teams = {name: Team(name, clause="S5") for name in setup.teams}
    # One seat's moves act as they are written, its role's before its teams' (S6).
    rank = max((len(role.abilities) for role in setup.roles.values()), default=0)
    for name, team in setup.teams.items():
        _grant(team.abilities, teams[name], base, rank)
        rank += len(team.abilities)
    roles = [_role(name, one, base, base.teams | teams) for name, one in setup.roles.items()]
    holders = [*base.holders, *teams.values(), *roles]
    ruleset = _with_settings(_base_rules(setup, base), setup)
    return Rulebook(_with_tables(ruleset, setup, base, holders), holders, to_text(setup))


def _grant(abilities: Sequence[Ability], holder: Holder, base: Rulebook, rank: int = 0) -> None:
    for place, ability in enumerate(abilities, rank):
        ABILITIES[ability.do](Grant(ability, holder, base, place))


def _role(name: str, written: SetupRole, base: Rulebook, teams: dict[str, Team]) -> Role:
    like, ruleset = base.roles[written.like] if written.like else None, base.ruleset
    own = [teams[team] for team in written.teams]
    is_able = written.abilities or any(team.moves for team in own)
    role = Role(
        name,
        camp=like.camp if like else written.camp,
        clause=like.clause if like else "",
        traits=() if like else ruleset.with_ability if is_able else ruleset.without_ability,
        teams=own,
        unique=False,
        like=like,
    )
    _grant(written.abilities, role, base)
    if written.immune is True:
        immune.to_every_kill(role)
    elif written.immune:
        immune.to_so_many(role, written.immune, base)
    if written.shows:
        _show(role, written.shows)
    if written.weight != 1:
        _weigh(role, written.weight)
    if written.wins:
        _give_goal(role, written.wins)
    return role


def _show(role: Role, shows: Shows) -> None:
    @role.on(Looked, clause=CLAUSE)
    def pass_for_another(look: Looked, seat: Seat) -> None:
        look.camp, look.role = shows.camp or look.camp, shows.role or look.role


def _weigh(role: Role, weight: int) -> None:
    @role.on(Tally, clause="S2", always=True)
    def weigh(tally: Tally, seat: Seat) -> None:
        tally.add_weight(seat, weight - 1)


def _give_goal(role: Role, goal: str) -> None:
    @role.on(Victory, clause="S3", always=True)
    def judge(victory: Victory, seat: Seat) -> None:
        if seat in role:  # And is not just wearing it.
            victory.winners.discard(seat)
            if _is_met(goal, seat, victory):
                victory.winners.add(seat)


def _is_met(goal: str, seat: Seat, victory: Victory) -> bool:
    if goal == SURVIVES:
        return seat.alive
    if goal == EXILED:
        return bool(seat.out and any(blow.kind == "exile" for blow in seat.out.blows))
    return goal == victory.winner


def _base_rules(setup: Setup, base: Rulebook) -> RuleSet:
    if setup.base != OPEN:
        outs = replace(base.ruleset.outs, partings_wait_after=(DAY_KILL,))
        return replace(base.ruleset, outs=outs)
    # A dusk that came only with a shot in play would give a secret set-up away (S1).
    return open_ruleset(setup.camps, always_dusk=setup.secret or setup.has("shoot"))


def _with_settings(ruleset: RuleSet, setup: Setup) -> RuleSet:
    """Its house rules become the defaults, which a lobby or a script can still change."""
    chosen: dict[str, Any] = setup.settings
    own = [one.with_default(chosen.get(one.name, one.default)) for one in ruleset.options]
    shared = {one.name: chosen[one.name] for one in ruleset.table_options if one.name in chosen}
    return replace(ruleset, options=tuple(own), **shared)


def _with_tables(ruleset: RuleSet, setup: Setup, base: Rulebook, holders: list[Holder]) -> RuleSet:
    if not setup.tables:
        return replace(
            ruleset,
            line_up=lambda size, _, lots: base.line_up(size, lots),
            secret_line_up=ruleset.secret_line_up or setup.secret,
        )
    roles = {holder.name: holder for holder in holders if isinstance(holder, Role)}
    by_size: dict[int, list[list[Role]]] = {}
    for table in setup.tables:
        cards = [roles[card] for card in cards_of(table)]
        by_size.setdefault(_seats_at(ruleset, cards), []).append(cards)
    is_drawn = any(len(tables) > 1 for tables in by_size.values())
    sizes = sorted(by_size)
    return replace(
        ruleset,
        line_up=lambda size, _, lots: [card.name for card in lots.draw(by_size[size], "table")],
        usual_size=min(sizes, key=lambda size: abs(size - ruleset.usual_size)),
        default_sizes=sizes,
        secret_line_up=ruleset.secret_line_up or setup.secret or is_drawn,
    )


def _seats_at(ruleset: RuleSet, cards: list[Role]) -> int:
    # A table that cannot be dealt is for the reader to report, at its line.
    with suppress(Refusal):
        if ruleset.set_aside:
            return len(cards) - len(ruleset.set_aside(cards, Lots(0)))
    return len(cards)
