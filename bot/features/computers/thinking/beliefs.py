"""What one seat makes of the table's evidence, once it adds what it alone knows."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.features.computers.thinking.evidence import weigh
from bot.features.computers.thinking.findings import findings_of
from bot.features.computers.thinking.history import seats_in
from bot.features.computers.thinking.hunches import Hunches
from bot.features.computers.thinking.knowledge import Knowledge
from bot.features.computers.thinking.temperament import Temperament, temperament_of
from phases.declare.holders import team_name
from phases.resolve.claims import BAD, GOOD
from roles.setups.format import EXILED, SURVIVES

# What a finding that can be wrong does to the odds that a seat is an outsider.
_ODDS_IF_CLEARED, _ODDS_IF_DOUBTFUL = 0.2, 2.5
_ODDS_IF_IT_CLEARED_ME = 0.7


@dataclass(slots=True)
class Mind:
    """A seat, with all that it has made of what it knows."""

    knows: Knowledge
    hunches: Hunches
    temperament: Temperament
    of_the_crowd: bool
    allies: set[int]
    """Those whom it will not harm, itself among them."""
    findings: dict[int, str]
    """Its true results, as it would claim them."""
    repute: Mapping[int, float]
    """For each seat, the chance that it is an outsider, for all that the table knows."""
    enmity: dict[int, float]
    """For each seat, the chance that it is a foe, for all that this seat knows."""

    @property
    def seeks_exile(self) -> bool:
        return self.knows.lore.goals.get(self.knows.role) == EXILED

    @property
    def only_survives(self) -> bool:
        return self.knows.lore.goals.get(self.knows.role) == SURVIVES

    def hunch(self, occasion: str) -> list[float]:
        """A number for each seat, which is the same all through the round of the game."""
        knows = self.knows
        return self.hunches.numbers(
            f"{knows.seat}/{knows.facts.day}/{occasion}", knows.lore.size + 1
        )

    def dares(self, occasion: str, likelihood: float) -> bool:
        """`likelihood` is that for the usual temperament."""
        return self.hunch(occasion)[0] < likelihood * (0.5 + self.temperament.daring)


def mind_of(knows: Knowledge, hunches: Hunches) -> Mind:
    lore, deals = knows.lore, weigh(knows.facts)
    of_the_crowd = knows.camp == lore.crowd
    findings, doubtful = findings_of(knows)
    allies, camp_mates = _allies(knows)

    sure = {seat: True for seat, verdict in findings.items() if verdict == BAD}
    if not (lore.has_disguises or lore.has_recruits):
        sure |= {seat: False for seat, verdict in findings.items() if verdict == GOOD}
    sure |= dict.fromkeys(camp_mates, not of_the_crowd)
    if of_the_crowd:
        sure |= dict.fromkeys(impostors(knows, allies), True)
    fitting = deals.all
    for seat, is_outsider in sure.items():
        # The deals may be a sample, or the director may have changed a role.
        fitting = fitting & (deals.outsider if is_outsider else deals.of_crowd)(seat) or fitting

    suspicion = dict(deals.chances(fitting))
    for seat in findings:
        suspicion[seat] = _with_odds(suspicion[seat], _ODDS_IF_CLEARED)
    for seat in doubtful:
        suspicion[seat] = _with_odds(suspicion[seat], _ODDS_IF_DOUBTFUL)
    for speaker, verdicts in knows.facts.verdicts.items():
        if of_the_crowd and verdicts.get(knows.seat) == GOOD:
            suspicion[speaker] = _with_odds(suspicion[speaker], _ODDS_IF_IT_CLEARED_ME)
    suspicion |= {seat: float(is_outsider) for seat, is_outsider in sure.items()}

    enmity = suspicion
    if not of_the_crowd:
        kinship = _share_of_unknown_friends(knows)
        enmity = {seat: 1 - kinship * chance for seat, chance in suspicion.items()}
    return Mind(
        knows=knows,
        hunches=hunches,
        temperament=temperament_of(hunches, knows.seat),
        of_the_crowd=of_the_crowd,
        allies=allies,
        findings=findings,
        repute=deals.chances(deals.all),
        enmity=enmity | dict.fromkeys(allies, 0.0),
    )


def impostors(knows: Knowledge, allies: set[int]) -> list[int]:
    """Those who claim its role, if it and its team leave no room for them."""
    lore, facts = knows.lore, knows.facts
    strangers = [seat for seat in facts.claimants(knows.role) if seat not in allies]
    if not strangers or knows.role in lore.plain or lore.is_secret:
        return []
    holders = {knows.seat, *(seat for seat, role in facts.known_roles if role == knows.role)}
    for name, members in knows.teams.items():
        team = lore.book.teams[team_name(name)]
        if [role for role in lore.copies if team in lore.book.roles[role].teams] == [knows.role]:
            holders.update(members)
    is_full = len(holders) >= lore.most_of(knows.role)
    return [seat for seat in strangers if is_full and seat not in holders]


def _allies(knows: Knowledge) -> tuple[set[int], set[int]]:
    """All those on its side, and those among them who are surely of its camp."""
    lore, book = knows.lore, knows.lore.book
    allies, camp_mates = {knows.seat}, {knows.seat}
    for name, members in knows.teams.items():
        team = book.teams[team_name(name)]
        camps = {book.roles[role].camp for role in lore.copies if team in book.roles[role].teams}
        if len(camps) <= 1:
            allies.update(members)
            camp_mates.update(() if team.lasting else members)
    for event in knows.briefing:
        # A list on its role card that it is in itself is its side.
        if knows.seat in (listed := seats_in(event, "seats")):
            allies.update(listed)
    return allies, camp_mates


def _share_of_unknown_friends(knows: Knowledge) -> float:
    """Of the outsiders whom an outsider does not know, the share that is of its own camp."""
    lore, teams = knows.lore, set(map(team_name, knows.teams))
    strangers = [
        role.camp
        for role in lore.outsider_roles
        if teams.isdisjoint(team.name for team in role.teams)
        for _ in range(lore.copies[role.name] - (role.name == knows.role))
    ]
    return strangers.count(knows.camp) / len(strangers) if strangers else 0.0


def _with_odds(chance: float, factor: float) -> float:
    return chance * factor / (chance * factor + 1 - chance)
