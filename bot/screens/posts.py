"""What the group is told: a command's public events, as one post."""

from collections.abc import Sequence

from bot.screens.view import View, lines, paragraphs
from bot.store.mail import Screen
from bot.words.markup import bold, name
from phases import Seat, Timing, Window
from phases.state import Event

# The boards show these, and a post for each would use up the group's 20 messages a minute.
_ON_THE_BOARDS = {"day-closes", "window-opens"}


def post(view: View, events: Sequence[Event]) -> str:
    say, game = view.say, view.game
    public = [event for event in events if event.audience == "all"]
    told = [event for event in public if event.kind not in _ON_THE_BOARDS]
    opened = any(event.kind == "window-opens" for event in public)
    closed = next((event for event in public if event.kind == "day-closes"), None)
    body = lines(_line(view, event) for event in told if not _shown_by_marks(view, event))
    if closed:
        phase = view.phase_name(closed.day, at_night=False)
        body = lines(bold(say("post-day-closes", phase=phase)), body)
    if game.over or not opened or game.clock is None:
        return body
    at = say.time(game.clock.deadline)
    if game.window is Window.DAY:
        day = "day" if game.day else view.book.ruleset.opening
        title = bold(say("post-day-opens", phase=view.phase()))
        closing = lines(say.maybe(f"word-{day}.about"), say("post-day-until", at=at))
        return paragraphs(title, body, closing)
    if not closed:
        return body
    about = say.maybe(f"word-{game.window}.about")
    until = say("post-night-until", window=say.word(game.window), at=at)
    return paragraphs(body, lines(bold(say("post-night-falls", phase=view.phase())), about, until))


def reveal(view: View) -> Screen:
    """Every seat's role and account, once the game is over."""
    say, game = view.say, view.game
    camps = sorted(view.book.ruleset.camps, key=lambda camp: camp != game.winner)
    blocks = [
        lines(
            bold("🏆 " * (camp == game.winner) + say.word(camp)),
            (_fate(view, seat) for seat in game.seats if seat.camp == camp),
        )
        for camp in camps
        if any(seat.camp == camp for seat in game.seats)
    ]
    again = view.button(say("button-rematch"), "rematch", style="primary")
    rows = [[again, view.button(say("button-next-game"), "next-game")]]
    return Screen(paragraphs(bold(say("reveal-title")), *blocks), rows)


def _line(view: View, event: Event) -> str:
    say = view.say
    match event.kind, event.details:
        # Numbers will do: the board of ballots above has every voter's name.
        case "votes", {"seat": [int(seat)], "voters": list(voters)}:
            numbers = say.listed([str(voter) for voter in voters])
            return say("post-votes", seat=say.seat(seat), count=len(voters), seats=numbers)
    return say.event(event)


def _fate(view: View, seat: Seat) -> str:
    say, who = view.say, view.label(seat.number, 64)
    if alias := view.player(seat).alias:
        who = say("reveal-masked", seat=who, alias=name(alias))
    if seat.out is None:
        return say("reveal-alive", seat=who, role=say.role(seat.role))
    out = seat.out
    when = view.phase_name(out.day, at_night=out.at_night)
    cause = say(f"blow-{out.blows[0].kind}")
    return say("reveal-out", seat=who, role=say.role(seat.role), when=when, cause=cause)


def _shown_by_marks(view: View, event: Event) -> bool:
    """A move done on the spot, such as standing for election, shows on the day's board."""
    return event.cause is not None and view.book.moves[event.cause.key].timing is Timing.ON_THE_SPOT
