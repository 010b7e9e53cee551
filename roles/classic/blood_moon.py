"""血月使徒: his explosion seals the next night; as the last wolf he outlives exile by one (W31)."""

from phases import Act, Mark, NightBegins, NightEnds, Role, Rule, Seat, Struck
from roles.classic.exploding import explode, explosion
from roles.classic.fear import frighten
from roles.classic.pack import PACK
from roles.classic.rules import WOLVES, is_wolf

blood_moon = Role("blood-moon", camp=WOLVES, clause="W31", team=PACK).proved_by("flipped")
seal = Rule("seal", clause="W31")
SEALING = Mark("sealing", clause="W31", until=NightBegins)
LAST_NIGHT = Mark("last-night", clause="W31", until=NightEnds, public="always")


@explosion(blood_moon, "explode", clause="W31")
def explode_and_seal(act: Act) -> None:
    explode(act)
    act.mark(act.actor, SEALING)
    act.announce("sealed")


@seal.on(NightBegins)
def frighten_all_but_wolves(night: NightBegins) -> None:
    if any(seat in SEALING for seat in night.seats):
        for seat in night.living:
            if not is_wolf(seat):
                frighten(night, seat)


@blood_moon.on(Struck)
def outlive_exile(struck: Struck, seat: Seat) -> None:
    if struck.blow.kind == "exile" and struck.of_camp(WOLVES) == [seat]:
        struck.fail("flipped")
        struck.mark(seat, LAST_NIGHT)
        struck.announce("flipped", seat=seat)
        struck.announce("one-more-night", seat=seat)


@LAST_NIGHT.on(NightEnds)
def go_out_with_the_night(night: NightEnds, seat: Seat) -> None:
    night.strike(seat, "last-night", sure=True)
