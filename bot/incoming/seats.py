"""The seat, or the move, that a person means by what he typed."""

import re

from bot.screens.view import View
from bot.words.names import Glossary, fold
from phases import Refusal

_NUMBER = re.compile(r"#?\s*(\d{1,3})\s*(?:号|號|\.)?\s*(.*?)[.。!]*")
# Direction marks, and what makes a digit a keycap emoji.
_UNSEEN = re.compile("[\u200b-\u200f\u2066-\u2069\u20e3\ufe0f]")


def seat_meant(view: View, typed: str) -> int:
    """By number, by whole name, or by the beginning of one name alone."""
    typed, count = fold(typed), len(view.match.players)
    found = _NUMBER.fullmatch(_UNSEEN.sub("", typed))
    if found and not found[2]:
        if not 1 <= int(found[1]) <= count:
            raise Refusal("no-such-seat", number=int(found[1]))
        return int(found[1])
    names = {number: _names(view, number) for number in range(1, count + 1)}
    # A name after the number must be that seat's, as in "3号张三".
    if found and found[2] in names.get(int(found[1]), ()):
        return int(found[1])
    fitting = [number for number, own in names.items() if typed in own] or [
        number for number, own in names.items() if any(name.startswith(typed) for name in own)
    ]
    if not typed or not fitting:
        raise Refusal("no-seat-named", typed=typed)
    if len(fitting) > 1:
        raise Refusal("which-seat", seats=[view.game.seat(number) for number in fitting])
    return fitting[0]


def move_named(view: View, typed: str) -> str | None:
    names = {move.name for move in view.book.moves.values()}
    return Glossary(view.shelf, view.book.name, "move", names).find(typed)


def _names(view: View, number: int) -> list[str]:
    # Behind masks an account's name finds nothing, or trying names would unmask it.
    username = "" if view.masked else view.match.players[number - 1].account.username
    shown = [view.name_at(number), view.label(number, 64)]
    return [fold(name) for name in shown + [f"@{username}"] * bool(username)]
