"""The rule set, put together, with its house rules."""

from phases import Option, Outs, RuleSet
from roles.classic.days import ROUND
from roles.classic.rules import GOD, PIPER, VILLAGE, WOLVES
from roles.classic.tables import check_table, line_up
from roles.classic.thief import spare_cards
from roles.classic.victory import LOVERS, winner

CLASSIC = RuleSet(
    "classic",
    camps=(VILLAGE, WOLVES, PIPER),
    other_winners=(LOVERS,),
    winner=winner,
    victory_clause="W8",
    round=ROUND,
    line_up=line_up,
    usual_size=12,
    default_sizes=range(6, 17),
    sizes=range(4, 21),
    check_table=check_table,
    set_aside=spare_cards,
    options=(
        Option("sheriff", (True, False)),
        Option("wolves_need", ("one-side", "all", "parity")),
        Option("tie", ("runoff", "none")),
        Option("self_save", ("never", "first-night", "always")),
        Option("guard_and_save", ("dies", "lives")),
    ),
    with_ability=(GOD,),
    outs=Outs(by_seat=True, victory_first=True, partings_wait=True, wills_at_dusk=True),
    notices=(
        *("checked", "attacked", "feared", "buried", "loves", "converted", "enchanted"),
        *("last-words", "sheriff", "runoff", "exploded", "sealed", "shot", "flipped", "duel"),
        *("slandered", "silenced", "growls"),
    ),
)
