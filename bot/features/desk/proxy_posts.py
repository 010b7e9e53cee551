"""The director's posts in a player's name (C17). One written at night waits for its day."""

from bot.core import hooks
from bot.core.access import SEEING_DIRECTOR, Where
from bot.core.desk_buttons import SeatNumber
from bot.core.request import Request
from bot.core.room import Room
from bot.features.desk import feature
from bot.features.desk.confirming import Action, Confirmable, asks_first
from bot.features.desk.table import require_seat
from bot.features.masks import speech
from bot.features.muting import bans
from bot.features.talk import relay
from bot.store.matches import QueuedPost
from bot.store.people import Account
from bot.store.record import Entry
from bot.text import markup
from phases import Refusal


class CancelPostsButton(Confirmable, tag="ask:unqueue"):
    seat: SeatNumber


async def post(room: Room, seat: int, text: str, by: Account) -> str:
    """Gives the director's receipt."""
    say, view, text = room.say, room.view(), relay.checked(text)
    known = view.seat(seat)
    if not known.alive:
        raise Refusal("target-out", seat=[seat])
    if view.at_night:
        room.match.queued_posts.append(QueuedPost(seat, text, view.day, by))
        room.write_seat(seat, say("queued-for-you", text=markup.quote(text)))
        return say("desk-post-waits")
    if not known.may_talk:
        raise Refusal("post-for-the-silenced", seat=[seat])
    await _send(room, seat, text, by)
    return say("desk-done", action=say("action-post", seat=say.seat(seat)))


@feature.button(CancelPostsButton, Where.PRIVATE, SEEING_DIRECTOR)
@asks_first
async def cancel(request: Request, room: Room, button: CancelPostsButton) -> Action:
    say, match, number = room.say, room.match, button.seat
    require_seat(room, number)
    others = [one for one in match.queued_posts if one.seat != number]
    if others == match.queued_posts:
        raise Refusal("no-change")

    async def run() -> None:
        match.queued_posts = others
        room.write_seat(number, say("unqueued-for-you"))

    return Action(say("action-unqueue", seat=say.seat(number)), run)


@feature.on(hooks.AFTER_CHANGE)
async def send_queued(room: Room) -> None:
    match = room.match
    if not (match.queued_posts and room.running) or (view := room.view()).at_night:
        return
    # An undo can open an earlier day than the one that a post was written for.
    due = [one for one in match.queued_posts if one.day <= view.day]
    match.queued_posts = [one for one in match.queued_posts if one.day > view.day]
    for queued in due:
        if not view.seat(queued.seat).may_talk:
            lapsed = room.say("desk-post-lapsed", seat=room.say.seat(queued.seat))
            room.tell_directors(lapsed, secret=True, silent=True)
        elif not (queued.by and await bans.is_barred(room, queued.by.id)):
            await _send(room, queued.seat, queued.text, queued.by)


async def _send(room: Room, seat: int, text: str, by: Account | None) -> None:
    say = room.say
    await speech.post_by_proxy(room, seat, text)
    room.write_seat(seat, say("posted-for-you", text=markup.quote(text)))
    if by:
        room.record(Entry(room.now, by=by, action=say("action-post", seat=say.seat(seat))))
