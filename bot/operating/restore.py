"""`bansha restore`."""

import asyncio
from pathlib import Path
from typing import Any

from bot.config import Config
from bot.errors import StartupError
from bot.hosting import restoring
from bot.hosting.work import Host
from bot.incoming import registry
from bot.incoming.hearing import Hearing, down_since
from bot.operating import archive
from bot.operating.archive import Archive, Key
from bot.store import keys
from bot.store.connection import open_store
from bot.store.lead import LEASE_SECONDS, Lead
from bot.store.records import FORMAT
from bot.store.store import Store
from bot.tasks import until_one_ends
from bot.words.shelf import Shelf

_MUTED = f"{keys.PREFIX}muted:"
_SEEN = f"{keys.PREFIX}seen:"
# What was waiting then has been sent since.
_NOT_RESTORED = keys.OUTBOX, f"{keys.PREFIX}panels:", keys.HEARD, keys.LEAD
# These describe Telegram as it is now: the mutes in force, and the updates already answered.
_NOT_ERASED = _MUTED, _SEEN, keys.LEAD
_HOUSEKEEPING = *_NOT_RESTORED, *_NOT_ERASED, keys.FORMAT, keys.OUTAGES, keys.ANSWERED


def run(config: Config, path: Path, *, force: bool) -> int:
    backup = archive.read(path)
    asyncio.run(_restore_alone(config, backup, force))
    print(f"Restored {path}. Games in it: {backup.games}. Running ones wait for /resume.")
    return 0


async def restore(host: Host, backup: Archive, *, force: bool) -> None:
    """`host` needs no bot: what there is to say waits in the outbox."""
    await _load(host.store, backup, force)
    await Hearing(host).read_outages()
    await restoring.pause_restored(host)


async def _restore_alone(config: Config, backup: Archive, force: bool) -> None:
    # It brings in the parts of hosting that act when a game is paused.
    registry.load()
    async with open_store(config) as store:
        host, lead = Host(store, Shelf(), config.clock(), 0, ""), Lead(store)
        if not await lead.wait(LEASE_SECONDS):
            raise StartupError("The bot is running. Stop it first. Nothing was changed.")
        try:
            await until_one_ends(restore(host, backup, force=force), _hold(lead))
        finally:
            await lead.give_up()


async def _hold(lead: Lead) -> None:
    await lead.hold()
    raise StartupError("A bot started during the restore. Stop it, and restore again.")


async def _load(store: Store, backup: Archive, force: bool) -> None:
    present = [key.decode() async for key in store.redis.scan_iter(f"{keys.PREFIX}*", 1000)]
    if not force and any(not key.startswith(_HOUSEKEEPING) for key in present):
        raise StartupError(
            "There is stored data already. Back it up, then add --force to replace it. "
            "Nothing was changed."
        )
    as_of = _as_of(backup)
    async with store.redis.pipeline() as together:
        for name in present:
            if not name.startswith(_NOT_ERASED):
                together.delete(name)
        for key in backup.keys:
            if not key.name.startswith(_NOT_RESTORED):
                _put(together, key)
        # In the same write, so that the bot finishes the job if this command is cut short.
        for name in [*present, *(key.name for key in backup.keys)]:
            if name.startswith(_MUTED):
                together.hset(keys.RESTORED, f"chat:{name.removeprefix(_MUTED)}", as_of)
        for key in backup.keys:
            if key.name.startswith(prefix := keys.match("")):
                together.hset(keys.RESTORED, f"game:{key.name.removeprefix(prefix)}", as_of)
        together.set(keys.FORMAT, FORMAT)
        await together.execute()


def _as_of(backup: Archive) -> float:
    """If the bot was down when it was made, play had stopped before then."""
    heard = next((key.values[0] for key in backup.keys if key.name == keys.HEARD), None)
    return down_since(heard, backup.made) or backup.made


def _put(together: Any, key: Key) -> None:
    pairs = zip(key.values[::2], key.values[1::2], strict=False)
    match key.kind:
        case "string":
            together.set(key.name, key.values[0])
        case "list":
            together.rpush(key.name, *key.values)
        case "set":
            together.sadd(key.name, *key.values)
        case "hash":
            for field, value in pairs:
                together.hsetnx(key.name, field, value)
        case "zset":
            together.zadd(key.name, dict(pairs))
    if key.lasts >= 0:
        together.pexpire(key.name, key.lasts)
