"""Sending a draft to its destination, the receipt for it, and the buttons that pick one."""

from bot.core.access import Where
from bot.core.prompts import prompt
from bot.core.request import Request
from bot.core.room import Room
from bot.core.which_game import GameChoiceButton, room_with_id, run_at, turn_meant
from bot.features.talk import asking, channels, destinations, drafts, feature
from bot.features.talk.buttons import (
    NeverMindButton,
    ReplyButton,
    SendToButton,
    SendVoiceButton,
    StopButton,
    WriteButton,
)
from bot.features.talk.channels import Channel
from bot.features.talk.drafts import Draft
from bot.store.mail import Screen
from bot.store.people import Destination, Person
from bot.text import markup
from bot.text.layout import grid, lines
from phases import Refusal


async def by_command(request: Request, room: Room, channel: Channel) -> None:
    """The handler of a channel's command."""
    person, draft = await request.tx.person(request.user.id), Draft.of(request, request.text)
    await _write(request, room, channel, drafts.with_earlier_photos(person, draft))


async def send(request: Request, to: Destination, draft: Draft) -> None:
    """As if he had typed the command."""
    room = await room_with_id(request, to.match)
    if channel := channels.named(room, to.command):
        await _write(request, room, channel, draft, to.about)
    elif draft.media:
        raise Refusal("text-only")
    else:
        await run_at(request, room, to.command, f"{to.about} {draft.text}".strip())


async def _write(
    request: Request, room: Room, channel: Channel, draft: Draft, about: str = ""
) -> None:
    person, seat = await request.tx.person(request.user.id), _own_number(request, room)
    if refusal := channel.refusal(room, room.view(seat)):
        raise Refusal(refusal)
    if draft.media and not channel.takes_media:
        raise Refusal("text-only")
    require_passable(draft)

    places = channels.matching(room, request.user.id, channel.command, about)
    reply = request.update.reply
    answered = destinations.of_reply(request, person, reply) if reply else None
    if answered and answered in places:
        places = [answered]
    else:
        draft.replies_to = None
    is_empty = not (markup.clean(draft.text) or draft.media)
    if not places:
        raise Refusal("stale")
    if len(places) > 1 and is_empty:
        _ask_which(request, room, seat, places)
    elif len(places) > 1:
        asking.ask_where(request, person, draft, [room], "doubt-teams", only=channel.command)
    elif is_empty:
        await _invite(request, room, channel, places[0])
    elif channel.reaches_players and _is_a_first_voice(request, room, draft):
        _warn_of_voice(request, room, person, places[0], draft)
    else:
        await _pass_on(request, room, channel, places[0], draft)


def require_passable(draft: Draft) -> None:
    """Files, contacts and the like carry names and places that cannot be taken off them."""
    if any(not media.file for media in draft.media):
        raise Refusal("kind-not-passed-on")


async def _pass_on(
    request: Request, room: Room, channel: Channel, to: Destination, draft: Draft
) -> None:
    person = await request.tx.person(request.user.id)
    is_added = draft.continues and await channel.add_to_album(room, draft)
    receipt = "" if is_added else await channel.send(request, room, to, draft)
    destinations.remember(person, draft.message, to)
    if receipt and not draft.continues:
        _give_receipt(request, room, person, to, receipt)


def _is_a_first_voice(request: Request, room: Room, draft: Draft) -> bool:
    player = room.match.players[_own_number(request, room) - 1]
    is_voice = any(media.kind == "voice" for media in draft.media)
    return is_voice and room.masked and not player.warned_of_voice


def _warn_of_voice(
    request: Request, room: Room, person: Person, to: Destination, draft: Draft
) -> None:
    """It is not sent until he agrees, since no warning can take it back."""
    say, place = room.say, channels.full_name(room, _own_number(request, room), to)
    drafts.keep_waiting(request, person, draft)
    destinations.remember(person, draft.message, to)
    yes = room.button(
        say("button-send-voice"), SendVoiceButton(draft.message, to.command, to.about)
    )
    no = room.button(say("button-cancel"), NeverMindButton())
    request.reply(Screen(say("voice-warning", place=place), [[yes, no]]))


async def _invite(request: Request, room: Room, channel: Channel, to: Destination) -> None:
    invitation = room.say(f"write-{channel.command}.prompt")
    if channel.holds:
        await hold(request, room, to, invitation)
    else:
        await prompt(request, room, channel.command, "", invitation)


