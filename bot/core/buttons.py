"""A button's data as a typed class. On the wire it is `VERB:GAME:FIELD:FIELD`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Self

import msgspec

from phases import Refusal

if TYPE_CHECKING:
    from bot.core.read_only_room import ReadOnlyRoom


class ButtonData(msgspec.Struct, array_like=True, forbid_unknown_fields=True):
    """A subclass gives its verb as `tag`, and has fields of int, bool, str or Literal.

    A client can send any data, so bound the fields with `msgspec.Meta`. An empty word is None.
    A family of buttons can share a verb: `tag="desk:seat"` is sent as `desk:GAME:seat:FIELD`.
    """

    @classmethod
    def verb(cls) -> str:
        return str(cls.__struct_config__.tag)

    @classmethod
    def unpack(cls, words: Sequence[str]) -> Self:
        try:
            return msgspec.convert([cls.verb(), *(one or None for one in words)], cls, strict=False)
        except msgspec.ValidationError:
            raise Refusal("stale") from None

    def pack(self, match_id: str = "") -> str:
        verb, *member = self.verb().split(":")
        return ":".join([verb, match_id, *member, *map(_word, msgspec.structs.astuple(self))])

    def check(self, room: ReadOnlyRoom) -> None:
        """Raise a `Refusal` if the button's time is past. The presser then gets a fresh one."""


def _word(value: object) -> str:
    word = "" if value is None else str(int(value) if isinstance(value, bool) else value)
    if ":" in word:
        raise ValueError("A field of a button cannot hold a colon.")
    return word
