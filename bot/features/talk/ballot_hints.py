"""Talk in the group that was meant as a ballot or a move does nothing, and its writer is told."""

import re
from collections.abc import Sequence

from bot.core import hooks, mentions
from bot.core.command_words import command_named, readings
from bot.core.request import Request
from bot.core.room import Room
from bot.core.typed_names import seat_meant
from bot.features.talk import feature
from bot.features.talk.chatter import talking_seat
from bot.features.voting import edits
from bot.features.voting.buttons import BallotButton
from bot.store.mail import Button, Lane, Rank, Screen, TextMessage
from phases import Refusal

_SLASH_WORD = re.compile(r"(?<![A-Za-z0-9/])[/／]\S+")
_OTHER_PREFIXES = "/／\\、!！.。# "
_LONGEST_BARE_BALLOT = 80


@feature.on(hooks.ON_GROUP_TALK)
async def notice_a_failed_ballot(room: Room, request: Request) -> None:
    if (seat := talking_seat(room, request)) is None:
        return
    if request.update.is_edit and edits.is_of_his_ballot(request, room):
        _hint(request, room, room.say("edit-keeps-ballot"))
    elif not request.update.forwarded and _is_meant_for_the_bot(request, room):
        _hint(request, room, room.say("not-a-ballot"))
    elif request.update.is_text and (
        moves := hooks.BUTTONS_SAYING(room, seat, request.update.text)
    ):
        _hint(request, room, room.say("not-a-move"), moves)


def _is_meant_for_the_bot(request: Request, room: Room) -> bool:
    """These are never carried out: "send /vote 3" may as well be advice to someone else."""
    update, services = request.update, request.tx.services
    if re.match(rf"@{services.bot_name}\b", update.text, re.IGNORECASE | re.ASCII):
        return True
    # "/vote@wolfie" names a player; only a bot's username ends in "bot".
    slashed = [re.sub(r"@(?!\w*bot\b)", " ", word) for word in _SLASH_WORD.findall(update.text)[:5]]
    if any(_ballots_in(request, word) for word in slashed):
        return True
    if len(update.text) > _LONGEST_BARE_BALLOT:
        return False
    bare = mentions.tagged(update).lstrip(_OTHER_PREFIXES)
    if (update.is_command or update.replies_to == services.bot_id) and _is_a_seat(room, bare):
        return True
    return any(
        _is_a_seat(room, rest) if name == "vote" else not rest
        for name, rest in _ballots_in(request, f"/{bare}")
    )


def _ballots_in(request: Request, typed: str) -> list[tuple[str, str]]:
    services = request.tx.services
    return [
        (name, rest)
        for word, rest, _ in readings(typed, services.bot_name)
        if (name := command_named(services, word)) and name in edits.BALLOT_COMMANDS
    ]


def _is_a_seat(room: Room, typed: str) -> bool:
    try:
        seat_meant(room, typed)
    except Refusal:
        return False
    return True


def _hint(request: Request, room: Room, text: str, moves: Sequence[Button] = ()) -> None:
    """In private, and one at a time, since it may be a false alarm."""
    screen = Screen(text, [[*moves] or [room.button(room.say("button-ballot"), BallotButton())]])
    # A move's button can prove a role to whoever it is forwarded to.
    message = TextMessage(room.headed(screen), protected=bool(moves))
    merge = f"hint:{room.match.id}"
    request.tx.mail(
        request.user.id, message, Lane.ANNOUNCEMENT, room.rank(Rank.PRIVATE), merge=merge
    )
