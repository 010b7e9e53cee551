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
    Seat,
    Tally,
    Trait,
    Vote,
    WentOut,
)
from roles.three_body.meetings import BULLET, KNIFE

KILLERS, TOWN = "killers", "town"
PLAIN = Trait("plain", clause="S9")
"""A set-up's role that counts as a civilian."""


class Step(IntEnum):
    BUTTERFLY = auto()
    ANGEL = auto()
    POLICE = auto()
    DOCTOR = auto()
    PACK = auto()
    SNIPER = auto()
    LONER = auto()
    SAPPER = auto()


# The table for 18 is the post's. The others are ours, chosen by simulation: see docs/tables.md.
TABLES = """\
seats killer loner angel mine police doctor sniper butterfly sapper civilian
    6      1     0     0    1      1      1      0         0      0        2
    7      2     0     0    0      1      0      1         0      0        3
    8      2     0     0    1      1      1      1         0      0        2
    9      2     0     0    1      1      1      0         0      0        4
   10      2     1     0    1      1      1      1         1      0        2
   11      2     1     0    1      1      1      1         1      0        3
   12      2     1     0    1      1      1      1         1      0        4
   13      3     1     0    0      1      1      1         1      0        5
   14      2     1     1    1      2      1      1         1      0        4
   15      2     1     1    1      2      1      1         1      0        5
   16      2     1     1    1      2      1      1         1      0        6
   17      2     1     1    1      2      1      1         1      0        7
   18      3     1     1    1      2      1      1         1      1        6
   19      3     1     0    1      2      1      1         1      0        9
   20      3     1     0    1      2      1      1         1      0       10
   21      3     1     0    1      2      1      1         1      0       11
   22      3     1     0    1      2      1      1         1      0       12
   23      3     1     0    1      2      1      1         1      0       13
   24      3     1     0    1      2      1      1         1      0       14
"""


def line_up(size: int, roles: Sequence[Role], lots: Lots) -> list[str]:
    (_, *names), *rows = (line.split() for line in TABLES.splitlines())
    counts = {int(seats): counts for seats, *counts in rows}[size]
    return [name for name, count in zip(names, counts, strict=True) for _ in range(int(count))]


def check_table(roles: Sequence[Role]) -> None:
    if not any(role.name == "killer" for role in roles):
        raise Refusal("table-needs-role", role="killer")
    if not any(role.camp == TOWN for role in roles):
        raise Refusal("table-needs-camp", camp=TOWN)


def is_civilian(scene: Scene, seat: Seat) -> bool:
    return seat.role == "civilian" or scene.has_trait(seat, PLAIN)


def winner(scene: Scene) -> str | None:
    town = [seat for seat in scene.seats if seat.camp == TOWN]
    civilians = [seat.alive for seat in town if is_civilian(scene, seat)]
    specials = [seat.alive for seat in town if not is_civilian(scene, seat)]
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
    attacks=(KNIFE, BULLET),
    without_ability=(PLAIN,),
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
