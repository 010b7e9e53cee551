"""`bansha restore`."""

import asyncio
import contextlib
from functools import partial
from pathlib import Path

from bot.app import archive, move, restored_games
from bot.app.archive import Archive
from bot.app.exclusive import run_exclusively
from bot.core.transaction import Services
from bot.runtime.config import Config
from bot.runtime.errors import StartupError
from bot.store import dump, keys, owner
from bot.store.owner import Owner
from bot.store.store import Store
from bot.telegram.uptime import Uptime, down_since

_MATCH = keys.match("")
_MUTED = f"{keys.PREFIX}muted:"
_SEEN = f"{keys.PREFIX}seen:"
# What was waiting then has been sent since.
_NOT_RESTORED = (
    keys.OUTBOX,
    f"{keys.PREFIX}panels:",
    keys.HEARD,
    keys.LEAD,
    keys.TAKEN,
    keys.CUT_OFF,
)
# These describe the present: the mutes in force, the updates already answered, and the bot.
_NOT_ERASED = _MUTED, _SEEN, keys.LEAD, keys.OWNER
_HOUSEKEEPING = (
    *_NOT_RESTORED,
    *_NOT_ERASED,
    keys.FORMAT,
    keys.OUTAGES,
    keys.ANSWERED,
    keys.UNTOLD,
    keys.JOB_OWNERS,
)


def run(config: Config, path: Path, *, force: bool, to_new_bot: bool = False) -> int:
    backup = archive.read(path)
    asyncio.run(_restore_exclusively(config, backup, force, to_new_bot))
    what_next = move.WHAT_NEXT if to_new_bot else "Running ones wait for /resume."
    print(f"Restored {path}. Games in it: {backup.games}. {what_next}")
    return 0


async def restore(
    services: Services, backup: Archive, *, force: bool, to_new_bot: bool = False
) -> None:
    """`services.bot_id` is 0 if no token says which bot is meant."""
    await _check_owners(services, backup, to_new_bot)
    await _load(services.store, backup, force)
    await Uptime(services).read_outages()
    await restored_games.pause_restored(services)
    if to_new_bot:
        if backup.owner is None:
            async with services.store.writing() as write:
                write.delete(keys.OWNER)
        await move.move(services)


async def _restore_exclusively(
    config: Config, backup: Archive, force: bool, to_new_bot: bool
) -> None:
    clock = config.clock()
    if to_new_bot:
        bot = await move.identify(config, clock)
    else:
        bot = Owner(config.bot_id() if config.token else 0, "")
    await run_exclusively(
        config, clock, bot, partial(restore, backup=backup, force=force, to_new_bot=to_new_bot)
    )


async def _check_owners(services: Services, backup: Archive, to_new_bot: bool) -> None:
    """--force replaces a bot's own data, and never another's."""
    if services.bot_id:
        await owner.require(services.store, services.bot_id)
    present = await owner.read(services.store)
    meant = present.id if present else services.bot_id
    if backup.owner and meant not in (0, backup.owner.id) and not to_new_bot:
        raise StartupError(
            f"This backup belongs to {backup.owner}, not to bot {meant}. Restore it into that "
            "bot's store with that bot's token, or add --move to hand its games to the bot of "
            "BANSHA_TOKEN. Nothing was changed."
        )


async def _load(store: Store, backup: Archive, force: bool) -> None:
    present = await store.keys_under(keys.PREFIX)
    if not force and any(not key.startswith(_HOUSEKEEPING) for key in present):
        raise StartupError(
            "There is stored data already. Back it up, then add --force to replace it. "
            "Nothing was changed."
        )
    saved = [key.name for key in backup.keys]
    chats = [name.removeprefix(_MUTED) for name in present + saved if name.startswith(_MUTED)]
    games = [name.removeprefix(_MATCH) for name in saved if name.startswith(_MATCH)]
    to_pause = [*(f"chat:{chat}" for chat in chats), *(f"game:{game}" for game in games)]
    await dump.load(
        store,
        erase=[name for name in present if not name.startswith(_NOT_ERASED)],
        put=[key for key in backup.keys if not key.name.startswith(_NOT_RESTORED)],
        to_pause=dict.fromkeys(to_pause, _as_of(backup)),
    )


def _as_of(backup: Archive) -> float:
    """If the bot was down when it was made, play had stopped before then."""
    heard = next((key.values[0] for key in backup.keys if key.name == keys.HEARD), None)
    # The bot goes by Telegram's time, but a backup is dated by the machine's, which may be slow.
    with contextlib.suppress(ValueError):
        if heard and float(heard) > backup.made:
            return float(heard)
    return down_since(heard, backup.made) or backup.made
