"""The director's posts in a player's name (C17). One written at night waits for its day."""

from bot.core import hooks
from bot.core.room import Room
from bot.features.desk import feature
from bot.features.masks import speech
from bot.features.muting import bans
from bot.features.talk import relay
from bot.store.records import Account, Entry, QueuedPost
from bot.text import markup
from phases import Refusal, Seat, Window


async def post(room: Room, seat: Seat, text: str, by: Account) -> None:
    game, text = room.game, relay.checked(text)
    if not seat.seems_alive:
        raise Refusal("target-out", seat=seat)
    if game.window is Window.DAY:
        await _send(room, seat, text, by)
    else:
        room.match.queued_posts.append(QueuedPost(seat.number, text, game.day, by))
        room.write_seat(seat, room.say("queued-for-you", text=markup.quote(text)))


async def cancel(room: Room, seat: Seat) -> None:
    queued = room.match.queued_posts
    room.match.queued_posts = [one for one in queued if one.seat != seat.number]
    if room.match.queued_posts == queued:
        raise Refusal("no-change")
    room.write_seat(seat, room.say("unqueued-for-you"))


@feature.on(hooks.AFTER_CHANGE)
async def send_queued(room: Room) -> None:
    match = room.match
    if not (match.queued_posts and room.running and room.game.window is Window.DAY):
        return
    # An undo can open an earlier day than the one that a post was written for.
    due = [one for one in match.queued_posts if one.day <= room.game.day]
    match.queued_posts = [one for one in match.queued_posts if one.day > room.game.day]
    for queued in due:
        seat = room.game.seat(queued.seat)
        if seat.alive and not (queued.by and await bans.is_barred(room, queued.by.id)):
            await _send(room, seat, queued.text, queued.by)


async def _send(room: Room, seat: Seat, text: str, by: Account | None) -> None:
    say = room.say
    await speech.to_table(room, seat, text, proxy=True)
    room.write_seat(seat, say("posted-for-you", text=markup.quote(text)))
    if by:
        room.record(Entry(room.now, by=by, deed=say("deed-post", seat=say.seat(seat.number))))
