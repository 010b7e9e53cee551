"""Names for whoever holds a lease, from which a neighbour can tell that the holder has died."""

import os
import secrets
from functools import cache
from hashlib import blake2b
from pathlib import Path


def new_name() -> str:
    return f"{_place()}/{os.getpid()}/{secrets.token_hex(6)}"


def is_dead(name: str) -> bool:
    """True only when it is certain. A holder elsewhere must be left to its lease."""
    place, _, rest = name.partition("/")
    pid = rest.partition("/")[0]
    if not (place and place == _place() and pid.isdigit()):
        return False
    try:
        os.kill(int(pid), 0)
    except OSError as error:
        return isinstance(error, ProcessLookupError)
    return False


@cache
def _place() -> str:
    """Where a process id means one process: this boot of this kernel, in this container."""
    try:
        boot = Path("/proc/sys/kernel/random/boot_id").read_text()
        container = Path("/proc/self/ns/pid").readlink()
    except OSError:
        return ""
    return blake2b(f"{boot}{container}".encode(), digest_size=8).hexdigest()
