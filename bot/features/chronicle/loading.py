"""Reading a game's past from the store, for a job."""

from dataclasses import replace

from bot.core.known_record import WholeRecord
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.transaction import Transaction
from bot.store import keys
from bot.store.record import Entry, Snapshot


async def as_it_stands(tx: Transaction, match_id: str) -> ReadOnlyRoom | None:
    """Outside the transaction, or each post in a lively game would make the job start again."""
    services = tx.services
    match = await services.store.match(match_id)
    if match is None:
        return None
    room = ReadOnlyRoom(match, services.library, services.features, services.bot_name, tx.now)
    return room if room.has_begun else None


async def entries_of(tx: Transaction, room: ReadOnlyRoom) -> WholeRecord:
    """No further than the game that was read, which may have gone on since."""
    match = room.match
    lines = await tx.services.store.lines(keys.record(match.id), Entry, stop=match.entries)
    return WholeRecord([one or Entry(0) for one in lines])


async def whole_record(tx: Transaction, room: ReadOnlyRoom) -> WholeRecord:
    return replace(await notes_and_deal(tx, room), entries=(await entries_of(tx, room)).entries)


async def notes_and_deal(tx: Transaction, room: ReadOnlyRoom) -> WholeRecord:
    store, match, record = tx.services.store, room.match, WholeRecord([])
    record.notes = (await store.notes(match.id))[: match.notes]
    first = await store.lines(keys.snapshots(match.id), Snapshot, stop=1)
    record.dealt = first[0].game if first and first[0] else None
    return record
