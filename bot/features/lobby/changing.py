"""Changing a lobby's settings, in the order in which the director asked for the changes."""

from bot.core import saved_setups, settings
from bot.core.room import Room
from bot.core.settings_kinds import squeezed
from bot.features.lobby import signup
from bot.features.lobby.settings import RULES
from bot.features.lobby.settings.rules import public_spellings
from bot.store.matches import Settings
from bot.store.setups import SavedSetup
from phases import Refusal

_MOST_REMEMBERED = 10


async def read(room: Room, user: int, typed: str) -> list[str]:
    """Gives the names of the settings that were typed."""
    match, own = room.match, await _own_setups_in(room, user, typed)
    try:
        return settings.read(
            match.settings, room.library, room.features, typed, now=room.now, own_setups=own
        )
    finally:
        # A refusal may need the words of the rule set that has just been chosen.
        room.reword()


async def changed(room: Room, user: int, before: Settings, asked: str = "") -> None:
    """`asked` is the change as `/set` would take it, where it replaces what came before."""
    match = room.match
    await _keep_in_order(room, asked)
    room.reword()
    if RULES.of(match.settings) != RULES.of(before) or match.settings.table:
        match.line_up = []
    if match.settings.setup_id and RULES.of(match.settings) != RULES.of(before):
        saved = await saved_setups.own_setup(room.tx, user, match.settings.setup_id)
        saved_setups.keep_readers_out(match, saved)
    signup.remember_settings(room, await room.tx.group(match.chat))
    signup.touch(room, awaited=True)


async def _own_setups_in(room: Room, user: int, typed: str) -> list[SavedSetup]:
    """Those of his set-ups that the text may name."""
    found, text = [], squeezed(typed)
    for entry in (await saved_setups.setup_list(room.tx, user)).entries if typed else ():
        titles = [entry.title] if isinstance(entry.title, str) else entry.title.values()
        if entry.ready and any(squeezed(title) in text for title in titles):
            found.append(await saved_setups.playable_setup(room.tx, user, entry.id))
    is_unknown = typed and not found and text not in public_spellings(room.library)
    if is_unknown and await saved_setups.setup_titled(room.tx, user, typed):
        raise Refusal("setup-unfinished")
    return found


async def _keep_in_order(room: Room, asked: str) -> None:
    """His later changes, if they have overtaken this one, are made again on top of it.

    One message can set many things, so it cannot simply be refused like an overtaken ballot.
    """
    match, origin = room.match, room.tx.origin
    if origin is None:
        return
    for user, order, later in sorted(match.settings_asked, key=lambda one: one[1].id):
        if user == origin.user and origin.order.is_before(order):
            unchanged = match.settings.copy()
            try:
                await read(room, user, later)
            except Refusal:
                match.settings = unchanged
    if asked:
        kept = match.settings_asked[1 - _MOST_REMEMBERED :]
        match.settings_asked = [*kept, (origin.user, origin.order, asked)]
