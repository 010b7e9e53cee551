"""What he can do now: by day, by night, once he is out, and at the end."""

from collections.abc import Iterator

from bot.core import hooks
from bot.core.read_only_room import ReadOnlyRoom
from bot.features.claims.buttons import ClaimsButton
from bot.features.moves import panel
from bot.features.rereading.buttons import opening
from bot.features.solo import feature, seat
from bot.features.solo.buttons import AgainButton, MenuButton, StepButton
from bot.features.voting import board
from bot.features.voting.buttons import OwnBallotButton, UnvoteButton
from bot.store.mail import Button, Screen
from bot.text.layout import fitted, lines, paragraphs
from bot.text.markup import bold
from phases.view import View


def day(room: ReadOnlyRoom, story: str, *, has_more_talk: bool) -> Screen:
    say, view = room.say, room.view(seat.number(room))
    own, vote = view.own, view.vote
    assert vote
    tally = board.standing(room, view, vote) if vote.voters else ""
    text = paragraphs(
        story,
        lines(bold(say("ballots-title", phase=room.phase())), tally) if tally else "",
        _advice(room, view),
    )
    spare = (UnvoteButton.verb(), OwnBallotButton.verb())
    rows = board.own_rows(room, own.number)
    ballots = [button for row in rows for button in row if _verb(button) not in spare]
    tools = [room.button(say("button-claim"), ClaimsButton()), panel.open_button(room, own.number)]
    steps = [_close_button(room, view)]
    if has_more_talk and vote.voters:
        steps.insert(0, room.button(say("solo-listen"), StepButton(view.turn, "listen")))
    return Screen(text, [*fitted(ballots), tools, steps])


def night(room: ReadOnlyRoom) -> Screen:
    return panel.panel(room, seat.number(room))


def parting_advice(room: ReadOnlyRoom, view: View) -> str:
    own = view.own
    if own.last_words == "due":
        return room.say("solo-last-words") if own.will is None else ""
    return "" if own.alive else room.say("solo-parting-move")


def watching(room: ReadOnlyRoom, story: str) -> Screen:
    view = room.view(seat.number(room))
    skip = room.button(room.say("solo-skip"), StepButton(view.turn, "skip"))
    return Screen(paragraphs(story, room.say("solo-out")), [[_close_button(room, view), skip]])


def the_end(room: ReadOnlyRoom, story: str) -> Screen:
    again = Button(room.say("solo-again"), AgainButton().pack(), style="primary")
    other = Button(room.say("solo-other-game"), MenuButton("new").pack())
    return Screen(story, [opening(room, "log", "votes"), [again, other]])


@feature.on(hooks.PANEL_FOOT)
def close_from_the_panel(room: ReadOnlyRoom, number: int) -> Iterator[Button]:
    if room.is_solo and room.running:
        yield _close_button(room, room.view(number))


def _close_button(room: ReadOnlyRoom, view: View) -> Button:
    """It stands out once he has done what the phase asks of him, and says so if he has not."""
    own = view.own
    if seat.is_watching(view):
        label, is_done = "solo-watch", True
    elif own.number in view.living and view.vote and view.vote.voters:
        label, is_done = "solo-count", own.ballot is not None or own.candidates is None
    elif view.at_night and any(panel.is_due(view, one) for one in own.offers):
        is_done = any(one.order for one in own.offers if panel.is_due(view, one))
        label = "solo-go-on" if is_done else "solo-pass"
    else:
        label, is_done = "solo-go-on", True
    step = StepButton(view.turn, "close")
    return room.button(room.say(label), step, style="primary" if is_done else "")


def _advice(room: ReadOnlyRoom, view: View) -> str:
    own, say = view.own, room.say
    if own.candidates is None:
        return ""
    if own.ballot is not None:
        target = own.ballot.target
        voted = say("event-ballot-taken", seat=say.seat(target)) if target else ""
        return voted or say("event-abstention-taken")
    return say("solo-first-vote") if view.day <= 1 else ""


def _verb(button: Button) -> str:
    verb, _, member, *_ = button.data.split(":")
    return f"{verb}:{member}"
