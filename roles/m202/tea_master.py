"""茶艺师: shields her neighbours while both are of her camp (M19)."""

from phases import Afflicted, Mark, Role, Rule, Seat, Shifted, Struck
from roles.m202.debuffs import BURNT
from roles.m202.rules import CONVERTIBLE, VILLAGE

tea_master = Role("tea-master", camp=VILLAGE, clause="M19", traits={CONVERTIBLE})
tea = Rule("tea", clause="M19")
SHIELDED = Mark("shielded", clause="M19")


@tea.on(Shifted)
def work_out_the_shield(table: Shifted) -> None:
    for seat in table.seats:
        table.unmark(seat, SHIELDED)
    for her in table.living:
        if tea_master.name in (her.role, her.worn) and her not in BURNT:
            left, right = table.neighbours(her)
            if left is not right and left.camp == right.camp == her.camp:
                for seat in left, right:
                    table.mark(seat, SHIELDED)
                    table.clear_debuffs(seat)


@SHIELDED.on(Struck)
@SHIELDED.on(Afflicted)
def ward_off(harm: Struck | Afflicted, seat: Seat) -> None:
    harm.fail("shielded")
