"""妖狐: falls only to a check or to exile, and wins by outliving a camp (M23, M40)."""

from phases import Aim, Choice, Looked, Role, Scene, Seat, Struck, Timing, Window
from roles.m202.rules import SPIRIT

fox_spirit = Role("fox-spirit", camp=SPIRIT, clause="M40")


def until_first_dusk_closes(scene: Scene, seat: Seat) -> bool:
    return scene.game.day == 0 or (scene.game.day, scene.game.window) == (1, Window.DUSK)


fox_spirit.move(
    "disguise",
    Choice("camp"),
    Choice("role"),
    timing=Timing.STANDING,
    window=Window.DUSK,
    when=until_first_dusk_closes,
    aim=Aim.DISGUISES,
)


@fox_spirit.on(Looked)
def show_the_disguise(look: Looked, seat: Seat) -> None:
    if disguise := look.order_of(seat, "disguise"):
        look.camp, look.role = map(str, disguise.args)


@fox_spirit.on(Looked, clause="M23", always=True)
def be_found_out(look: Looked, seat: Seat) -> None:
    if seat.alive:
        look.strike(seat, "check")


@fox_spirit.on(Struck)
def shrug_off(struck: Struck, seat: Seat) -> None:
    if struck.blow.kind not in ("check", "exile"):
        struck.fail()
