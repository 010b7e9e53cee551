"""The embedded server's append-only log, whose end a power cut or a bad copy can spoil."""

import os
from pathlib import Path

_BLOCK = 1 << 16


def drop_trailing_zeros(folder: Path) -> bool:
    """They are room that the disk never filled, and Redis refuses them. True if there were any."""
    logs = folder.glob("appendonlydir/*.incr.aof")
    newest = max(logs, key=lambda path: (len(path.name), path.name), default=None)
    if newest is None:
        return False
    with newest.open("r+b") as file:
        size = end = file.seek(0, os.SEEK_END)
        while end:
            start = file.seek(max(0, end - _BLOCK))
            end = start + len(file.read(end - start).rstrip(b"\0"))
            if end > start:
                break
        if end < size:
            file.truncate(end)
    return end < size


def was_cut_off(server_output: bytes) -> bool:
    """Redis drops a half-written end and goes on, and says so only in its own output."""
    return b"AOF loaded anyway" in server_output or b"Truncating the AOF" in server_output
