"""The stored format, and how what an earlier one stored is brought up to date as it is read."""

from typing import Any

import msgspec

FORMAT = 2
"""The format that this release writes."""


class _Line(msgspec.Struct):
    format: int = 1


def upgraded(body: bytes, version: int) -> bytes:
    if version == FORMAT:
        return body
    stored = msgspec.json.decode(body, type=dict[str, Any])
    try:
        if game := stored.get("game"):
            _to_format_2(game)
    except (AttributeError, LookupError, TypeError) as error:
        raise msgspec.ValidationError("not a game") from error
    return msgspec.json.encode(stored)


def upgraded_snapshot(line: bytes) -> bytes:
    return upgraded(line, msgspec.json.decode(line, type=_Line).format)


def _to_format_2(game: dict[str, Any]) -> None:
    """Format 1 had one team to a seat, one remembered target to a move, and a winning camp."""
    for seat in game["seats"]:
        seat["teams"] = [team] if (team := seat.pop("team", None)) else []
        seat["named"] = {move: [number] for move, number in seat.get("named", {}).items()}
    winner = game.get("winner")
    game["winners"] = [seat["number"] for seat in game["seats"] if seat["camp"] == winner]
