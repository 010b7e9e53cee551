"""Whoever may not speak in the group does not speak there through the bot."""

from collections import Counter

import msgspec
from telegram import ChatMember
from telegram.error import TelegramError

from bot.core import hooks
from bot.core.members import look_up
from bot.core.room import Room
from bot.core.transaction import Transaction
from bot.features.muting import feature
from bot.store import keys
from bot.store.people import Media
from bot.store.record import Entry, Note
from phases import Refusal
from phases.commands import MakeClaim, Send, Will
from phases.resolve import claims
from phases.state import Event

_LOOKUP_SECONDS = 3
_MOST_GONE = 200
_RIGHT_TO_SEND = {
    "photo": "can_send_photos",
    "sticker": "can_send_other_messages",
    "voice": "can_send_voice_notes",
}
_CLAIMS = ("claim", "claim-in-own-words")


async def is_barred(room: Room, user: int, right: str = "can_send_messages") -> bool:
    """Telegram is asked each time: news of a ban may be late or lost, or not given to this bot."""
    tx, match = room.tx, room.match
    if not user or room.is_solo or tx.services.bot is None:
        return False
    try:
        member = await look_up(tx.services.bot, match.chat, user, seconds=_LOOKUP_SECONDS)
    except TelegramError:
        return user in (await tx.group(match.chat)).gone
    # A bot that is no admin is not told when he comes back.
    await note_presence(tx, match.chat, user, is_in=member.is_in)
    if not member.is_in:
        # Only a supergroup's admin is shown whether he was removed or has left by himself.
        return member.status != ChatMember.LEFT or not match.rights.restrict
    if member.status == ChatMember.RESTRICTED and not member.has(right):
        # The game's own mute does not take his last words.
        return await tx.services.store.field(keys.rights_before(match.chat), user) is None
    return False


async def note_presence(tx: Transaction, chat: int, user: int, *, is_in: bool) -> None:
    """Kept for when Telegram cannot say."""
    group = await tx.group(chat)
    if is_in:
        group.gone = [one for one in group.gone if one != user]
    elif user not in group.gone:
        rooms = await tx.rooms_in(chat)
        if any(one.number_of(user) or one.directs(user) for one in rooms):
            group.gone = [*group.gone[1 - _MOST_GONE :], user]


async def require_voice(room: Room, user: int, media: Media | None = None) -> None:
    if await is_barred(room, user):
        raise Refusal("barred")
    if media and await is_barred(room, user, _RIGHT_TO_SEND[media.kind]):
        raise Refusal("barred-from-media")


async def without_barred_notes(room: Room, notes: list[Note]) -> list[Note]:
    """For what is opened to the group after the game. Posts have been heard there already."""
    writers = sorted({note.author.id for note in notes if note.kind != "post"})
    barred = {user for user in writers if await is_barred(room, user)}
    return [note for note in notes if note.kind == "post" or note.author.id not in barred]


@feature.on(hooks.BEFORE_PUBLISH)
async def hold_back_barred_claims(room: Room, entry: Entry) -> None:
    """Those saved for last words. Any other was looked at as it was made."""
    if isinstance(entry.command, MakeClaim):
        return
    for seat, count in Counter(filter(None, map(_claimant, entry.events))).items():
        if await is_barred(room, room.player(seat).account.id):
            entry.events = _without_claims(entry.events, seat)
            claims.forget_latest(room.game, seat, count)


def _claimant(event: Event) -> int | None:
    match event.details:
        case {"seat": [int(seat)]} if event.kind in _CLAIMS:
            return seat
    return None


def _without_claims(events: list[Event], seat: int) -> list[Event]:
    """As if the seat had left none: its last words stand alone, or it is said to have none."""
    is_accounted_for = any(one.kind == "will" and one.details["seat"] == [seat] for one in events)
    kept, claimant = [], None
    for event in events:
        # Results follow the claim that they belong to.
        if event.kind != "claim-result":
            claimant = _claimant(event)
        if claimant != seat:
            kept.append(event)
        elif not is_accounted_for:
            kept.append(_no_last_words(event))
            is_accounted_for = True
    return kept


def _no_last_words(event: Event) -> Event:
    return msgspec.structs.replace(event, kind="no-will", details={"seat": event.details["seat"]})


@feature.on(hooks.BEFORE_PUBLISH)
async def hold_back_barred_words(room: Room, entry: Entry) -> None:
    """Words are read out long after they were written, and their writer may be banned by then.

    The group sees what it would if he had written none, so nothing shows whose seat is his.
    """
    kept = []
    for event in entry.events:
        text = event.details.get("text")
        is_spoken = event.audience == "all" and isinstance(text, str) and text
        if not (is_spoken and await is_barred(room, await _writer(room, event))):
            kept.append(event)
        elif event.kind == "will":
            kept.append(_no_last_words(event))
    entry.events = kept


async def _writer(room: Room, event: Event) -> int:
    """The account that wrote the event's text: a seat's, or the director's in its name."""
    text, seats = event.details["text"], event.details.get("seat")
    sender = event.cause.seat if event.cause else None
    for entry in reversed(await room.entries()):
        match entry.command:
            case Will(seat=seat, text=words) if words == text and seats == [seat]:
                pass
            case Send(seat=seat, args=args) if text in args and sender in (None, seat):
                pass
            case _:
                continue
        return (entry.by or room.player(seat).account).id
    # A move that is done at once is not in the record yet.
    return room.player(sender).account.id if sender else 0
