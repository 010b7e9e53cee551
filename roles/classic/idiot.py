"""白痴: survives exile, and is outside every vote from then on (W14, W24)."""

from phases import Mark, Role, Seat, Struck
from roles.abilities.election import BADGE
from roles.classic.rules import GOD, VILLAGE

idiot = Role("idiot", camp=VILLAGE, clause="W24", traits={GOD}).proved_by("flipped")
FLIPPED = Mark("flipped", clause="W24", public="always", no_ballot=True)


@idiot.on(Struck)
def flip(struck: Struck, seat: Seat) -> None:
    if struck.blow.kind == "exile":
        struck.fail("flipped")
        struck.mark(seat, FLIPPED)
        struck.announce("flipped", seat=seat)
        struck.announce("loses-ballot", seat=seat)
        if seat in BADGE:
            BADGE.pass_on(struck, seat)
