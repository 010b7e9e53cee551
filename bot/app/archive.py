"""The backup file: gzipped JSON of each key's content, which any version of Redis can take."""

import gzip
import math
import os
import tempfile
import zlib
from pathlib import Path

import msgspec

from bot.runtime.errors import StartupError
from bot.store import keys as store_keys
from bot.store import owner
from bot.store.dump import Key
from bot.store.migrations import FORMAT
from bot.store.owner import Owner

LAYOUT = 1
_OPENING = b'{"bansha_backup":'


class _Versions(msgspec.Struct):
    bansha_backup: int
    format: int


class Archive(_Versions):
    made: float
    keys: list[Key]

    @property
    def owner(self) -> Owner | None:
        return owner.decode(
            next((k.values[0] for k in self.keys if k.name == store_keys.OWNER), None)
        )

    @property
    def games(self) -> int:
        return sum(key.name.startswith(store_keys.match("")) for key in self.keys)


def write(archive: Archive, path: Path) -> None:
    """Whole or not at all, and for its owner alone: it holds every player's role."""
    try:
        if path.exists() and not _is_replaceable(path):
            raise StartupError(f"{path} exists and is not a backup. Choose another name.")
        handle, name = tempfile.mkstemp(prefix=f".{path.name}.", dir=path.parent)
        try:
            with os.fdopen(handle, "wb") as file:
                file.write(gzip.compress(msgspec.json.encode(archive), compresslevel=6))
                file.flush()
                os.fsync(handle)
            Path(name).replace(path)
        finally:
            Path(name).unlink(missing_ok=True)
    except OSError as error:
        raise StartupError(f"Cannot write {path}: {error.strerror}.") from None


def read(path: Path) -> Archive:
    try:
        packed = path.read_bytes()
    except OSError as error:
        raise StartupError(f"Cannot read {path}: {error.strerror}.") from None
    damaged = StartupError(f"{path} is damaged, or is not a backup. Nothing was changed.")
    try:
        text = gzip.decompress(packed)
        versions = msgspec.json.decode(text, type=_Versions)
        if versions.bansha_backup > LAYOUT or versions.format > FORMAT:
            raise StartupError(f"{path} was made by a newer bansha. Nothing was changed.")
        archive = msgspec.json.decode(text, type=Archive)
        if not all(map(_is_sound, archive.keys)):
            raise damaged
    except (OSError, EOFError, zlib.error, msgspec.DecodeError, ValueError):
        raise damaged from None
    return archive


def _is_sound(key: Key) -> bool:
    """Redis does not take back a transaction in which one command fails."""
    count = len(key.values)
    if not (key.name.startswith(store_keys.PREFIX) and count):
        return False
    if key.kind == "zset" and any(math.isnan(float(score)) for score in key.values[1::2]):
        return False
    return count % 2 == 0 if key.kind in ("hash", "zset") else key.kind != "string" or count == 1


def _is_replaceable(path: Path) -> bool:
    if not path.is_file():
        return False
    try:
        with gzip.open(path) as file:
            return file.read(len(_OPENING)) in (_OPENING, b"")
    except (gzip.BadGzipFile, EOFError, zlib.error):
        return False
