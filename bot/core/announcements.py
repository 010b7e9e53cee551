"""What the group is told: a command's public events, as one post."""

from collections.abc import Sequence

from bot.core.read_only_room import ReadOnlyRoom
from bot.text.layout import lines, paragraphs
from bot.text.markup import bold
from phases import Timing, Window
from phases.state import Event

# The boards show these, and a post for each would use up the group's 20 messages a minute.
_ON_THE_BOARDS = {"day-closes", "window-opens"}


def post(room: ReadOnlyRoom, events: Sequence[Event]) -> str:
    say, game = room.say, room.game
    public = [event for event in events if event.audience == "all"]
    told = [event for event in public if event.kind not in _ON_THE_BOARDS]
    opened = any(event.kind == "window-opens" for event in public)
    closed = next((event for event in public if event.kind == "day-closes"), None)
    body = lines(_line(room, event) for event in told if not _shown_by_marks(room, event))
    if closed:
        phase = room.phase_name(closed.day, at_night=False)
        body = lines(bold(say("post-day-closes", phase=phase)), body)
    if game.over or not opened or game.clock is None:
        return body
    at = say.time(game.clock.deadline)
    if game.window is Window.DAY:
        day = "day" if game.day else room.book.ruleset.opening
        title = bold(say("post-day-opens", phase=room.phase()))
        closing = lines(say.maybe(f"word-{day}.about"), say("post-day-until", at=at))
        return paragraphs(title, body, closing)
    if not closed:
        return body
    about = say.maybe(f"word-{game.window}.about")
    until = say("post-night-until", window=say.word(game.window), at=at)
    return paragraphs(body, lines(bold(say("post-night-falls", phase=room.phase())), about, until))


def _line(room: ReadOnlyRoom, event: Event) -> str:
    say = room.say
    match event.kind, event.details:
        # Numbers will do: the board of ballots above has every voter's name.
        case "votes", {"seat": [int(seat)], "voters": list(voters)}:
            numbers = say.listed([str(voter) for voter in voters])
            return say("post-votes", seat=say.seat(seat), count=len(voters), seats=numbers)
    return say.event(event)


def _shown_by_marks(room: ReadOnlyRoom, event: Event) -> bool:
    """A move done on the spot, such as standing for election, shows on the day's board."""
    return event.cause is not None and room.book.moves[event.cause.key].timing is Timing.ON_THE_SPOT
