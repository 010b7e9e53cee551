"""Public facts in a few words or signs, as many screens show them."""

from bot.core.read_only_room import ReadOnlyRoom
from phases import Seat, Window


def clock_line(room: ReadOnlyRoom) -> str:
    say, game = room.say, room.game
    clock = game.clock
    if game.over or clock is None:
        return say("status-over")
    if clock.paused_at is not None:
        return say("status-paused", left=say.duration(max(0, clock.deadline - clock.paused_at)))
    if clock.held_until is not None:
        return say("status-held", at=say.time(clock.held_until))
    return say("status-closes", window=say.word(game.window), at=say.time(clock.deadline))


def signs(room: ReadOnlyRoom, seat: Seat) -> str:
    """A seat's public marks."""
    by_day = room.game.window is Window.DAY
    marks = [room.book.marks[mark] for mark in sorted(seat.marks)]
    shown = [m for m in marks if m.public == "always" or (m.public and by_day and seat.alive)]
    return "".join(room.say.maybe(f"mark-{mark.name}.sign") or "🔖" for mark in shown)


def card_signs(seat: Seat) -> str:
    return "".join(sign * count for sign, count in zip("🟦🟨🟥", seat.cards.held, strict=True))
