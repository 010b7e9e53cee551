"""`autopsy`: on the night after an exile, the camp that each exiled seat shows. It is no move."""

from phases import Attempt, NightEnds, Seat, Trait
from roles.abilities.check import exiled_today, tell_of_the_exiled
from roles.abilities.declaring import CLAUSE, Grant, Step


def declare(grant: Grant) -> None:
    ability = grant.ability
    # Nobody holds this move: it is there to be voided, and to have its uses counted.
    move = Trait(f"autopsy:{grant.holder.name}").move(
        ability.move_name, step=grant.place_of(Step.LEARN), uses=ability.uses
    )
    move.ledger = move.key

    @grant.holder.on(NightEnds, clause=CLAUSE)
    def examine(night: NightEnds, seat: Seat) -> None:
        if (
            exiled_today(night)
            and ability.allows(night.tonight)
            and night.uses_left(seat, move) != 0
        ):
            attempt = night.fire(Attempt(seat, move, []))
            if attempt.spends and ability.uses:
                night.spend(seat, move.ledger)
            if not attempt.voided_by:
                tell_of_the_exiled(night, seat)
