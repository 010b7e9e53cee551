"""The round, the exile and last words (W4, W10, W12)."""

from phases import DAWN, DUSK, LATE, NIGHT, Day, Round, Rule, Tally, Vote, WentOut
from roles.abilities.election import ELECTION, ELECTION_RUNOFF, election
from roles.abilities.exile import RUNOFF, ballot_holders, call_runoff, exile_the_leader

table = Rule("table").brings(election)


def exile(tally: Tally) -> None:
    if (tied := exile_the_leader(tally)) and tally.option("tie") == "runoff":
        call_runoff(tally, RUNOFF, tied)


DAY = Day("day", Vote(exile, "W12", candidates=ballot_holders))
ROUND = Round(
    first=[DUSK, NIGHT, LATE, ELECTION.when(sheriff=True), DAWN, DAY],
    each=[DUSK, NIGHT, LATE, DAWN, DAY],
    added=[RUNOFF, ELECTION_RUNOFF],
)


@table.on(WentOut, clause="W10")
def last_words(out: WentOut) -> None:
    if not out.at_night or out.game.day == 1:
        out.give_last_words()
