"""Answering a request that was refused, in a transaction of its own."""

from bot.core import hooks, ordering
from bot.core.reachability import set_reachable
from bot.core.request import Request
from phases import Refusal


async def refuse(request: Request, refused: Request, refusal: Refusal, *, aloud: bool) -> None:
    """What the refused transaction changed is dropped; only its game and language are kept."""
    if request.private:
        await set_reachable(request.tx, request.user.id, reachable=True)
        await hooks.ON_PRIVATE_REFUSAL(request)
    await ordering.keep_claims(refused.tx, refusal, request.tx)
    request.room, request.language = refused.room, refused.language
    text = request.say.refusal(refusal)
    hidden_in = refused.deleted_from or (refused.room if refused.is_secret else None)
    room = await request.tx.room(hidden_in.match.id) if hidden_in else None
    if room and room.is_playing(request.user.id):
        # The reason may name the seat that he meant.
        request.delete_from(room)
        room.write_seat(room.seat_of(request.user.id), text)
    elif room and refused.deleted_from:
        request.delete_from(room)
        if aloud:
            room.write(request.user.id, text)
    elif aloud:
        request.answer(text)
    if refusal.reason == "stale" and request.is_press and refused.room:
        await _offer_a_fresh_one(request, refused.room.match.id)


async def _offer_a_fresh_one(request: Request, match_id: str) -> None:
    if room := await request.tx.room(match_id):
        request.room = room
        await hooks.ON_OUTDATED_BUTTON(room, request)
