"""The table, the order of the night, the exile and who wins."""

from collections.abc import Sequence
from enum import IntEnum

from phases import (
    DRAW,
    Lots,
    Option,
    Refusal,
    Role,
    Rule,
    RuleSet,
    Scene,
    Tally,
    Trait,
    Vote,
    WentOut,
    Window,
)
from roles.abilities.exile import exile_the_leader
from roles.m202.sheriff import ELECTION

VILLAGE, WOLVES, SPIRIT = "village", "wolves", "spirit"

LEADER = Trait("leader", clause="M41")
CHECKER = Trait("checker", clause="M23")
CONVERTIBLE = Trait("convertible", clause="M41")


class Step(IntEnum):
    FACE_CHANGER = 2
    CONVERSION = 4
    TAICHI = 5
    ARSONIST = 6
    PENGUIN = 7
    STAND_IN = 8
    DOCTOR = 9
    CHECK = 10
    ALCHEMIST = 11
    OFFICIAL = 12
    CROW = 13
    ATTACK = 14
    STALKER = 15
    DEMON_HUNTER = 16
    AGENT = 17
    SWORDSMAN = 18
    LATE = 19


def is_spare(role: Role) -> bool:
    """A village role that M1 leaves to chance."""
    is_set = CHECKER in role.traits or role.name == "witch"
    return role.camp == VILLAGE and not is_set and not role.like


def line_up(size: int, roles: Sequence[Role], lots: Lots) -> list[str]:
    """The post's draw for 13 (M1). Ours for other sizes differ only in the last row.

    leader            1, by lot
    fox spirit        1
    checker           1, by lot
    witch             1 with the whisperer, 0 with the sorcerer
    other villagers   the remaining seats, by lot

    In simulation that keeps each camp's share at every size: see docs/tables.md.
    """
    leader = lots.draw([role.name for role in roles if LEADER in role.traits], "leader")
    checker = lots.draw([role.name for role in roles if CHECKER in role.traits], "checker")
    dealt = [leader, "fox-spirit", checker]
    if leader == "whisperer":
        dealt.append("witch")
    spare = lots.shuffled([role.name for role in roles if is_spare(role)], "village")
    return dealt + spare[: size - len(dealt)]


def check_table(roles: Sequence[Role]) -> None:
    if sum(LEADER in role.traits for role in roles) != 1:
        raise Refusal("one-leader")
    if sum(CHECKER in role.traits for role in roles) > 1:
        raise Refusal("one-checker")
    if {"witch", "sorcerer"} <= {role.name for role in roles}:
        raise Refusal("witch-and-sorcerer")


def winner(scene: Scene) -> str | None:
    standing = [c for c in (VILLAGE, WOLVES) if scene.of_camp(c) and not scene.sent_off(c)]
    if len(standing) == 2:
        return None
    if scene.of_camp(SPIRIT):
        return SPIRIT
    return standing[0] if standing else DRAW


def exile(tally: Tally) -> None:
    exile_the_leader(tally)  # A tie exiles nobody.


M202 = RuleSet(
    "m202",
    camps=(VILLAGE, WOLVES, SPIRIT),
    winner=winner,
    victory_clause="M7",
    vote=Vote(exile, "M10"),
    opening="election",
    opening_vote=ELECTION,
    line_up=line_up,
    usual_size=13,
    default_sizes=range(7, 17),
    sizes=range(4, 21),
    check_table=check_table,
    windows=(Window.DUSK, Window.NIGHT, Window.LATE, Window.DAWN),
    options=(
        Option("max_conversions", (None, 1, 2, 3), any_count=True),
        Option("hunt_cost", ("added", "total")),
        Option("ice_stops_leader", (False, True)),
    ),
    secret_line_up=True,
    two_reds=True,
    lurking=True,
)

table = Rule("table")


@table.on(WentOut, clause="M6")
def last_words(out: WentOut) -> None:
    out.give_last_words(slots=2)
