"""Blue, yellow and red cards (C10), and the lurker's red that waits for the director (C12)."""

from phases.declare.scene import Scene
from phases.refusal import Fact, Refusal
from phases.resolve import result, sudden
from phases.state import Colour, Seat, Window


def give(scene: Scene, seat: Seat, colour: Colour, reason: str = "") -> None:
    scene.run.clause = "C10"
    _announce(scene, "carded", seat=seat, colour=colour, count=1)
    if reason:
        _announce(scene, "card-reason", text=reason)
    scene.notify(seat, "you-are-carded", colour=colour)
    add(scene, seat, colour, 1)


def add(scene: Scene, seat: Seat, colour: Colour, count: int) -> None:
    cards = seat.cards
    setattr(cards, colour, getattr(cards, colour) + count)
    if not cards.held[2]:
        _warn_of_red(scene, seat)
    elif cards.red_camp is None:
        cards.red_camp = seat.camp
        scene.game.held_cards = [one for one in scene.game.held_cards if one.seat != seat.number]
        if colour != "red":
            _announce(scene, "cards-make-red", seat=seat)
        if seat.alive:
            how = {"quiet": True, "followed": True, "secretly": _waits_for_the_day(scene)}
            sudden.put_out(scene, seat, "red-card", "C10", **how)
        else:
            result.test_victory(scene)


def _warn_of_red(scene: Scene, seat: Seat) -> None:
    blue, yellow, _ = seat.cards.held
    if yellow == 2 and seat.seems_alive:
        scene.notify(seat, "one-card-from-red", colour="blue" if blue == 2 else "yellow")


def _waits_for_the_day(scene: Scene) -> bool:
    """At dawn, what a card does to a seat would show whether it fell that night."""
    return scene.game.window is Window.DAWN


def _announce(scene: Scene, kind: str, /, **facts: Fact) -> None:
    scene.run.clause = "C10"
    (scene.announce_at_daybreak if _waits_for_the_day(scene) else scene.announce)(kind, **facts)


def take_back(scene: Scene, seat: Seat, colour: Colour) -> None:
    """A seat that a red put out stays out, until the director brings it back."""
    cards = seat.cards
    if not getattr(cards, colour):
        raise Refusal("no-such-card", seat=seat, colour=colour)
    setattr(cards, colour, getattr(cards, colour) - 1)
    if not cards.held[2]:
        cards.red_camp = None
    _announce(scene, "card-taken-back", seat=seat, colour=colour)


def give_held(scene: Scene, *, dusk_closes: bool) -> None:
    """Give the reds whose wait is over, whatever follows: one withheld would show its worth."""
    for card in list(scene.game.held_cards):
        due = dusk_closes if card.due is None else card.due <= scene.run.now
        if due and not scene.game.over and card in scene.game.held_cards:
            rule_on(scene, scene.game.seat(card.seat), grant=True)


def rule_on(scene: Scene, seat: Seat, *, grant: bool) -> None:
    card = next((one for one in scene.game.held_cards if one.seat == seat.number), None)
    if card is None:
        raise Refusal("no-red-waiting", seat=seat)
    scene.game.held_cards.remove(card)
    if grant:
        # The group heard of the yellows as the day closed.
        scene.run.clause = "C10"
        add(scene, seat, "yellow", card.yellows)
    else:
        scene.announce("red-waived", seat=seat)
