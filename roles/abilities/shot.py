"""开枪: a standing order that fires as its owner goes out (M24, W23)."""

from collections.abc import Callable

from phases import ANOTHER, Aim, Parting, Role, Seat, Target, Timing

SHOT = "shot"


def give_shot(
    role: Role,
    *,
    fires: Callable[[Parting, Seat], bool],
    name: str = "shoot",
    target: Target = ANOTHER,
    public: bool = True,
    clause: str = "",
) -> None:
    """`fires` says whether the way he went out allows it. Nothing stops a `public` shot."""
    role.move(name, target, timing=Timing.STANDING, aim=Aim.HARMS, clause=clause)
    if public:
        role.proved_by("shot")

    @role.on(Parting, clause=clause)
    def shoot(parting: Parting, seat: Seat) -> None:
        victim = parting.target_of(seat, name)
        if victim is None:
            return
        if not fires(parting, seat):
            parting.note("no-shot", seat=seat)
            return
        if parting.dying:
            parting.has_more = True  # Shots fall one at a time (W23).
            return
        if public:
            parting.announce("shot", seat=seat, target=victim)
        parting.strike(victim, SHOT, by=seat, sure=public)
