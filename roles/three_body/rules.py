"""The table, the order of the night, the vote and who wins."""

from collections.abc import Sequence
from enum import IntEnum, auto

from phases import (
    Attempt,
    Lots,
    Missing,
    Option,
    Refusal,
    Role,
    Rule,
    RuleSet,
    Scene,
    Tally,
    Vote,
    WentOut,
)

KILLERS, TOWN = "killers", "town"


class Step(IntEnum):
    BUTTERFLY = auto()
    ANGEL = auto()
    POLICE = auto()
    DOCTOR = auto()
    PACK = auto()
    SNIPER = auto()
    LONER = auto()
    SAPPER = auto()


# The smallest table at which each seat is dealt; the rest are civilians. At 18 it is the post's.
DEALT_FROM = {
    "killer": (6, 8, 16, 22),
    "loner": (13,),
    "angel": (18,),
    "mine": (11,),
    "police": (6, 12, 23),
    "doctor": (6,),
    "sniper": (8,),
    "butterfly": (10,),
    "sapper": (15,),
}


def line_up(size: int, roles: Sequence[Role], lots: Lots) -> list[str]:
    dealt = [role for role, sizes in DEALT_FROM.items() for least in sizes if size >= least]
    return dealt + ["civilian"] * (size - len(dealt))


def check_table(roles: Sequence[Role]) -> None:
    if not any(role.name == "killer" for role in roles):
        raise Refusal("table-needs-role", role="killer")
    if not any(role.camp == TOWN for role in roles):
        raise Refusal("table-needs-camp", camp=TOWN)


def winner(scene: Scene) -> str | None:
    town = [seat for seat in scene.seats if seat.camp == TOWN]
    civilians = [seat.alive for seat in town if seat.role == "civilian"]
    specials = [seat.alive for seat in town if seat.role != "civilian"]
    specials_lost = specials and specials.count(False) >= min(5, len(specials))
    civilians_lost = civilians and not any(civilians)
    if specials_lost or civilians_lost or not town or scene.sent_off(TOWN):
        return KILLERS
    return TOWN if not scene.of_camp(KILLERS) or scene.sent_off(KILLERS) else None


def votes_needed(scene: Scene) -> int:
    named = sum(ballot.target is not None for ballot in scene.game.ballots)
    base = named if scene.option("vote_base") == "cast" else len(scene.living)
    return max(1, -(-base * 2 // 5))  # 40%, rounded up


def exile(tally: Tally) -> None:
    leaders = tally.leaders(tally.living)
    if tally.total(leaders[0]) >= votes_needed(tally):
        tally.exile(leaders)
    else:
        tally.announce("short-of-votes", count=votes_needed(tally))


THREE_BODY = RuleSet(
    "three-body",
    camps=(KILLERS, TOWN),
    winner=winner,
    victory_clause="T6",
    vote=Vote(exile, "T8", needed=votes_needed),
    opening="prologue",
    opening_vote=Vote(lambda tally: tally.announce("trial-vote"), "T8"),
    line_up=line_up,
    usual_size=18,
    default_sizes=range(6, 25),
    sizes=range(4, 31),
    check_table=check_table,
    options=(
        Option("vote_base", ("living", "cast")),
        Option("needle_stops", ("all", "one")),
        Option("night_deaths", ("together", "in-order")),
        Option("missed_skill", ("lot", "skip")),
    ),
    outs_in_seat_order=True,
    reveal=True,
)

table = Rule("table")


@table.on(Missing, clause="T17")
def draw_by_lot(missing: Missing) -> None:
    if missing.option("missed_skill") == "lot":
        missing.draw()


@table.on(Attempt, clause="T18")
def the_fallen_do_not_act(attempt: Attempt) -> None:
    in_order = attempt.option("night_deaths") == "in-order"
    if in_order and any(map(attempt.blows_on, [attempt.seat, *attempt.targets])):
        attempt.void("already-fallen")


@table.on(WentOut, clause="T5")
def last_words(out: WentOut) -> None:
    if out.at_night:
        out.give_last_words(slots=3)
