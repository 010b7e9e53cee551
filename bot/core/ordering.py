"""Updates can overtake each other, and a person's older one must not overrule his newer one.

A game remembers, for each person and subject, the latest update that has decided it.
"""

from __future__ import annotations

import contextlib
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from bot.store.people import UpdateOrder
from phases import Refusal, Timing
from phases import commands as do
from phases.resolve.offers import find_move, seat_numbered

if TYPE_CHECKING:
    from bot.core.room import Room
    from bot.core.transaction import Transaction

# Telegram delivers no update later than this.
_REMEMBERED_FOR = 25 * 3600
# These say that things are already as the sender wants them, which is still his latest word.
_ALREADY_SO = (
    "nothing-to-withdraw",
    "no-ballot",
    "already-paused",
    "not-paused",
    "already-joined",
    "not-joined",
    "not-on-leave",
    "not-watching",
)
_EXTENSION = "extension"


class JudgeAgain(Exception):
    """The game has changed between a refusal and its commit."""


@dataclass
class Origin:
    """The message or press that a transaction answers."""

    user: int
    order: UpdateOrder
    earliest: float
    """When it may first have been sent. A press has no date, and may have waited for the bot."""
    may_have_overtaken: bool = False
    """For private text: an earlier update, perhaps its sender's, is late or lost."""
    claims: list[tuple[str, str]] = field(default_factory=list)
    """The games and subjects that it has decided."""


def claim(room: Room, subject: str, *related: str) -> None:
    """Decide a subject, or refuse if a newer update has decided it or a related one."""
    if (origin := room.tx.origin) is None:
        return
    if any(_is_overtaken(room, origin, one) for one in related):
        raise Refusal("overtaken")
    if not _is_overtaken(room, origin, subject):
        _remember(room, origin, subject)
    elif subject != _EXTENSION:  # Two extensions add up in either order.
        raise Refusal("overtaken")


def claim_command(room: Room, command: do.Command, *, by_director: bool) -> None:
    """Commands that add to what came before, such as a post or a card, claim nothing."""
    origin, seat = room.tx.origin, getattr(command, "seat", None)
    # The same work also plays what follows from the update, such as a computer's moves.
    is_senders = origin and (by_director or (seat and seat == room.number_of(origin.user)))
    if is_senders and (subjects := _subjects(room, command)):
        claim(room, *subjects)


def supersede(tx: Transaction, latest: UpdateOrder | None) -> UpdateOrder | None:
    """For a choice that is kept outside any game: gives the order to store beside it."""
    if tx.origin and latest and tx.origin.order.is_before(latest):
        raise Refusal("overtaken")
    return tx.origin.order if tx.origin else latest


async def keep_claims(refused: Transaction, refusal: Refusal, tx: Transaction) -> None:
    """A withdrawal that comes before its move is refused, but must still stop that move."""
    if refused.origin and refusal.reason in _ALREADY_SO:
        for match_id, subject in refused.origin.claims:
            if room := await tx.room(match_id):
                # Another process may have just stored that move, and then it has to be taken back.
                if tx.version_of(match_id) != refused.version_of(match_id):
                    raise JudgeAgain
                with contextlib.suppress(Refusal):
                    claim(room, subject)


def _is_overtaken(room: Room, origin: Origin, subject: str) -> bool:
    latest = room.match.latest.get(f"{origin.user}:{subject}")
    return latest is not None and origin.order.is_before(latest)


def _remember(room: Room, origin: Origin, subject: str) -> None:
    match, since = room.match, room.now - _REMEMBERED_FOR
    match.latest = {name: order for name, order in match.latest.items() if order.sent > since}
    match.latest[f"{origin.user}:{subject}"] = origin.order
    origin.claims.append((match.id, subject))


def _subjects(room: Room, command: do.Command) -> list[str]:
    """What a command decides, followed by whatever else it could overrule."""
    match command:
        case do.Cast() | do.Unvote() | do.ClearBallot():
            return [f"ballot:{command.seat}"]
        case do.Send() | do.Withdraw():
            return _move_subjects(room, command)
        case do.Request():
            return ["request"]
        case do.Will():
            return [f"will:{command.seat}"]
        case do.MakeClaim():
            return [f"claim:{command.seat}"]
        case do.Pause() | do.Resume():
            return ["pause"]
        case do.SetDeadline():
            return ["deadline", _EXTENSION]
        case do.Extend():
            return [_EXTENSION, "deadline"]
        case do.PutOut() | do.BringBack():
            return [f"life:{command.seat}"]
        case do.SetRole() | do.SetCamp():
            return [f"{type(command).__name__}:{command.seat}"]
        case do.SetUses():
            return [f"uses:{command.seat}:{command.move}"]
        case do.SetMark():
            return [f"mark:{command.seat}:{command.mark}"]
    return []


def _move_subjects(room: Room, command: do.Send | do.Withdraw) -> list[str]:
    """Moves of one skill replace each other. One that is done at once replaces nothing."""
    scene = room.scene
    try:
        move, _ = find_move(scene, seat_numbered(scene, command.seat), command.move)
    except Refusal:
        return []  # The engine will say why.
    if move.timing in (Timing.INSTANT, Timing.ON_THE_SPOT):
        return []
    return [f"move:{command.seat}:{move.name if move.timing is Timing.STANDING else move.skill}"]
