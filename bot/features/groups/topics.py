"""A forum topic is closed or deleted. Only the game in that topic is affected."""

import msgspec

from bot.core import chat_hooks, play
from bot.core.room import Room
from bot.core.transaction import Transaction
from bot.core.updates import TopicChange
from bot.features.groups import chats, feature
from bot.store.mail import Document, Lane, Rank
from phases.commands import Pause, SeePosts


@feature.on(chat_hooks.ON_TOPIC_CHANGE)
async def changed(tx: Transaction, change: TopicChange) -> None:
    """No pause yet: an admin may close a topic for the night, and let the bot post all the same."""
    room = await _room_in(tx, change.chat, change.topic)
    if room and _counts_posts(room):
        await play.play(room, SeePosts(not change.closed))


@feature.on(chat_hooks.ON_TOPIC_CLOSED)
async def closed(
    tx: Transaction, chat: int, topic: int | None, post: str | Document | None
) -> None:
    """`post` is what could not be sent; a board needs no passing on, since it is drawn again."""
    if room := await _room_in(tx, chat, topic):
        await _hold(room, room.say("topic-closed"), post)


@feature.on(chat_hooks.ON_TOPIC_DELETED)
async def deleted(tx: Transaction, chat: int, topic: int, post: str | Document | None) -> bool:
    """Is the post to go to the main topic? Not if it would be taken for another game's."""
    room = await _room_in(tx, chat, topic)
    if room is None:
        return True
    other = await _room_in(tx, chat, None)
    if other is None or not (other.in_lobby or other.running):
        if room.in_lobby or room.running:
            await _move_to_main_topic(room, topic)
    elif room.running:
        await _hold(room, room.say("topic-deleted"), post)
        return False
    return True


async def _room_in(tx: Transaction, chat: int, topic: int | None) -> Room | None:
    return next((one for one in await tx.rooms_in(chat) if one.match.topic == topic), None)


async def _move_to_main_topic(room: Room, topic: int) -> None:
    match = room.match
    group = await room.tx.group(match.chat)
    del group.matches[topic]
    group.matches[0], match.topic = match.id, None
    room.post(room.say("topic-moved"))
    await _excuse_posts(room)
    await chats.put_boards_up(room)


async def _hold(room: Room, why: str, post: str | Document | None) -> None:
    if room.running and not room.view().paused:
        await _excuse_posts(room)
        await play.play(room, Pause())
        room.tell_directors(why, secret=False)
    if isinstance(post, Document):
        for director in room.match.directors:
            copy = msgspec.structs.replace(post, topic=None)
            room.tx.mail(director.id, copy, Lane.ANNOUNCEMENT, Rank.PRIVATE)
    elif post:
        room.tell_directors(f"{room.say('not-posted')}\n\n{post}", secret=False, silent=True)


async def _excuse_posts(room: Room) -> None:
    """Nobody could post for a while, which is as if the bot had not seen the posts."""
    if _counts_posts(room):
        await play.play(room, SeePosts(False))
        await play.play(room, SeePosts(True))


def _counts_posts(room: Room) -> bool:
    return room.running and room.match.rights.read and not room.masked
