"""The round and the house rules (S1, S2, S4)."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from phases import DAWN, DUSK, NIGHT, Day, NightJudged, Option, Outs, Round, Rule, RuleSet
from roles.abilities.catalogue import NOTICES
from roles.abilities.election import ELECTION, ELECTION_RUNOFF, election
from roles.abilities.exile import RUNOFF
from roles.open.victory import Goal, winner
from roles.open.voting import EXILE

DAY = Day("day", EXILE)


class _WithoutTwoReds(RuleSet):
    @property
    def table_options(self) -> tuple[Option, ...]:
        return tuple(option for option in super().table_options if option.name != "two_reds")


def _round(*, always_dusk: bool) -> Round:
    return Round(
        first=[
            ELECTION.when(first="day", sheriff=True),
            DAY.when(first="day"),
            # An election after night 1 comes between its moves and its outs (W11).
            *(phase.when(first="night", sheriff=True) for phase in (DUSK, NIGHT, ELECTION, DAWN)),
        ],
        each=[DUSK if always_dusk else DUSK.when(sheriff=True), NIGHT, DAWN, DAY],
        added=[RUNOFF, ELECTION_RUNOFF],
    )


OPEN = _WithoutTwoReds(
    "open",
    camps=(),
    winner=partial(winner, {}),
    victory_clause="S3",
    round=_round(always_dusk=True),
    line_up=lambda size, roles, lots: [],
    usual_size=9,
    default_sizes=(),
    sizes=range(3, 31),
    options=(
        Option("first", ("night", "day")),
        Option("vote", ("plurality", "majority", "either")),
        Option("tie", ("none", "runoff", "lot", "all")),
        Option("self_vote", (False, True)),
        Option("sheriff", (False, True)),
    ),
    last_words=0,
    outs=Outs(by_seat=True, victory_first=True, partings_wait=True, wills_at_dusk=True),
    notices=NOTICES,
    outs_in_seat_order=True,
)


def open_ruleset(camps: Mapping[str, Goal], *, always_dusk: bool) -> RuleSet:
    """With one set-up's camps."""
    round_ = _round(always_dusk=always_dusk)
    return replace(OPEN, camps=tuple(camps), winner=partial(winner, camps), round=round_)


table = Rule("table").brings(election)


@table.on(NightJudged)
def end_the_directors_sparing(night: NightJudged) -> None:
    """A shot at dawn is no blow of the night, and nothing stops it (W23)."""
    for seat in night.seats:
        seat.spared = False
