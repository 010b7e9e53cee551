"""A stored document: a stamp of its format and revision, then its JSON."""

import secrets
from typing import TypeVar

import msgspec

from bot.store import migrations
from bot.store.migrations import FORMAT
from bot.store.record import Snapshot
from bot.store.write import STAMP_LENGTH

_T = TypeVar("_T")


class Unreadable(Exception):
    """A stored document that this release cannot use. It is never lost."""

    def __init__(self, key: str, cause: str) -> None:
        super().__init__(f"{key}: {cause}")
        self.key = key


class Damaged(Unreadable):
    """One that no later release will read either."""

    def __init__(self, key: str, cause: str, stored: bytes) -> None:
        super().__init__(key, cause)
        self.stamp = stamp_of(stored)


def stamped(body: bytes) -> bytes:
    return f"{FORMAT:02}:{secrets.token_hex(6)}:".encode() + body


def stamp_of(stored: bytes | None) -> str:
    """In hex, since a damaged document may begin with any bytes."""
    return stored[:STAMP_LENGTH].hex() if stored else ""


def decode(key: str, stored: bytes, kind: type[_T]) -> _T:
    version = stored[:2]
    if not version.isdigit():
        raise Damaged(key, "it has no format version", stored)
    if int(version) > FORMAT:
        raise Unreadable(key, f"its format is {int(version)}, and this release reads {FORMAT}")
    try:
        return msgspec.json.decode(
            migrations.upgraded(stored[STAMP_LENGTH:], int(version)), type=kind
        )
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        # msgspec's own message may quote a value, which may be a secret.
        raise Damaged(key, f"it is damaged ({type(error).__name__})", stored) from None


def decode_line(stored: bytes, kind: type[_T]) -> _T | None:
    """A member of a list or a hash, which has no stamp. None if it is damaged."""
    try:
        line = migrations.upgraded_snapshot(stored) if kind is Snapshot else stored
        return msgspec.json.decode(line, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError):
        return None
