"""`immune`: night kills fail on a role, all of them or so many in the game."""

from phases import Falling, Role, Rule, Scene, Seat, Struck, Window
from phases.rulebook import Rulebook
from roles.abilities.declaring import CLAUSE
from roles.abilities.kill import is_night_kill

_LEDGER = "ability:immune"


def to_every_kill(role: Role) -> None:
    @role.on(Struck, clause=CLAUSE)
    def shrug_off(struck: Struck, seat: Seat) -> None:
        if is_night_kill(struck, struck.blow):
            struck.fail()


def to_so_many(role: Role, count: int, base: Rulebook) -> None:
    """It is used only on a kill that nothing else stops, so its rule answers after all others."""
    rule = Rule(f"~2-immune:{role.name}", clause=CLAUSE)

    def use_one(scene: Scene, seat: Seat) -> bool:
        has_it = role.name in (seat.title, seat.worn) and scene.book.silencing.isdisjoint(
            seat.marks
        )
        if not has_it or seat.spent.get(_LEDGER, 0) >= count:
            return False
        scene.spend(seat, _LEDGER)
        return True

    def stop_it(struck: Struck) -> None:
        would_land = is_night_kill(struck, struck.blow) and not struck.failed_by
        if would_land and use_one(struck, struck.seat):
            struck.fail()

    def lift_them(falling: Falling) -> None:
        for blow in falling.blows_on(falling.seat):
            if is_night_kill(falling, blow) and use_one(falling, falling.seat):
                falling.lift([blow])

    # Where there is a late window, a move in it may yet stop the kill.
    if Window.LATE in base.windows:
        rule.on(Falling)(lift_them)
    else:
        rule.on(Struck)(stop_it)
    role.brings(rule)
