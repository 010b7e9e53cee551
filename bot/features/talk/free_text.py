"""A plain message in the private chat goes where its writer has picked. In doubt, he is asked."""

from bot.core import hooks
from bot.core.request import Request
from bot.core.room import Room
from bot.features.talk import asking, channels, destinations, drafts, feature, writing
from bot.features.talk.bare_seats import move_buttons
from bot.features.talk.buttons import NeverMindButton
from bot.features.talk.drafts import Draft
from bot.features.talk.mistyped_commands import names_a_secret_command
from bot.store.mail import Screen
from bot.store.people import Album, Destination, Person
from bot.text.layout import lines
from phases import Refusal

_PRESS_KEPT_SECONDS = 150


def interrupt(request: Request, person: Person) -> None:
    """He has pressed a button or sent a command, so his next message answers no prompt."""
    if not destinations.is_overtaken(request, person):
        destinations.drop_prompt(person)


@feature.on(hooks.ON_PRIVATE_COMMAND)
async def before_command(request: Request) -> None:
    person = await request.tx.person(request.user.id)
    interrupt(request, person)
    if request.update.media:
        # The command is a caption, and may have to wait until he has picked a game.
        drafts.take_over_album(request, person)
        drafts.keep_media(person, Draft.of(request, ""))


@feature.on(hooks.ON_PRIVATE_REFUSAL)
async def after_refusal(request: Request) -> None:
    """Refused work changes nothing, but what he tried still bears on his next message."""
    person, update = await request.tx.person(request.user.id), request.update
    # The rest of an album follows a command that is refused, and so goes nowhere.
    if update.is_command:
        drafts.take_over_album(request, person)
    else:
        drafts.album_continued(request, person)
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
    cancel = destinations.button(room, room.say("button-cancel"), NeverMindButton, to)
    request.reply(Screen(lines(invitation, room.say("prompt-send")), [[cancel]]))


@feature.on(hooks.ON_TEXT_ELSEWHERE)
async def leave_destination(request: Request) -> None:
    destinations.turn_away(request, await request.tx.person(request.user.id))


@feature.on(hooks.ON_PRIVATE_TEXT)
async def route(request: Request) -> None:
    person, draft = await request.tx.person(request.user.id), Draft.of(request, request.update.text)
    if album := drafts.album_continued(request, person):
        await _follow_first_part(request, person, album, draft)
        return
    games = await request.tx.rooms_of(person)
    rooms = [one for one in games if one.is_playing(request.user.id)]
    to, doubt = _meant(request, person, rooms)
    if to and to.command == destinations.TABLE and await names_a_secret_command(request, rooms):
        to, doubt = None, "doubt-table"
    interrupt(request, person)
    if to and await _is_open(request, to):
        await writing.send(request, to, draft)
        destinations.remember(person, draft.message, to)
        return
    if not rooms:
        directs = any(one.directs(request.user.id) for one in games)
        raise Refusal("director-where-to" if directs else "nowhere-to-write")
    writing.require_passable(draft)
    if to:
        doubt = "doubt-closed"
        if to == destinations.held(person):
            destinations.hold(request, person, None)
    asking.ask_where(request, person, draft, rooms, doubt)


async def _follow_first_part(request: Request, person: Person, album: Album, draft: Draft) -> None:
    """An album has had its one answer, unless some of it cannot go where the rest has gone."""
    draft.continues = True
    try:
        if album.first in person.undelivered:
            writing.require_passable(draft)
            person.attached.setdefault(album.first, []).extend(draft.media)
            captions = lines(person.undelivered[album.first], draft.text)
            person.undelivered[album.first] = captions
        elif to := person.lines.get(album.first):
            await writing.send(request, to, draft)
    except Refusal as refusal:
        if not album.refused:
            request.answer(lines(request.say("album-in-part"), request.say.refusal(refusal)))
        album.refused = True


async def _is_open(request: Request, to: Destination) -> bool:
    """A move or a director's command refuses for itself, with its own reason."""
    room = await request.tx.room(to.match)
    if room is None or channels.named(room, to.command) is None:
        return room is not None
    return bool(channels.matching(room, request.user.id, to.command, to.about))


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
    if any(move_buttons(request, room) for room in rooms):
        return None, ""
    # What is forwarded here is most likely from a private chat, and has a name on it.
    if person.speaks_at and (
        person.in_doubt or update.forwarded or _may_follow_lost_press(request)
    ):
        return None, "doubt-table"
    # Its caption may be on a photo that has yet to come, and may be "/team".
    if person.speaks_at and update.album and not update.text:
        return None, "doubt-table"
    if held and any(_may_answer_another_team(request, room, held) for room in rooms):
        return None, "doubt-teams"
    return held, ""


def _may_answer_another_team(request: Request, room: Room, held: Destination) -> bool:
    """A wolf who answers his lover must not be heard by the pack."""
    if (held.match, held.command) != (room.match.id, "team"):
        return False
    latest = room.player(room.seat_of(request.user.id)).latest_chat
    return latest not in ("", held.about)


def _may_follow_lost_press(request: Request) -> bool:
    """Telegram keeps his text through an outage, but not his press on another destination."""
    return any(
        one.since <= request.update.sent < one.until - 1
        and one.until - one.since > _PRESS_KEPT_SECONDS
        for one in request.tx.services.outages
    )
