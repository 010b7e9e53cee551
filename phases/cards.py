"""Blue, yellow and red cards, and the lurking rule (C10 to C12)."""

from msgspec.structs import replace

from phases import ballots, outs, timetable
from phases.refusal import Refusal
from phases.scene import Scene
from phases.state import Colour, HeldCard, Seat, Window

POSTS_OWED = 5


def give(scene: Scene, seat: Seat, colour: Colour, reason: str = "", count: int = 1) -> None:
    cards = seat.cards
    setattr(cards, colour, getattr(cards, colour) + count)
    scene.run.clause = "C10"
    scene.announce("carded", seat=seat, colour=colour, count=count)
    if cards.held[2] and cards.red_camp is None:
        cards.red_camp = seat.camp
        scene.game.held_cards = [one for one in scene.game.held_cards if one.seat != seat.number]
        if colour != "red":
            scene.announce("cards-make-red", seat=seat)
        if seat.alive:
            outs.put_out(scene, seat, "red-card", "C10", quiet=True, followed=True)
        else:
            _send_off_fallen(scene, seat)


def take_back(scene: Scene, seat: Seat, colour: Colour) -> None:
    """A seat that a red put out stays out, until the director brings it back."""
    cards = seat.cards
    if not getattr(cards, colour):
        raise Refusal("no-such-card", seat=seat, colour=colour)
    setattr(cards, colour, getattr(cards, colour) - 1)
    if not cards.held[2]:
        cards.red_camp = None
    scene.announce("card-taken-back", seat=seat, colour=colour)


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
        after = replace(seat.cards, yellow=seat.cards.yellow + len(found))
        if after.held[2] and seat.cards.red_camp is None:
            due = None if has_dusk else scene.run.now + timetable.HOUR
            # One red waits for a seat, so that one word of the director's settles it.
            held = scene.game.held_cards
            yellows = len(found) + sum(one.yellows for one in held if one.seat == seat.number)
            others = [one for one in held if one.seat != seat.number]
            scene.game.held_cards = [*others, HeldCard(seat.number, yellows, due)]
            scene.announce("red-waits", seat=seat)
            scene.note("red-to-rule-on", seat=seat)
        else:
            seat.cards = after


def give_held(scene: Scene, *, dusk_closes: bool) -> None:
    """Give the reds whose wait is over, but for one that would end the game."""
    for card in list(scene.game.held_cards):
        due = dusk_closes if card.due is None else card.due <= scene.run.now
        if not due or card.needs_word or scene.game.over or card not in scene.game.held_cards:
            continue
        trial = Scene.of(scene.book, scene.game.copy(), scene.run.now)
        give(trial, trial.game.seat(card.seat), "yellow", count=card.yellows)
        if trial.game.over or scene.book.ruleset.winner(trial):
            card.needs_word, card.due = True, None
            scene.note("red-would-end", seat=scene.game.seat(card.seat))
        else:
            rule_on(scene, scene.game.seat(card.seat), grant=True)


def rule_on(scene: Scene, seat: Seat, *, grant: bool) -> None:
    card = next((one for one in scene.game.held_cards if one.seat == seat.number), None)
    if card is None:
        raise Refusal("no-red-waiting", seat=seat)
    scene.game.held_cards.remove(card)
    if grant:
        give(scene, seat, "yellow", count=card.yellows)
    else:
        scene.announce("red-waived", seat=seat)


def _send_off_fallen(scene: Scene, seat: Seat) -> None:
    assert seat.out
    # The table takes it to be alive, and would learn otherwise if the red put nobody out.
    if not seat.out.announced:
        outs.announce(scene, [seat])
    outs.test_victory(scene)
