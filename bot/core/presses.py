"""From a button's data to its handler."""

from bot.core import hooks
from bot.core.access import Where
from bot.core.request import Request
from bot.core.room import Room
from bot.core.which_game import room_with_id
from phases import Refusal


async def press(request: Request, packed: str) -> None:
    verb, _, rest = packed.partition(":")
    match_id, *words = rest.split(":")
    if words and f"{verb}:{words[0]}" in request.features.buttons:
        verb = f"{verb}:{words.pop(0)}"
    handler = request.features.buttons.get(verb)
    if handler is None:
        await _offer_a_fresh_one(request, await room_with_id(request, match_id), Refusal("stale"))
        return
    if (Where.PRIVATE if request.private else Where.GROUP) not in handler.where:
        raise Refusal("stale")
    if handler.who is None:
        await handler.run(request, handler.data.unpack(words))
        return

    room = await room_with_id(request, match_id)
    handler.who.require(request, room)
    try:
        data = handler.data.unpack(words)
        data.check(room)
    except Refusal as refusal:
        await _offer_a_fresh_one(request, room, refusal)
    else:
        await handler.run(request, room, data)


async def _offer_a_fresh_one(request: Request, room: Room, refusal: Refusal) -> None:
    """Not raised, since that would drop the fresh board or panel with the transaction."""
    await request.decline(room.say.refusal(refusal))
    await hooks.ON_OUTDATED_BUTTON(room, request)
