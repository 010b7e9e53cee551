"""Putting lines, paragraphs and buttons together."""

from collections.abc import Iterable, Sequence

from bot.store.mail import Button


def grid(buttons: Sequence[Button], width: int = 3) -> list[list[Button]]:
    return [list(buttons[start : start + width]) for start in range(0, len(buttons), width)]


def lines(*parts: str | Iterable[str]) -> str:
    """One line for each part that is not empty."""
    flat = [line for part in parts for line in ([part] if isinstance(part, str) else part)]
    return "\n".join(line for line in flat if line)


def paragraphs(*parts: str) -> str:
    return "\n\n".join(part for part in parts if part)
