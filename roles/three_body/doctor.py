"""医生: his needle stops attacks, and two empty ones running are fatal (T23, T24, T29)."""

from phases import Act, Aim, Attempt, Mark, NightEnds, Role, Rule, Seat, Struck, Target
from roles.three_body.meetings import BULLET, KNIFE, REACHED, Purified, Touched, with_linked
from roles.three_body.rules import TOWN, Step

doctor = Role("doctor", camp=TOWN, clause="T23")
needles = Rule("needles", clause="T29")
COVERED = Mark("covered", clause="T24", until=NightEnds)
PURIFIED = Mark("purified", clause="T20", until=NightEnds)
EMPTY_NEEDLE = Mark("empty-needle", clause="T29", debuff=True)


@doctor.move(
    "protect", Target(itself=True, repeat=False), step=Step.DOCTOR, compulsory=True, aim=Aim.HELPS
)
def protect(act: Act, target: Seat) -> None:
    for seat in with_linked(act, target):
        act.mark(seat, COVERED)
    act.fire(Touched(target, by=act.actor, clause="T23"))


@COVERED.on(Struck)
def stop_an_attack(struck: Struck, seat: Seat) -> None:
    if struck.blow.kind in (KNIFE, BULLET):
        struck.fail("covered")
        if struck.option("needle_stops") == "one":
            struck.unmark(seat, COVERED)


@needles.on(NightEnds)
def count_empty_needles(night: NightEnds) -> None:
    for seat in night.living:
        if seat not in COVERED or seat in REACHED:
            night.unmark(seat, EMPTY_NEEDLE)
        elif seat in EMPTY_NEEDLE:
            night.strike(seat, "empty-needles", step=Step.DOCTOR)
        elif not night.blows_on(seat):
            night.mark(seat, EMPTY_NEEDLE)


@doctor.on(Purified, clause="T20")
def be_found_out(purified: Purified, seat: Seat) -> None:
    purified.learned = purified.target_of(seat, "protect")
    purified.mark(seat, PURIFIED)


@PURIFIED.on(Attempt)
def void_the_needle(attempt: Attempt, seat: Seat) -> None:
    attempt.void("purified")
