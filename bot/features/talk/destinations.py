"""Where a person's plain messages go: what he has chosen, and what a reply belongs to."""

import contextlib
from collections.abc import Iterable

from bot.core.desk_buttons import AnswerButton
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.request import Request
from bot.core.updates import Reply
from bot.features.talk.buttons import DestinationButton, NeverMindButton, ReplyButton, StopButton
from bot.store.mail import Button
from bot.store.people import Destination, Person, Prompt
from phases import Refusal

TABLE = "say"
"""The one destination that is public, and so is left at the least doubt."""

_PROMPT_SECONDS = 15 * 60
_LINES_REMEMBERED = 50
_BUTTON_BYTES = 64
_MARKS = {kind.verb(): kind for kind in (ReplyButton, StopButton, NeverMindButton)}


# Choosing


def held(person: Person) -> Destination | None:
    return Destination(person.speaks_at, TABLE) if person.speaks_at else person.writes_to


def hold(request: Request, person: Person, to: Destination | None) -> None:
    """All his plain messages go there from now on; with None, he is asked about each."""
    _note_choice(request, person)
    person.speaks_at = person.writes_to = person.prompt = None
    person.in_doubt = False
    if to and to.command == TABLE:
        person.speaks_at = to.match
    else:
        person.writes_to = to


def expect(request: Request, person: Person, to: Destination) -> None:
    """His next plain message goes there."""
    _note_choice(request, person)
    person.writes_to = None
    person.prompt = Prompt(to.match, to.command, to.about, request.tx.now + _PROMPT_SECONDS)
    _turn_to(person, to)


def turn_away(request: Request, person: Person) -> None:
    """His next plain messages are for something other than a game."""
    _note_choice(request, person)
    person.prompt = person.writes_to = None
    person.in_doubt = bool(person.speaks_at)


def prompted(person: Person) -> Destination | None:
    prompt = person.prompt
    return Destination(prompt.match, prompt.command, prompt.prefix.strip()) if prompt else None


def drop_prompt(person: Person) -> None:
    if to := prompted(person):
        _turn_to(person, to)
    person.prompt = None


def is_overtaken(request: Request, person: Person) -> bool:
    """Was this sent before his latest choice, though it has come after it?"""
    origin = request.tx.origin
    return bool(origin and person.chosen and origin.order.is_before(person.chosen))


def _note_choice(request: Request, person: Person) -> None:
    if is_overtaken(request, person):
        raise Refusal("overtaken")
    person.chosen = request.tx.origin.order if request.tx.origin else None


def _turn_to(person: Person, to: Destination) -> None:
    """People send a thought in several lines, and the next must not be spoken at the table."""
    if person.speaks_at and to != held(person):
        person.in_doubt = True


# Replies


def remember(person: Person, message: int, to: Destination) -> None:
    """One of his messages has gone there."""
    mark(person, message, to)
    _turn_to(person, to)


def mark(person: Person, message: int, to: Destination) -> None:
    """A reply to this message in his chat goes there."""
    kept = list(person.lines.items())[1 - _LINES_REMEMBERED :]
    person.lines = dict([*kept, (message, to)])


def button(
    room: ReadOnlyRoom, label: str, kind: type[DestinationButton], to: Destination
) -> Button:
    """A destination that a button cannot hold goes unmarked, and a reply to it is asked about."""
    if ":" not in to.about:
        marked = room.button(label, kind(to.command, to.about))
        if len(marked.data.encode()) <= _BUTTON_BYTES:
            return marked
    return room.button(label, kind())


def of_reply(request: Request, person: Person, reply: Reply) -> Destination | None:
    """Where the answered message came from, if that is certain."""
    if reply.author == request.tx.services.bot_id and reply.buttons:
        return of_buttons(reply.buttons)
    return person.lines.get(reply.message)


def of_buttons(data: Iterable[str]) -> Destination | None:
    found = set(filter(None, map(_marked_by, data)))
    return found.pop() if len(found) == 1 else None


def _marked_by(data: str) -> Destination | None:
    verb, _, rest = data.partition(":")
    match_id, *words = rest.split(":")
    with contextlib.suppress(Refusal):
        if verb in _MARKS:
            return _MARKS[verb].unpack(words).destination(match_id)
        if ":".join([verb, *words[:1]]) == AnswerButton.verb():
            question = AnswerButton.unpack(words[1:]).question
            return Destination(match_id, "answer", f"{question} private")
    return None
