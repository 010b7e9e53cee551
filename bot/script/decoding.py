"""From a file, however an editor saved it, to text."""

import re
import sys
from pathlib import Path

from charset_normalizer import CharsetMatch, from_bytes

from roles.documents.errors import DocumentError

STDIN = "-"
MOST_MEGABYTES = 32

_MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
# The likeliest first.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "gb18030", "cp950", "utf_16_le", "utf_16_be"]
_LINE_END = re.compile("\r+\n|\r")
# Files that were joined end to end have a byte order mark at the start of each.
_MARK_AT_LINE_START = re.compile("^\ufeff+", re.MULTILINE)


def read_text(path: str) -> str:
    try:
        data = _read_bytes(path)
    except FileNotFoundError:
        raise DocumentError(0, "no-file") from None
    except OSError as error:
        raise DocumentError(0, "unreadable", problem=error.strerror or str(error)) from None
    if len(data) > _MOST_BYTES:
        raise DocumentError(0, "file-too-big", most=MOST_MEGABYTES)
    return decode(data)


def decode(data: bytes) -> str:
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=9, preemptive_behaviour=False)
    found = min(readings, key=_unlikeliness, default=None)
    if found is None:
        raise DocumentError(0, "encoding")
    return _MARK_AT_LINE_START.sub("", _LINE_END.sub("\n", str(found)))


def _unlikeliness(reading: CharsetMatch) -> tuple[bool, bool, float, int]:
    """The library's own order misreads a file that has only a name or two in Chinese."""
    # Wide text read as narrow is full of zeros, and the other way round it loses its colons.
    is_garbled = "\0" in str(reading) or ":" not in str(reading)
    name = reading.encoding
    return is_garbled, name != "utf_8", reading.chaos, _ENCODINGS.index(name)


def _read_bytes(path: str) -> bytes:
    """One byte past the limit at most, since a pipe or a device may never end."""
    if path == STDIN:
        return sys.stdin.buffer.read(_MOST_BYTES + 1) if sys.stdin else b""
    with Path(path).open("rb") as file:
        return file.read(_MOST_BYTES + 1)
