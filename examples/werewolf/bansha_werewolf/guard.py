"""守卫: keeps the wolves from one seat, never the same two nights running."""

from bansha_werewolf.rules import VILLAGE, Step
from bansha_werewolf.werewolf import BITE
from phases import Act, Aim, Mark, NightEnds, Role, Seat, Struck, Target

guard = Role("guard", camp=VILLAGE)
GUARDED = Mark("guarded", until=NightEnds)


@guard.move("protect", Target(itself=True, repeat=False), step=Step.GUARD, aim=Aim.HELPS)
def protect(act: Act, target: Seat) -> None:
    act.mark(target, GUARDED)


@GUARDED.on(Struck)
def stop_the_bite(struck: Struck, seat: Seat) -> None:
    if struck.blow.kind == BITE:
        struck.fail()
