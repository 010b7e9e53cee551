"""The director's rulings that wait, unseen, and take effect with the night's results (S8)."""

from phases.commands import AddRuling, DropRuling, SetCamp, SetRole
from phases.declare.scene import Scene
from phases.refusal import Refusal
from phases.resolve import overrides
from phases.resolve.offers import seat_numbered
from phases.state import Ruling, Window

LONGEST_TEXT, LONGEST_LABEL, MOST_A_NIGHT = 1000, 20, 200

_CLAUSE = "S8"
_AFTER_EVERY_STEP = 1e9
_MAY_REPEAT = ("tell", "announce")


def add(scene: Scene, command: AddRuling) -> None:
    """It replaces one of the same kind on the same seat, but messages add up."""
    game, ruling = scene.game, Ruling(command.kind, command.seat, command.text.strip())
    _check(scene, ruling)
    if ruling.kind not in _MAY_REPEAT:
        game.rulings = [one for one in game.rulings if not _is_named(one, command)]
    game.rulings.append(ruling)
    if ruling.kind == "spare" and ruling.seat:
        # From now on, so that no shield is used up on a blow that would not have stood.
        game.seat(ruling.seat).spared = True


def drop(scene: Scene, command: DropRuling) -> None:
    _require_an_open_night(scene)
    waiting = scene.game.rulings
    places = [place for place, one in enumerate(waiting) if _is_named(one, command)]
    if not places:
        raise Refusal("nothing-to-withdraw")
    ruling = waiting.pop(places[-1])
    if ruling.kind == "spare" and ruling.seat:
        scene.game.seat(ruling.seat).spared = False


def end_the_night(scene: Scene) -> None:
    """Every move is made, and the director has the last word on who is struck."""
    game = scene.game
    for seat in [game.seat(one.seat) for one in game.rulings if one.kind == "spare" and one.seat]:
        scene.run.clause = _CLAUSE
        scene.lift(scene.blows_on(seat))
    if any(ruling.kind == "strike" for ruling in game.rulings):
        scene.weigh_blows()  # Now, so that no role can pass his blow on with the others.
    for ruling in game.rulings:
        scene.run.clause = _CLAUSE
        if ruling.seat is None:
            scene.announce_at_daybreak("announced", text=ruling.text)
        elif ruling.kind == "tell":
            scene.tell(game.seat(ruling.seat), "told", text=ruling.text)
        elif ruling.kind == "strike":
            _strike(scene, ruling.seat)
    scene.run.clause = ""


def change_seats(scene: Scene) -> None:
    """The night's outs are final. Roles go first, since a new role brings its own camp."""
    waiting, scene.game.rulings = scene.game.rulings, []
    for ruling in sorted(waiting, key=lambda ruling: ruling.kind != "role"):
        if change := _as_override(ruling):
            _change(scene, change)
        elif ruling.kind == "label" and ruling.seat:
            seat = scene.game.seat(ruling.seat)
            seat.label, scene.run.clause = ruling.text, _CLAUSE
            if ruling.text:
                scene.announce_at_daybreak("labelled", seat=seat, text=ruling.text)
    scene.run.clause = ""


def _check(scene: Scene, ruling: Ruling) -> None:
    _require_an_open_night(scene)
    if (ruling.seat is None) != (ruling.kind == "announce"):
        raise Refusal("no-such-seat", number=ruling.seat or 0)
    if ruling.seat is not None and not (seat := seat_numbered(scene, ruling.seat)).alive:
        raise Refusal("target-out", seat=seat)
    if ruling.kind in _MAY_REPEAT and not ruling.text:
        raise Refusal("ruling-needs-words")
    if len(ruling.text) > (most := LONGEST_LABEL if ruling.kind == "label" else LONGEST_TEXT):
        raise Refusal("too-long", count=len(ruling.text), most=most)
    if len(scene.game.rulings) >= MOST_A_NIGHT:
        raise Refusal("too-many-rulings", most=MOST_A_NIGHT)
    if change := _as_override(ruling):
        try:
            overrides.check(scene, change)
        except Refusal as refusal:
            # Keeping a seat in its camp means something on a night that would convert it.
            if refusal.reason != "no-change" or ruling.kind == "role":
                raise


def _require_an_open_night(scene: Scene) -> None:
    if scene.game.window in (Window.DAY, Window.DAWN):
        raise Refusal("ruling-needs-night")


def _is_named(ruling: Ruling, command: AddRuling | DropRuling) -> bool:
    return (ruling.kind, ruling.seat) == (command.kind, command.seat)


def _strike(scene: Scene, number: int) -> None:
    seat = scene.game.seat(number)
    if seat.alive and scene.strike(seat, "director", step=_AFTER_EVERY_STEP, sure=True):
        scene.game.blows[-1].weighed = True


def _as_override(ruling: Ruling) -> SetCamp | SetRole | None:
    if ruling.seat is None or ruling.kind not in ("camp", "role"):
        return None
    return (SetCamp if ruling.kind == "camp" else SetRole)(ruling.seat, ruling.text)


def _change(scene: Scene, change: SetCamp | SetRole) -> None:
    """The night may have made it impossible. The preview shows that, and the clock goes on."""
    try:
        overrides.check(scene, change)
    except Refusal as refusal:
        if refusal.reason != "no-change":
            scene.run.clause = _CLAUSE
            scene.note("ruling-lapsed", seat=scene.game.seat(change.seat))
    else:
        overrides.change(scene, change)
