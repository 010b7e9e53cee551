"""Blue, yellow and red cards, and the lurking rule (C10 to C12)."""

from msgspec.structs import replace

from phases.clock import timetable
from phases.declare.scene import Scene
from phases.refusal import Fact, Refusal
from phases.resolve import ballots, outs
from phases.state import Blow, Colour, HeldCard, Seat, Window

POSTS_OWED = 5


def give(scene: Scene, seat: Seat, colour: Colour, reason: str = "") -> None:
    scene.run.clause = "C10"
    _announce(scene, "carded", seat=seat, colour=colour, count=1)
    if reason:
        _announce(scene, "card-reason", text=reason)
    scene.notify(seat, "you-are-carded", colour=colour)
    _add(scene, seat, colour, 1)


def _add(scene: Scene, seat: Seat, colour: Colour, count: int) -> None:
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
            secretly = _waits_for_the_day(scene)
            with outs.at_once(scene, quiet=True, secretly=secretly):
                scene.game.blows.append(Blow(seat.number, "red-card", "C10", weighed=True))
        else:
            outs.test_victory(scene)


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


def lurking_applies(scene: Scene) -> bool:
    clock = scene.game.clock
    if clock is None or not scene.option("lurking") or clock.down > timetable.HOUR:
        return False
    return clock.stage == 0 or clock.delayed


def posts_owed(scene: Scene, seat: Seat) -> int:
    clock = scene.game.clock
    if clock is None or clock.missed_posts or seat.excused or not lurking_applies(scene):
        return 0
    return max(0, POSTS_OWED - seat.posts)


def lurkers(scene: Scene) -> dict[Seat, list[str]]:
    """Each living seat's faults, as the day closes."""
    if not lurking_applies(scene):
        return {}
    silent = ballots.not_voted(scene)
    faults = {
        seat: ["few-posts"] * bool(posts_owed(scene, seat)) + ["no-ballot"] * (seat in silent)
        for seat in scene.living
        if not seat.excused
    }
    return {seat: found for seat, found in faults.items() if found}


def card_lurkers(scene: Scene, faults: dict[Seat, list[str]]) -> None:
    has_dusk = Window.DUSK in scene.book.ruleset.windows
    for seat, found in faults.items():
        scene.run.clause = "C12"
        fault = found[0] if len(found) == 1 else "both"
        scene.announce("lurked", seat=seat, fault=fault, count=len(found))
        scene.notify(seat, "you-lurked", fault=fault, count=len(found))
        after = replace(seat.cards, yellow=seat.cards.yellow + len(found))
        if after.held[2] and seat.cards.red_camp is None:
            due = None if has_dusk else scene.run.now + timetable.HOUR
            # One red waits for a seat, so that one word of the director's settles it.
            held = scene.game.held_cards
            yellows = len(found) + sum(one.yellows for one in held if one.seat == seat.number)
            others = [one for one in held if one.seat != seat.number]
            scene.game.held_cards = [*others, HeldCard(seat.number, yellows, due)]
            scene.announce("red-waits", seat=seat)
            scene.notify(seat, "your-red-waits")
            scene.note("red-to-rule-on", seat=seat)
        else:
            seat.cards = after
            if not after.held[2]:
                _warn_of_red(scene, seat)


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
        _add(scene, seat, "yellow", card.yellows)
    else:
        scene.announce("red-waived", seat=seat)
