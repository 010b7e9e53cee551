"""Yellow cards for too few posts, and for no ballot (C12)."""

from collections.abc import Mapping

from msgspec.structs import replace

from phases.clock import timetable
from phases.conduct import cards, leave
from phases.declare.scene import Scene
from phases.resolve import ballots
from phases.state import Fault, HeldCard, Seat, Window


def posts_asked(scene: Scene) -> int:
    return int(scene.option("posts") or 0)


def is_excused(scene: Scene, seat: Seat) -> bool:
    return seat.excused or leave.covers_today(scene, seat)


def applies(scene: Scene) -> bool:
    clock = scene.game.clock
    if clock is None or not scene.option("lurking") or clock.down > timetable.HOUR:
        return False
    return scene.phase.whole_day and (clock.stage == 0 or clock.delayed)


def posts_owed(scene: Scene, seat: Seat) -> int:
    clock = scene.game.clock
    if clock is None or clock.missed_posts or is_excused(scene, seat) or not applies(scene):
        return 0
    return max(0, posts_asked(scene) - seat.posts) if scene.may_talk(seat) else 0


def note_faults(scene: Scene) -> None:
    """As the day closes. The cards come after the exile, which may take a run-off."""
    silent = ballots.not_voted(scene)
    for seat in scene.living if applies(scene) else ():
        if seat in silent and not is_excused(scene, seat):
            scene.game.lurked[seat.number] = "both" if posts_owed(scene, seat) else "no-ballot"
        elif posts_owed(scene, seat):
            scene.game.lurked[seat.number] = "few-posts"


def card_those_noted(scene: Scene) -> None:
    noted: Mapping[int, Fault] = scene.game.lurked
    scene.game.lurked = {}
    for seat in scene.living:
        if seat.number in noted:
            card(scene, seat, noted[seat.number])


def card(scene: Scene, seat: Seat, fault: Fault) -> None:
    count = 2 if fault == "both" else 1
    scene.run.clause = "C12"
    scene.announce("lurked", seat=seat, fault=fault, count=count)
    scene.notify(seat, "you-lurked", fault=fault, count=count)
    after = replace(seat.cards, yellow=seat.cards.yellow + count)
    if after.held[2] and seat.cards.red_camp is None:
        _hold_red(scene, seat, count)
    else:
        cards.add(scene, seat, "yellow", count)


def _hold_red(scene: Scene, seat: Seat, yellows: int) -> None:
    game = scene.game
    has_dusk = Window.DUSK in scene.book.night_windows(game.options)
    due = None if has_dusk else scene.run.now + timetable.HOUR
    # One red waits for a seat, so that one word of the director's settles it.
    yellows += sum(one.yellows for one in game.held_cards if one.seat == seat.number)
    others = [one for one in game.held_cards if one.seat != seat.number]
    game.held_cards = [*others, HeldCard(seat.number, yellows, due)]
    scene.announce("red-waits", seat=seat)
    scene.notify(seat, "your-red-waits")
    scene.note("red-to-rule-on", seat=seat)
