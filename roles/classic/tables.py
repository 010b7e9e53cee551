"""The default table for each size, and the tables that the rules allow (W1)."""

from collections.abc import Sequence

from phases import Lots, Refusal, Role
from roles.classic.rules import VILLAGE, WOLVES

# The werewolves, and the other roles; villagers fill the table. Nine and twelve are the clubs'.
# The rest are ours, chosen by simulation: see docs/tables.md.
TABLES = {
    6: (2, "seer witch"),
    7: (2, "seer witch"),
    8: (2, "seer witch"),
    9: (3, "seer witch hunter"),
    10: (3, "seer witch hunter"),
    11: (2, "wolf-king seer witch hunter idiot"),
    12: (4, "seer witch hunter idiot"),
    13: (4, "seer witch hunter idiot"),
    14: (4, "seer witch hunter idiot"),
    15: (4, "wolf-king seer witch hunter idiot guard"),
    16: (6, "seer witch hunter idiot guard"),
}


def line_up(size: int, roles: Sequence[Role], lots: Lots) -> list[str]:
    wolves, others = TABLES[size]
    dealt = ["werewolf"] * wolves + others.split()
    return dealt + ["villager"] * (size - len(dealt))


def check_table(roles: Sequence[Role]) -> None:
    for camp in WOLVES, VILLAGE:
        if not any(role.camp == camp for role in roles):
            raise Refusal("table-needs-camp", camp=camp)
