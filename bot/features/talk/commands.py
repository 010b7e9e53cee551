"""Free text: team chat, last words, tree holes, questions and the chat of the out."""

from bot.core.access import PLAYER, Where
from bot.core.declarations import Menu
from bot.core.play import play
from bot.core.prompts import prompt
from bot.core.request import Request
from bot.core.room import Room
from bot.core.which_game import run_at, window_meant
from bot.features.moves import panel
from bot.features.muting import bans
from bot.features.talk import destinations, feature, relay, screens
from bot.store.mail import Screen
from bot.store.records import Destination
from bot.text import markup
from bot.text.layout import lines
from phases import Refusal, Seat
from phases.commands import Will


@feature.untyped_button("never-mind", Where.PRIVATE)
async def never_mind(request: Request, room: Room) -> None:
    request.show(Screen(room.say("cancelled")))


@feature.untyped_button("write", Where.PRIVATE)
@feature.untyped_button("reply", Where.PRIVATE)
async def write(request: Request, room: Room) -> None:
    await destinations.send(request, pressed_destination(request, room, request.args), "")


@feature.untyped_button("stop", Where.PRIVATE)
async def stop(request: Request, room: Room) -> None:
    person = await request.tx.person(request.user.id)
    request.reply(room.say("table-left") if person.speaks_at else room.say("chat-left"))
    destinations.hold(request, person, None)


@feature.untyped_button("send-to", Where.PRIVATE)
async def deliver_text(request: Request, room: Room) -> None:
    """A text that was waiting for its destination."""
    person, message = await request.tx.person(request.user.id), request.number(0)
    to, text = (
        pressed_destination(request, room, request.args[1:]),
        person.undelivered.pop(message, None),
    )
    if text is None:
        raise Refusal("stale")
    holds = to.command in destinations.CHATS or to == destinations.held(person)
    if not destinations.is_overtaken(request, person) and (holds or not person.speaks_at):
        destinations.hold(request, person, to if holds else None)
    request.show(Screen(room.say("picked")))
    await destinations.send(request, to, text)
    destinations.remember(person, message, to)


@feature.untyped_button("to", Where.PRIVATE)
async def deliver_command(request: Request, room: Room) -> None:
    """A command that was waiting for its game."""
    text = (await request.tx.person(request.user.id)).undelivered.pop(request.number(1), None)
    command, window, request.args = request.word(0), request.args[2:], []
    if text is None or window != window_meant(room, command):
        raise Refusal("stale")
    request.show(Screen(room.say("picked")))
    await run_at(request, room, command, text)


def pressed_destination(request: Request, room: Room, words: list[str]) -> Destination:
    """The destination that a button names, if it is still open."""
    command, about = [*words, "", ""][:2]
    to = room.running and destinations.find(room, room.seat_of(request.user.id), command, about)
    if not to:
        raise Refusal("stale")
    return to


async def hold_destination(request: Request, room: Room, to: Destination, invitation: str) -> None:
    destinations.hold(request, await request.tx.person(request.user.id), to)
    await send_receipt(request, room, to, invitation)


async def send_receipt(request: Request, room: Room, to: Destination, words: str) -> None:
    """It says where his next message will go, and a reply to it goes where this one went."""
    say, held = room.say, destinations.held(await request.tx.person(request.user.id))
    if to == held:
        label = say("button-leave-table") if to.command == "say" else say("button-stop-writing")
        button = destinations.button(room, label, "stop", to)
        if to.command != "say":
            words = lines(words, say("chat-holds", place=screens.destination(room, to)))
    else:
        button = destinations.button(room, say("button-write-more"), "reply", to)
    request.reply(Screen(words, [[button]]))


async def destination_of(
    request: Request, room: Room, command: str, closed: str
) -> Destination | None:
    """Where the command's text goes; None if it has none, and he has been asked for it."""
    to = destinations.find(room, room.seat_of(request.user.id), command, "".join(request.args[:1]))
    if to is None:
        raise Refusal(closed)
    if markup.clean(request.text):
        destinations.remember(await request.tx.person(request.user.id), request.update.message, to)
        return to
    invitation = room.say(f"write-{command}.prompt")
    if command in destinations.CHATS:
        await hold_destination(request, room, to, invitation)
    else:
        await prompt(request, room, command, "", invitation)
    return None


def own_seat(request: Request, room: Room) -> Seat:
    return room.seat_of(request.user.id)


# Writing


@feature.command("team", Where.PRIVATE, PLAYER, menu=Menu.PRIVATE, passes_on_text=True)
async def team(request: Request, room: Room) -> None:
    if to := await destination_of(request, room, "team", "no-team"):
        await relay.to_team(
            room, own_seat(request, room), to.about, request.text, sent=request.update.sent
        )
        await send_receipt(
            request, room, to, room.say("team-sent", team=room.say(f"team-{to.about}"))
        )


@feature.command("dead", Where.PRIVATE, PLAYER, menu=Menu.PRIVATE, passes_on_text=True)
async def among_the_out(request: Request, room: Room) -> None:
    closed = "not-out-yet" if own_seat(request, room).alive else "out-chat-opens-later"
    if to := await destination_of(request, room, "dead", closed):
        await relay.to_the_out(
            room, own_seat(request, room), request.text, sent=request.update.sent
        )
        await send_receipt(request, room, to, room.say("dead-sent"))


@feature.command("diary", Where.PRIVATE, PLAYER, menu=Menu.PRIVATE, passes_on_text=True)
async def diary(request: Request, room: Room) -> None:
    if to := await destination_of(request, room, "diary", "stale"):
        relay.to_diary(room, own_seat(request, room), request.text)
        await send_receipt(request, room, to, room.say("diary-kept"))


@feature.command("ask", Where.PRIVATE, PLAYER, menu=Menu.PRIVATE, passes_on_text=True)
async def question(request: Request, room: Room) -> None:
    if to := await destination_of(request, room, "ask", "nobody-to-ask"):
        await relay.to_director(room, own_seat(request, room), request.text)
        await send_receipt(request, room, to, room.say("question-sent"))


@feature.command("will", Where.PRIVATE, PLAYER, menu=Menu.PRIVATE, passes_on_text=True)
async def will(request: Request, room: Room) -> None:
    seat = own_seat(request, room)
    closed = "no-slot-left" if panel.is_out_of_slots(room, seat) else "no-last-words"
    if await destination_of(request, room, "will", closed):
        await bans.require_voice(room, request.user.id)
        await play(room, Will(seat.number, markup.clean(request.text)))


@feature.untyped_button("waive", Where.PRIVATE)
async def waive(request: Request, room: Room) -> None:
    say, seat = room.say, own_seat(request, room)
    if seat.will and seat.last_words == "due" and not request.args:
        yes = room.button(say("button-confirm"), "waive", "sure", style="danger")
        no = room.button(say("button-cancel"), "never-mind")
        request.reply(Screen(say("waive-confirm", text=markup.quote(seat.will)), [[yes, no]]))
        return
    await play(room, Will(seat.number, ""))
    if request.args:
        request.show(Screen(say("picked")))
