"""A person's words that are too long to be quoted in one message."""

from collections.abc import Iterator

from bot.text import markup

# This leaves room in a message for a heading.
_PIECE_UNITS = 3600


def pieces(text: str) -> Iterator[str]:
    """Broken at the end of a line, a sentence or a word, where one is near."""
    while markup.units(text) > _PIECE_UNITS:
        piece = text.encode("utf-16-le")[: 2 * _PIECE_UNITS].decode("utf-16-le", "ignore")
        breaks = (piece.rfind(mark, len(piece) * 3 // 4) for mark in ("\n", "。", ". ", " "))
        end = next((at + 1 for at in breaks if at >= 0), len(piece))
        yield text[:end]
        text = text[end:]
    yield text
