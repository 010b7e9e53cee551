"""A plain message in the private chat goes where its writer has picked. In doubt, he is asked."""

import re

from bot.core import hooks
from bot.core.request import Request
from bot.core.room import Room
from bot.core.which_game import set_by, title, window_meant
from bot.features.moves import panel
from bot.features.talk import destinations, feature
from bot.store.mail import Button, Screen
from bot.store.records import Destination, Person
from bot.text import markup
from bot.text.layout import grid, lines
from bot.text.names import fold
from phases import Refusal, Target, Window
from phases.resolve.offers import offers

_MOST_ROWS = 45
_PRESS_KEPT_SECONDS = 150
_SEAT_NUMBER = re.compile(r"#?\s*(\d{1,2})\s*[号號]?[.。]?")


def interrupt(request: Request, person: Person) -> None:
    """He has pressed a button or sent a command, so his next message answers no prompt."""
    if not destinations.is_overtaken(request, person):
        destinations.drop_prompt(person)


@feature.on(hooks.ON_PRIVATE_COMMAND)
async def before_command(request: Request) -> None:
    interrupt(request, await request.tx.person(request.user.id))


@feature.on(hooks.ON_PRIVATE_REFUSAL)
async def after_refusal(request: Request) -> None:
    """Refused work changes nothing, but what he tried still bears on his next message."""
    person, update = await request.tx.person(request.user.id), request.update
    if not (request.is_press or update.is_command or update.reply or update.replies_elsewhere):
        return
    to = destinations.of_reply(request, person, update.reply) if update.reply else None
    if update.is_command or to is None or to != destinations.prompted(person):
        interrupt(request, person)
    if person.speaks_at and (update.is_command or to != destinations.held(person)):
        person.in_doubt = True


@feature.on(hooks.ON_PROMPT)
async def ask_for_text(room: Room, request: Request, to: Destination, invitation: str) -> None:
    destinations.expect(request, await request.tx.person(request.user.id), to)
    cancel = destinations.button(room, room.say("button-cancel"), "never-mind", to)
    request.reply(Screen(lines(invitation, room.say("prompt-send")), [[cancel]]))


@feature.on(hooks.ON_PRIVATE_TEXT)
async def route(request: Request) -> None:
    person, update = await request.tx.person(request.user.id), request.update
    if not update.is_text:
        raise Refusal("text-only")
    rooms = [one for one in await request.tx.rooms_of(person) if one.is_playing(request.user.id)]
    to, doubt = _meant(request, person, rooms)
    interrupt(request, person)
    if to and await destinations.is_open(request, to):
        await destinations.send(request, to, update.text)
        destinations.remember(person, update.message, to)
        return
    if to:
        doubt = "doubt-closed"
        if to == destinations.held(person):
            destinations.hold(request, person, None)
    # The lines that follow this one most likely belong with it.
    person.in_doubt = bool(person.speaks_at)
    await _ask_where(request, person, rooms, doubt)


def _meant(request: Request, person: Person, rooms: list[Room]) -> tuple[Destination | None, str]:
    """The destination; or else the message, if any, that says why there is none."""
    update, held = request.update, destinations.held(person)
    if update.reply or update.replies_elsewhere:
        to = destinations.of_reply(request, person, update.reply) if update.reply else None
        return to, "doubt-reply"
    # The choice that it was written for may have been replaced, or be still on its way.
    origin = request.tx.origin
    if destinations.is_overtaken(request, person) or (origin and origin.may_have_overtaken):
        return None, ""
    if person.prompt:
        return destinations.prompted(person) if update.sent <= person.prompt.until else None, ""
    if any(_move_buttons(request, room) for room in rooms):
        return None, ""
    # What is forwarded here is most likely from a private chat, and has a name on it.
    if person.speaks_at and (
        person.in_doubt or update.forwarded or _may_follow_lost_press(request)
    ):
        return None, "doubt-table"
    return held, ""


def _may_follow_lost_press(request: Request) -> bool:
    """Telegram keeps his text through an outage, but not his press on another destination."""
    return any(
        one.since <= request.update.sent < one.until - 1
        and one.until - one.since > _PRESS_KEPT_SECONDS
        for one in request.tx.services.outages
    )


async def _ask_where(request: Request, person: Person, rooms: list[Room], doubt: str) -> None:
    if not rooms:
        directs = any(one.directs(request.user.id) for one in await request.tx.rooms_of(person))
        raise Refusal("director-where-to" if directs else "nowhere-to-write")
    rows = []
    for room in rooms:
        moves, places = _move_buttons(request, room), _destination_buttons(request, room)
        if len(rooms) > 1:
            for button in *moves, *places:
                button.label = f"{title(room)} · {button.label}"
        rows += grid(moves, 1) + grid(places, 1 if len(rooms) > 1 else 2)
    set_by(request, person, request.update.text)
    say = rooms[0].say if len(rooms) == 1 else request.say
    question = say("where-to", text=markup.quote(markup.name(request.update.text, 80)))
    screen = Screen(lines(say(doubt) if doubt else "", question), rows[:_MOST_ROWS])
    request.reply(screen, protected=True)


def _destination_buttons(request: Request, room: Room) -> list[Button]:
    return [
        room.button(
            room.say(f"write-{to.command}"), "send-to", request.update.message, to.command, to.about
        )
        for to in destinations.open_to(room, room.seat_of(request.user.id))
    ]


def _move_buttons(request: Request, room: Room) -> list[Button]:
    """A seat's number or name alone may be the move or the ballot that he owes."""
    seat, number = room.seat_of(request.user.id), _seat_alone(room, request.update.text)
    if number is None:
        return []
    say, target = room.say, room.label(number)
    buttons = [
        room.button(
            say("button-as-move", move=say.move(offer.move.name), seat=target),
            "pick",
            *panel.begin_picking(room, seat, offer).button_args(room, number),
            style="primary",
        )
        for offer in offers(room.scene, seat)
        if panel.is_due(room, seat, offer)
        and any(isinstance(first, Target) for first in offer.move.params[:1])
    ]
    if seat.alive and room.game.window is Window.DAY:
        label = say("button-as-ballot", seat=target)
        buttons.append(
            room.button(label, "to", "vote", request.update.message, *window_meant(room, "vote"))
        )
    return buttons


def _seat_alone(room: Room, text: str) -> int | None:
    text = fold(text)
    found = _SEAT_NUMBER.fullmatch(text)
    for number in range(1, len(room.match.players) + 1):
        if (found and int(found[1]) == number) or text == fold(room.name_at(number)):
            return number
    return None
