"""The table, the order of the night, the vote and who wins."""

from collections.abc import Sequence
from enum import IntEnum, auto

from phases import Lots, Option, Refusal, Role, Rule, RuleSet, Scene, Tally, Vote, WentOut, Window

VILLAGE, WOLVES = "village", "wolves"


class Step(IntEnum):
    GUARD = auto()
    WOLVES = auto()
    SEER = auto()
    WITCH = auto()


# The smallest table at which each seat is dealt; the rest are villagers.
DEALT_FROM = {
    "werewolf": (6, 6, 9, 12),
    "seer": (6,),
    "witch": (6,),
    "hunter": (8,),
    "guard": (11,),
}


def line_up(size: int, roles: Sequence[Role], lots: Lots) -> list[str]:
    dealt = [role for role, sizes in DEALT_FROM.items() for least in sizes if size >= least]
    return dealt + ["villager"] * (size - len(dealt))


def check_table(roles: Sequence[Role]) -> None:
    for camp in WOLVES, VILLAGE:
        if not any(role.camp == camp for role in roles):
            raise Refusal("table-needs-camp", camp=camp)


def village_has_fallen(scene: Scene) -> bool:
    living = scene.of_camp(VILLAGE)
    if scene.option("wolves_need") == "parity":
        return len(living) <= len(scene.of_camp(WOLVES))
    sides = {seat.role == "villager" for seat in scene.seats if seat.camp == VILLAGE}
    return not living or {seat.role == "villager" for seat in living} != sides


def winner(scene: Scene) -> str | None:
    if not scene.of_camp(WOLVES) or scene.sent_off(WOLVES):
        return VILLAGE
    return WOLVES if village_has_fallen(scene) or scene.sent_off(VILLAGE) else None


def exile(tally: Tally) -> None:
    leaders = tally.leaders(tally.living)
    if len(leaders) == 1 and tally.total(leaders[0]) > 0:
        tally.exile(leaders)


WEREWOLF = RuleSet(
    "werewolf",
    camps=(VILLAGE, WOLVES),
    winner=winner,
    vote=Vote(exile),
    opening="gathering",
    opening_vote=Vote(lambda tally: tally.announce("straw-poll")),
    line_up=line_up,
    usual_size=9,
    default_sizes=range(6, 13),
    sizes=range(4, 21),
    check_table=check_table,
    # Dusk gives an exiled hunter time to aim, and the late window is the witch's.
    windows=(Window.DUSK, Window.NIGHT, Window.LATE, Window.DAWN),
    options=(Option("wolves_need", ("parity", "one-side")),),
    # The order of judgement would tell the bitten from the poisoned.
    outs_in_seat_order=True,
)

table = Rule("table")


@table.on(WentOut)
def last_words(out: WentOut) -> None:
    out.give_last_words(slots=3)
