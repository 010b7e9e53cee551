"""From a file, however an editor saved it, to text."""

import re
import sys
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from contextlib import suppress
from pathlib import Path

from roles.documents.errors import DocumentError

STDIN = "-"
MOST_MEGABYTES = 32

_MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
_WIDE_ENCODINGS = ["utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be"]
_HAN_OR_PRIVATE = re.compile("[\u3040-\u9fff\ue000-\uf8ff]")
_BETWEEN_LETTERS = re.compile("(?<=[A-Za-z])[\u3400-\u9fff](?=[a-z])")
_FIRST_HAN_IN_GB2312, _FIRST_RARE_IN_BIG5 = b"\xb0\xa1", b"\xc6\xa1"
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
    """By rule, since statistics misread a file that has only a name or two in Chinese."""
    for encoding in _encodings(data):
        with suppress(UnicodeDecodeError):
            text = data.decode(encoding)
            if encoding != "gb18030" or not _is_garbled(text, data):
                return _MARK_AT_LINE_START.sub("", _LINE_END.sub("\n", text))
    raise DocumentError(0, "encoding")


def _encodings(data: bytes) -> list[str]:
    """Only UTF-16 and UTF-32 have many zeros, and only the right one shows the line ends."""
    if data.count(0) <= len(data) / 50 and not data.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        return ["utf-8", "gb18030"]
    return [
        max(_WIDE_ENCODINGS, key=lambda one: sum(map(data.decode(one, "ignore").count, " \r\n")))
    ]


def _is_garbled(text: str, data: bytes) -> bool:
    """Big5 and Windows-1252 often pass for GB18030, but come out as rare characters."""
    rare = _rare_characters(text)
    with suppress(UnicodeDecodeError):
        if len(_rare_characters(data.decode("cp950"))) < len(rare):
            return True
    return bool(rare) and set(_HAN_OR_PRIVATE.findall(text)) == set(_BETWEEN_LETTERS.findall(text))


def _rare_characters(text: str) -> set[str]:
    """Those that are in everyday use in neither Chinese script."""
    return {char for char in set(_HAN_OR_PRIVATE.findall(text)) if not _is_common(char)}


def _is_common(char: str) -> bool:
    in_gb2312, in_big5 = char.encode("gb2312", "ignore"), char.encode("big5", "ignore")
    return in_gb2312 >= _FIRST_HAN_IN_GB2312 or b"" < in_big5 < _FIRST_RARE_IN_BIG5


def _read_bytes(path: str) -> bytes:
    """One byte past the limit at most, since a pipe or a device may never end."""
    if path == STDIN:
        return sys.stdin.buffer.read(_MOST_BYTES + 1) if sys.stdin else b""
    with Path(path).open("rb") as file:
        return file.read(_MOST_BYTES + 1)
