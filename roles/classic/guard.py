"""守卫: stops the attack on a seat, unless the witch saves that seat too (W18)."""

from phases import Act, Aim, Mark, NightEnds, Role, Seat, Struck, Target
from roles.classic.pack import ATTACK, ATTACKED
from roles.classic.rules import GOD, VILLAGE, Step
from roles.classic.witch import Saved

guard = Role("guard", camp=VILLAGE, clause="W18", traits={GOD})
GUARDED = Mark("guarded", clause="W18", until=NightEnds)


@guard.move("protect", Target(itself=True, repeat=False), step=Step.GUARD, aim=Aim.HELPS)
def protect(act: Act, target: Seat) -> None:
    act.mark(target, GUARDED)


@GUARDED.on(Struck)
def stop_the_attack(struck: Struck, seat: Seat) -> None:
    if struck.blow.kind == ATTACK:
        struck.fail("guarded")


@GUARDED.on(Saved)
def cancel_each_other(saved: Saved, seat: Seat) -> None:
    if seat in ATTACKED and saved.option("guard_and_save") == "dies":
        saved.note("guarded-and-saved", seat=seat)
        saved.unmark(seat, GUARDED)
        saved.strike(seat, ATTACK, by=saved.game.seat(ATTACKED.value(seat)), step=Step.PACK)
