"""The games that a message could be about, by where it was sent."""

from bot.core import hooks, renames
from bot.core.request import Request
from bot.core.room import Room
from bot.core.typed_names import move_names, passing_words
from bot.text.names import Glossary


async def room_here(request: Request) -> Room | None:
    """The latest game of this group or topic. Answers take its language from here on."""
    place = request.update.place
    group = await request.tx.group(place.chat)
    if group.settings:
        request.language = group.settings.language
    match_id = group.matches.get(place.topic or 0)
    request.room = await request.tx.room(match_id) if match_id else None
    if request.room and request.room.match.forum != place.forum:
        request.room.match.forum = place.forum
        await hooks.ON_FORUM_CHANGE(request.room)
    if request.room and not request.is_press:
        renames.learn_from_message(request, request.room)
    return request.room


async def rooms_here(request: Request) -> list[Room]:
    """The games that what is typed here could be about."""
    if request.private:
        rooms = await request.tx.rooms_of(await request.tx.person(request.user.id))
    else:
        rooms = [here] if (here := await room_here(request)) else []
    return [room for room in rooms if not room.match.closed]


async def move_names_here(request: Request) -> list[Glossary]:
    """In a group, not the sender's own secret ones: the bot's answer would prove that he has it."""
    return [
        names(room, room.number_of(request.user.id) if request.private else None)
        for room in await rooms_here(request)
        if room.running
        for names in (move_names, passing_words)
    ]
