"""The director's posts in a player's name (C17). One written at night waits for its day."""

from bot.hosting import bans, extensions, talk
from bot.hosting.table import Table
from bot.store.records import Account, Entry, QueuedPost
from bot.words import markup
from phases import Refusal, Seat, Window


async def post(table: Table, seat: Seat, text: str, by: Account) -> None:
    game, text = table.game, talk.checked(text)
    if not seat.seems_alive:
        raise Refusal("target-out", seat=seat)
    if game.window is Window.DAY:
        await _send(table, seat, text, by)
    else:
        table.match.queued_posts.append(QueuedPost(seat.number, text, game.day, by))
        table.write_seat(seat, table.say("queued-for-you", text=markup.quote(text)))


async def cancel(table: Table, seat: Seat) -> None:
    queued = table.match.queued_posts
    table.match.queued_posts = [one for one in queued if one.seat != seat.number]
    if table.match.queued_posts == queued:
        raise Refusal("no-change")
    table.write_seat(seat, table.say("unqueued-for-you"))


@extensions.after_change
async def send_queued(table: Table) -> None:
    match = table.match
    if not (match.queued_posts and table.running and table.game.window is Window.DAY):
        return
    # An undo can open an earlier day than the one that a post was written for.
    due = [one for one in match.queued_posts if one.day <= table.game.day]
    match.queued_posts = [one for one in match.queued_posts if one.day > table.game.day]
    for queued in due:
        seat = table.game.seat(queued.seat)
        if seat.alive and not (queued.by and await bans.is_barred(table, queued.by.id)):
            await _send(table, seat, queued.text, queued.by)


async def _send(table: Table, seat: Seat, text: str, by: Account | None) -> None:
    say = table.say
    await talk.to_table(table, seat, text, proxy=True)
    table.write_seat(seat, say("posted-for-you", text=markup.quote(text)))
    if by:
        table.record(Entry(table.now, by=by, deed=say("deed-post", seat=say.seat(seat.number))))
