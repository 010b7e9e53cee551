"""Typed text without the differences that nobody means: case and width."""

import unicodedata


def fold(typed: str) -> str:
    return unicodedata.normalize("NFKC", typed).casefold().strip()
