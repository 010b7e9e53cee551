"""`convert X`: once the night's outs are final, X joins the owner's camp and teams."""

from phases import Act, Aim, Mark, NightJudged, Rule, Scene, Seat, Shifted, Team
from roles.abilities.declaring import CLAUSE, Grant, Step

conversions = Rule("ability:conversions", clause=CLAUSE)
WON_OVER = Mark("ability:won-over", clause=CLAUSE, until=NightJudged)
"""Its value is the seat that has done it."""


def declare(grant: Grant) -> None:
    grant.holder.brings(conversions, WON_OVER)
    grant.night_move(convert, Step.CONVERT, grant.target, aim=Aim.RECRUITS)


def convert(act: Act, target: Seat) -> None:
    if target.camp != act.actor.camp and target not in WON_OVER:
        act.mark(target, WON_OVER, act.actor.number)


@conversions.on(NightJudged)
def change_sides(night: NightJudged) -> None:
    # Every side is read before any changes, since an owner may be converted tonight too.
    owners = {seat: night.game.seat(WON_OVER.value(seat)) for seat in night.holding(WON_OVER)}
    sides = {seat: (owner.camp, _teams_of(night, owner)) for seat, owner in owners.items()}
    for seat, (camp, teams) in sides.items():
        if seat.camp != camp:
            night.change_sides(seat, camp, teams)
            for team in teams:
                _take_over_its_ledgers(night, seat, team)
            night.tell(seat, "converted")
            night.tell(seat, "new-side", camp=camp)
            night.fire(Shifted())


def _teams_of(scene: Scene, seat: Seat) -> list[Team]:
    return [team for team in scene.book.teams.values() if seat in team and not team.lasting]


def _take_over_its_ledgers(scene: Scene, seat: Seat, team: Team) -> None:
    """From its former members too, since all of them may have left it tonight."""
    for ledger in [move.ledger for move in team.moves if move.ledger == move.key]:
        if spent := max(other.spent.get(ledger, 0) for other in scene.seats):
            seat.spent[ledger] = spent
        if named := max(other.named.get(ledger, []) for other in scene.seats):
            seat.named[ledger] = named[:]
