"""A forum topic is closed or deleted. Only the game in that topic is affected."""

import msgspec

from bot.hosting import chats, play
from bot.hosting.table import Table
from bot.hosting.work import Work
from bot.store.mail import Document, Lane, Rank
from phases.commands import Pause, SeePosts


async def changed(work: Work, chat: int, topic: int | None, *, is_closed: bool) -> None:
    """No pause yet: an admin may close a topic for the night, and let the bot post all the same."""
    table = await _table_in(work, chat, topic)
    if table and _counts_posts(table):
        await play.play(table, SeePosts(not is_closed))


async def closed(work: Work, chat: int, topic: int | None, post: str | Document | None) -> None:
    """`post` is what could not be sent; a board needs no passing on, since it is drawn again."""
    if table := await _table_in(work, chat, topic):
        await _hold(table, table.say("topic-closed"), post)


async def deleted(work: Work, chat: int, topic: int, post: str | Document | None) -> bool:
    """Is the post to go to the main topic? Not if it would be taken for another game's."""
    table = await _table_in(work, chat, topic)
    if table is None:
        return True
    other = await _table_in(work, chat, None)
    if other is None or not (other.in_lobby or other.running):
        if table.in_lobby or table.running:
            await _move_to_main_topic(table, topic)
    elif table.running:
        await _hold(table, table.say("topic-deleted"), post)
        return False
    return True


async def _table_in(work: Work, chat: int, topic: int | None) -> Table | None:
    return next((one for one in await work.tables_in(chat) if one.match.topic == topic), None)


async def _move_to_main_topic(table: Table, topic: int) -> None:
    match = table.match
    group = await table.work.group(match.chat)
    del group.matches[topic]
    group.matches[0], match.topic = match.id, None
    table.post(table.say("topic-moved"))
    await _excuse_posts(table)
    await chats.put_boards_up(table)


async def _hold(table: Table, why: str, post: str | Document | None) -> None:
    if table.running and not table.game.paused:
        await _excuse_posts(table)
        await play.play(table, Pause())
        table.tell_directors(why, secret=False)
    if isinstance(post, Document):
        for director in table.match.directors:
            copy = msgspec.structs.replace(post, topic=None)
            table.work.mail(director.id, copy, Lane.ANNOUNCEMENT, Rank.PRIVATE)
    elif post:
        table.tell_directors(f"{table.say('not-posted')}\n\n{post}", secret=False, silent=True)


async def _excuse_posts(table: Table) -> None:
    """Nobody could post for a while, which is as if the bot had not seen the posts."""
    if _counts_posts(table):
        await play.play(table, SeePosts(False))
        await play.play(table, SeePosts(True))


def _counts_posts(table: Table) -> bool:
    return table.running and table.match.rights.read and not table.masked
