"""Where a person's plain messages go: what he has chosen, and what a reply belongs to."""

from bot.hosting.table import Table
from bot.incoming.ask import Ask
from bot.incoming.updates import Reply
from bot.incoming.which_game import run_at, table_with_id
from bot.screens import panel
from bot.store.mail import Button
from bot.store.records import Destination, Person, Prompt
from phases import Refusal, Seat

CHATS = ("team", "dead", "diary", "ask")
"""Once chosen, these take every plain message. So does the table, for one who sits at it."""
_OF_A_SEAT = (*CHATS, "say", "will")
_PROMPT_SECONDS = 15 * 60
_LINES_REMEMBERED = 50
_BUTTON_BYTES = 64


def open_to(table: Table, seat: Seat) -> list[Destination]:
    return [
        Destination(table.match.id, command, team)
        for command in panel.destinations(table, seat)
        for team in (seat.teams if command == "team" else [""])
    ]


def find(table: Table, seat: Seat, command: str, about: str = "") -> Destination | None:
    """The open destination that is meant. A seat's only team need not be named."""
    found = [
        one for one in open_to(table, seat) if one.command == command and about in ("", one.about)
    ]
    return found[0] if len(found) == 1 else None


async def is_open(ask: Ask, to: Destination) -> bool:
    """A move or a director's command refuses for itself, with its own reason."""
    table = await ask.work.table(to.match)
    if table is None or to.command not in _OF_A_SEAT:
        return table is not None
    user = ask.user.id
    return table.is_playing(user) and bool(find(table, table.seat_of(user), to.command, to.about))


async def send(ask: Ask, to: Destination, text: str) -> None:
    """As if he had typed the command."""
    table = await table_with_id(ask, to.match)
    ask.args = [to.about] if to.command == "team" else []
    if to.about and not ask.args:
        text = f"{to.about} {text}"
    await run_at(ask, table, to.command, text)


# Choosing


def held(person: Person) -> Destination | None:
    return Destination(person.speaks_at, "say") if person.speaks_at else person.writes_to


def hold(ask: Ask, person: Person, to: Destination | None) -> None:
    """All his plain messages go there from now on; with None, he is asked about each."""
    _note_choice(ask, person)
    person.speaks_at = person.writes_to = person.prompt = None
    person.in_doubt = False
    if to and to.command == "say":
        person.speaks_at = to.match
    else:
        person.writes_to = to


def expect(ask: Ask, person: Person, to: Destination) -> None:
    """His next plain message goes there."""
    _note_choice(ask, person)
    person.writes_to = None
    person.prompt = Prompt(to.match, to.command, to.about, ask.work.now + _PROMPT_SECONDS)
    _turn_to(person, to)


def prompted(person: Person) -> Destination | None:
    prompt = person.prompt
    return Destination(prompt.match, prompt.command, prompt.prefix.strip()) if prompt else None


def drop_prompt(person: Person) -> None:
    if to := prompted(person):
        _turn_to(person, to)
    person.prompt = None


def is_overtaken(ask: Ask, person: Person) -> bool:
    """Was this sent before his latest choice, though it has come after it?"""
    origin = ask.work.origin
    return bool(origin and person.chosen and origin.order.is_before(person.chosen))


def _note_choice(ask: Ask, person: Person) -> None:
    if is_overtaken(ask, person):
        raise Refusal("overtaken")
    person.chosen = ask.work.origin.order if ask.work.origin else None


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


def button(table: Table, label: str, verb: str, to: Destination) -> Button:
    """It also marks the message above it, so that a reply to that message finds its way."""
    marked = table.button(label, verb, to.command, *to.about.split())
    return marked if len(marked.data.encode()) <= _BUTTON_BYTES else table.button(label, verb)


def of_reply(ask: Ask, person: Person, reply: Reply) -> Destination | None:
    """Where the answered message came from, if that is certain."""
    if reply.author == ask.user.id:
        return person.lines.get(reply.message)
    if reply.author != ask.work.host.bot_id:
        return None
    found = set()
    for data in reply.buttons:
        match data.split(":"):
            case ["reply" | "stop" | "never-mind", game, command, *about]:
                found.add(Destination(game, command, " ".join(about)))
            case ["type", game, "answer", place, "private"]:
                found.add(Destination(game, "answer", f"{place} private"))
    return found.pop() if len(found) == 1 else None
