"""Where a person's plain messages go: what he has chosen, and what a reply belongs to."""

from bot.core.request import Request
from bot.core.room import Room
from bot.core.updates import Reply
from bot.core.which_game import room_with_id, run_at
from bot.features.moves import panel
from bot.store.mail import Button
from bot.store.records import Destination, Person, Prompt
from phases import Refusal, Seat

CHATS = ("team", "dead", "diary", "ask")
"""Once chosen, these take every plain message. So does the table, for one who sits at it."""
_OF_A_SEAT = (*CHATS, "say", "will")
_PROMPT_SECONDS = 15 * 60
_LINES_REMEMBERED = 50
_BUTTON_BYTES = 64


def open_to(room: Room, seat: Seat) -> list[Destination]:
    return [
        Destination(room.match.id, command, team)
        for command in panel.destinations(room, seat)
        for team in (seat.teams if command == "team" else [""])
    ]


def find(room: Room, seat: Seat, command: str, about: str = "") -> Destination | None:
    """The open destination that is meant. A seat's only team need not be named."""
    found = [
        one for one in open_to(room, seat) if one.command == command and about in ("", one.about)
    ]
    return found[0] if len(found) == 1 else None


async def is_open(request: Request, to: Destination) -> bool:
    """A move or a director's command refuses for itself, with its own reason."""
    room = await request.tx.room(to.match)
    if room is None or to.command not in _OF_A_SEAT:
        return room is not None
    user = request.user.id
    return room.is_playing(user) and bool(find(room, room.seat_of(user), to.command, to.about))


async def send(request: Request, to: Destination, text: str) -> None:
    """As if he had typed the command."""
    room = await room_with_id(request, to.match)
    request.args = [to.about] if to.command == "team" else []
    if to.about and not request.args:
        text = f"{to.about} {text}"
    await run_at(request, room, to.command, text)


# Choosing


def held(person: Person) -> Destination | None:
    return Destination(person.speaks_at, "say") if person.speaks_at else person.writes_to


def hold(request: Request, person: Person, to: Destination | None) -> None:
    """All his plain messages go there from now on; with None, he is asked about each."""
    _note_choice(request, person)
    person.speaks_at = person.writes_to = person.prompt = None
    person.in_doubt = False
    if to and to.command == "say":
        person.speaks_at = to.match
    else:
        person.writes_to = to


def expect(request: Request, person: Person, to: Destination) -> None:
    """His next plain message goes there."""
    _note_choice(request, person)
    person.writes_to = None
    person.prompt = Prompt(to.match, to.command, to.about, request.tx.now + _PROMPT_SECONDS)
    _turn_to(person, to)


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
    kept = list(person.lines.items())[1 - _LINES_REMEMBERED :]
    person.lines = dict([*kept, (message, to)])
    _turn_to(person, to)


def button(room: Room, label: str, verb: str, to: Destination) -> Button:
    """It also marks the message above it, so that a reply to that message finds its way."""
    marked = room.button(label, verb, to.command, *to.about.split())
    return marked if len(marked.data.encode()) <= _BUTTON_BYTES else room.button(label, verb)


def of_reply(request: Request, person: Person, reply: Reply) -> Destination | None:
    """Where the answered message came from, if that is certain."""
    if reply.author == request.user.id:
        return person.lines.get(reply.message)
    if reply.author != request.tx.services.bot_id:
        return None
    found = set()
    for data in reply.buttons:
        match data.split(":"):
            case ["reply" | "stop" | "never-mind", game, command, *about]:
                found.add(Destination(game, command, " ".join(about)))
            case ["type", game, "answer", place, "private"]:
                found.add(Destination(game, "answer", f"{place} private"))
    return found.pop() if len(found) == 1 else None
