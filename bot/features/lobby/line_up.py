"""A director's look at a secret line-up, which he can draw again or pick by hand (C17)."""

import zlib
from collections.abc import Sequence

from bot.core import settings_text
from bot.core.read_only_room import ReadOnlyRoom
from bot.features.lobby import tables
from bot.features.lobby.buttons import (
    DealButton,
    DrawAgainButton,
    EditLineUpButton,
    LineUpRoleButton,
)
from bot.store.mail import Screen
from bot.text.layout import lines, paragraphs
from bot.text.markup import bold
from phases import Refusal, engine


def line_up(room: ReadOnlyRoom, *, editing: bool = False) -> Screen:
    """For the director's eyes only."""
    say, roles = room.say, room.match.line_up
    try:
        remarks = [say.event(event) for event in engine.review(room.book, roles)]
    except Refusal as refusal:
        remarks = ["⚠️ " + say.refusal(refusal)]
    seats = tables.seats_at(room.book, roles)
    title = say("line-up-title", count=seats, players=len(room.match.players))
    camps = lines(settings_text.roles_by_camp(say, room.book, roles))
    text = paragraphs(bold(title), camps, lines(remarks), say("line-up-editing") * editing)
    deal = room.button(say("button-deal"), DealButton(fingerprint(roles)), style="success")
    again = room.button(say("button-draw-again"), DrawAgainButton())
    if editing:
        return Screen(text, [*tables.role_rows(room, roles, LineUpRoleButton), [again], [deal]])
    return Screen(text, [[deal], [again, room.button(say("button-by-hand"), EditLineUpButton())]])


def fingerprint(roles: Sequence[str]) -> str:
    return f"{zlib.crc32(','.join(sorted(roles)).encode()):x}"


def fits(room: ReadOnlyRoom) -> bool:
    """There is one, for as many as have joined."""
    match = room.match
    return bool(match.line_up) and tables.seats_at(room.book, match.line_up) == len(match.players)
