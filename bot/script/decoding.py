"""From a file, however an editor saved it, to text."""

import codecs
import re
import sys
from pathlib import Path

from roles.documents.errors import DocumentError

STDIN = "-"
MOST_MEGABYTES = 32

_MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
# Files that were joined end to end have a mark at the start of each.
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
    furthest = ""
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError as error:
            furthest = max(furthest, data[: error.start].decode(encoding, "replace"), key=len)
        else:
            return _MARK_AT_LINE_START.sub("", re.sub("\r+\n?", _line_ends, text))
    raise DocumentError(furthest.count("\n") + 1, "encoding")


def _line_ends(found: re.Match[str]) -> str:
    return "\n" if found[0].endswith("\n") else "\n" * len(found[0])


def _read_bytes(path: str) -> bytes:
    """One byte past the limit at most, since a pipe or a device may never end."""
    if path == STDIN:
        return sys.stdin.buffer.read(_MOST_BYTES + 1) if sys.stdin else b""
    with Path(path).open("rb") as file:
        return file.read(_MOST_BYTES + 1)


def _likely_encodings(data: bytes) -> list[str]:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return [encoding]
    # A script's keys and punctuation are ASCII, which in UTF-16 makes every other byte zero.
    sample = data[:65536]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > len(sample) / 50:
        return ["utf-16-be" if even > odd else "utf-16-le"]
    return ["utf-8", "gb18030"]
