"""Finding a person's own set-ups, and giving one to a game."""

from hashlib import blake2b

import msgspec

from bot.core.transaction import Transaction
from bot.store import keys
from bot.store.matches import Match
from bot.store.setups import SavedSetup, SetupEntry, SetupList
from bot.text import markup
from bot.text.setup_words import in_language
from phases import Refusal
from roles.setups import limits
from roles.setups.fields import squeezed
from roles.setups.format import Setup, from_text, to_text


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


async def holds_copy(tx: Transaction, user: int, text: str) -> bool:
    """Has he this set-up under whatever title, or has he read it by anybody's link?"""
    digest, listed = digest_of(from_text(text)), await setup_list(tx, user)
    if any(entry.digest == digest for entry in listed.entries):
        return True
    if digest not in listed.read:
        return False
    # Its owner may have cleared the list of its readers.
    saved = await tx.document(keys.setup(listed.read[digest]), SavedSetup)
    return user in saved.readers or not saved.owner


def digest_of(setup: Setup) -> str:
    untitled = to_text(msgspec.structs.replace(setup, title=""))
    return blake2b(untitled.encode(), digest_size=8).hexdigest()


def title_of(entry: SetupEntry, language: str) -> str:
    return markup.name(in_language(entry.title, language), limits.TITLE)
