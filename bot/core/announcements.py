"""What the group is told: a command's public events, as one post."""

from collections.abc import Sequence

from bot.core.captions import clock_line, signs_in_vote, tally_line
from bot.core.hooks import Moment
from bot.core.read_only_room import ReadOnlyRoom
from bot.text.layout import lines, paragraphs
from bot.text.markup import bold
from phases import Timing, Window
from phases.state import Event

# These become the post's titles. By themselves they are left to the boards, since a post for each
# would use up the group's 20 messages a minute.
_CLOSES, _OPENS = "day-closes", "window-opens"


def post(
    room: ReadOnlyRoom, events: Sequence[Event], roll_call: str = "", before: Moment | None = None
) -> str:
    """A community plays a new set-up each time, so its title heads the posts."""
    public = [event for event in events if event.audience == "all"]
    text = _post(room, public, roll_call, before or Moment.of(room)) if public else ""
    is_headed = text and room.book.setup and not room.is_solo
    return lines(f"📜 {room.say('ruleset')}", text) if is_headed else text


def _post(room: ReadOnlyRoom, public: Sequence[Event], roll_call: str, before: Moment) -> str:
    say, view = room.say, room.view()
    told = [one for one in public if one.kind not in (_CLOSES, _OPENS) and not is_minor(room, one)]
    most = max((len(_voters(event)) for event in told), default=0)
    body = lines(_line(room, event, most, before) for event in told)
    if closed := next((event for event in public if event.kind == _CLOSES), None):
        body = lines(bold(say("post-day-closes", phase=room.phase(closed))), body)
    opened = next((event for event in reversed(public) if event.kind == _OPENS), None)
    if view.over or view.clock is None:
        return body
    if opened is None:
        return lines(body, clock_line(room) if any(_in_pause(room, one) for one in told) else "")
    if view.at_night and not closed and view.turn > 1:
        return body

    word = view.phase.word
    until = say("post-until", window=say.word(word), at=say.time(view.clock.deadline))
    about = lines(say.maybe(f"word-{word}.about"), clock_line(room) if view.paused else until)
    if room.is_solo:
        # Its nights pass unseen, and the usual vote needs explaining only once.
        is_familiar = view.at_night or (view.phase.whole_day and view.day > 1)
        about = "" if is_familiar else say.maybe(f"word-{word}.about")
    title = bold(_title(room, opened, closed))
    if closed:
        return paragraphs(body, lines(title, roll_call, about))
    # A notification shows only the first lines, so the night's news leads.
    return paragraphs(lines(title, body), roll_call, about)


def roll_call(room: ReadOnlyRoom) -> str:
    """It mentions the living, as the game or a vote opens."""
    say, view = room.say, room.view()
    if view.over or (view.at_night and view.turn > 1):
        return ""
    return say("post-living", seats=say.listed([room.mention(number) for number in view.living]))


def is_minor(room: ReadOnlyRoom, event: Event) -> bool:
    """It comes of a move that is open to all, such as standing for election."""
    move = room.book.moves[event.cause.key] if event.cause else None
    return bool(move and move.timing is Timing.ON_THE_SPOT and not move.is_skill)


def _title(room: ReadOnlyRoom, opened: Event, closed: Event | None) -> str:
    say, window = room.say, room.game.window
    if window is Window.DAY:
        return say("post-vote-opens" if closed else "post-day-opens", phase=room.phase())
    # A vote may come between a night's moves and its dawn.
    return (
        say.event(opened) if window is Window.DAWN else say("post-night-falls", phase=room.phase())
    )


def _voters(event: Event) -> list[int]:
    voters = event.details.get("voters")
    return voters if event.kind == "votes" and isinstance(voters, list) else []


def _line(room: ReadOnlyRoom, event: Event, most: int, vote: Moment) -> str:
    match event.details:
        case {"seat": [int(seat)]} if voters := _voters(event):
            signed = [f"{signs_in_vote(room, vote, voter)}{voter}" for voter in voters]
            name = signs_in_vote(room, vote, seat) + room.short_label(seat)
            return tally_line(room, name, signed, most)
    return _in_pause(room, event) or room.say.event(event)


def _in_pause(room: ReadOnlyRoom, event: Event) -> str:
    """Its words without the hour of the close, which a stopped clock does not have."""
    key = f"in-pause-{event.kind}"
    is_timeless = room.say.catalog.has(key) and room.view().paused
    return room.say.as_message(key, event) if is_timeless else ""