def _ask_which(request: Request, room: Room, seat: int, places: list[Destination]) -> None:
    buttons = [
        room.button(channels.full_name(room, seat, to), WriteButton(to.command, to.about))
        for to in places
    ]
    request.reply(Screen(room.say("which-chat"), grid(buttons, 1)))


async def hold(request: Request, room: Room, to: Destination, invitation: str) -> None:
    person = await request.tx.person(request.user.id)
    destinations.hold(request, person, to)
    if to.command == "team":
        room.match.players[_own_number(request, room) - 1].latest_chat = to.about
    _give_receipt(request, room, person, to, invitation)


def _give_receipt(
    request: Request, room: Room, person: Person, to: Destination, words: str
) -> None:
    """It says where his next message will go, and a reply to it goes where this one went."""
    say = room.say
    if to != destinations.held(person):
        button = destinations.button(room, say("button-write-more"), ReplyButton, to)
    elif to.command == destinations.TABLE:
        button = destinations.button(room, say("button-leave-table"), StopButton, to)
    else:
        button = destinations.button(room, say("button-stop-writing"), StopButton, to)
        place = channels.full_name(room, _own_number(request, room), to)
        words = lines(words, say("chat-holds", place=place))
    request.reply(Screen(words, [[button]]))


def _own_number(request: Request, room: Room) -> int:
    if room.has_begun and not room.running:
        raise Refusal("game-over")
    return room.seat_of(request.user.id)


# Buttons


def pressed(request: Request, room: Room, command: str | None, about: str | None) -> Destination:
    """The destination that a button names, if it is still open."""
    places = channels.matching(room, request.user.id, command or "", about or "")
    if len(places) != 1:
        raise Refusal("stale")
    return places[0]


@feature.button(ReplyButton, Where.PRIVATE)
async def write_again(request: Request, room: Room, button: ReplyButton) -> None:
    await start_writing(request, room, WriteButton(button.command, button.about))


@feature.button(WriteButton, Where.PRIVATE)
async def start_writing(request: Request, room: Room, button: WriteButton) -> None:
    await send(request, pressed(request, room, button.command, button.about), Draft(""))


@feature.button(StopButton, Where.PRIVATE)
async def stop_writing(request: Request, room: Room, button: StopButton) -> None:
    person = await request.tx.person(request.user.id)
    request.reply(room.say("table-left") if person.speaks_at else room.say("chat-left"))
    destinations.hold(request, person, None)


@feature.button(NeverMindButton, Where.PRIVATE)
async def never_mind(request: Request, room: Room, button: NeverMindButton) -> None:
    """Like any press, it has ended the prompt already."""
    request.show(Screen(room.say("cancelled")))


@feature.button(SendToButton, Where.PRIVATE)
async def send_waiting_draft(request: Request, room: Room, button: SendToButton) -> None:
    person = await request.tx.person(request.user.id)
    to = pressed(request, room, button.command, button.about)
    draft, channel = drafts.take_waiting(person, button.message), channels.named(room, to.command)
    if draft is None or channel is None:
        raise Refusal("stale")
    holds = channel.holds or to == destinations.held(person)
    if not destinations.is_overtaken(request, person) and (holds or not person.speaks_at):
        destinations.hold(request, person, to if holds else None)
    request.show(Screen(room.say("picked")))
    await send(request, to, draft)


@feature.button(SendVoiceButton, Where.PRIVATE)
async def send_voice(request: Request, room: Room, button: SendVoiceButton) -> None:
    to = pressed(request, room, button.command, button.about)
    draft = drafts.take_waiting(await request.tx.person(request.user.id), button.message)
    if draft is None:
        raise Refusal("stale")
    room.match.players[_own_number(request, room) - 1].warned_of_voice = True
    request.show(Screen(room.say("picked")))
    await send(request, to, draft)


@feature.button(GameChoiceButton, Where.PRIVATE)
async def run_waiting_command(request: Request, room: Room, button: GameChoiceButton) -> None:
    person = await request.tx.person(request.user.id)
    draft = drafts.take_waiting(person, button.message)
    if draft is None or button.turn != turn_meant(room, button.command):
        raise Refusal("stale")
    request.show(Screen(room.say("picked")))
    to = Destination(room.match.id, button.command)
    await send(request, to, drafts.with_earlier_photos(person, draft))
