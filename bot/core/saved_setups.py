"""Finding a person's own set-ups, and giving one to a game."""

from bot.core.transaction import Transaction
from bot.store import keys
from bot.store.records import Match
from bot.store.setups import SavedSetup, SetupEntry, SetupList
from phases import Refusal
from roles.setups.fields import squeezed
from roles.setups.format import from_text


async def setup_list(tx: Transaction, user: int) -> SetupList:
    return await tx.document(keys.setups(user), SetupList)


async def playable_setups(tx: Transaction, user: int) -> list[SetupEntry]:
    return [entry for entry in (await setup_list(tx, user)).entries if entry.ready]


async def setup_titled(tx: Transaction, user: int, typed: str) -> SetupEntry | None:
    """By its title in any language. One that can be played goes before one that cannot."""
    entries = (await setup_list(tx, user)).entries
    for entry in sorted(entries, key=lambda entry: not entry.ready):
        titles = [entry.title] if isinstance(entry.title, str) else entry.title.values()
        if squeezed(typed) in map(squeezed, titles):
            return entry
    return None


async def own_setup(tx: Transaction, user: int, setup_id: str) -> SavedSetup:
    saved = await tx.document(keys.setup(setup_id), SavedSetup)
    if saved.owner != user:
        raise Refusal("setup-gone")
    return saved


async def playable_setup(tx: Transaction, user: int, setup_id: str) -> SavedSetup:
    saved = await own_setup(tx, user, setup_id)
    if all(entry.id != setup_id for entry in await playable_setups(tx, user)):
        raise Refusal("setup-unfinished")
    return saved


def keep_readers_out(match: Match, saved: SavedSetup) -> None:
    """For the game that has been given this set-up. Later readers are added as they come."""
    match.settings.setup_id = saved.id
    if from_text(saved.text).secret:
        match.insiders += [
            one for one in (saved.owner, *saved.readers) if one not in match.insiders
        ]
