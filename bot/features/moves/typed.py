"""The arguments of a move, read from what was typed after its name."""

import re
from dataclasses import replace

from bot.core import mentions
from bot.core.typed_names import seat_meant
from bot.features.moves.picking import Picking
from bot.text import markup
from bot.text.names import Glossary
from phases import Choice, Refusal, Target, Text

_BETWEEN_SEATS = re.compile(rf"(?<=[\d号號{mentions.END}])[,，、]")
_BEFORE = re.compile(r"\s*[>›＞》]\s*")
_RANKING = re.compile(rf"[^\s>›＞》]+(?:{_BEFORE.pattern}[^\s>›＞》]+)+")


def read_arguments(picking: Picking, typed: str) -> Picking:
    takes_text = any(isinstance(param, Text) for param in picking.params)
    picking, typed = _lead_first(picking, typed) if takes_text else _lead_last(picking, typed)
    if picking.offer.move.targets and (found := _RANKING.match(typed)):
        picking, typed = _rank(picking, _BEFORE.split(found[0])), typed[found.end() :]
    if takes_text:
        words = typed.split(maxsplit=len(picking.params) - 1)
    else:
        words = _BETWEEN_SEATS.sub(" ", typed).split()
        if words and not picking.ranked and _is_a_ranking(picking, words):
            is_anyone = len(words) == 1 and _keyword(picking, words[0]) == "anyone"
            return _rank(picking, [] if is_anyone else words)
        words = _one_for_each(picking, words)
    for word in words:
        picking = picking.then(_read_argument(picking, word))
    return picking


def as_typed(picking: Picking) -> str:
    """What has been picked, in the form that the move's text may follow."""
    words = [picking.offer.move.name]
    if picking.lead != picking.own.number:
        words.append(f"by {picking.lead}")
    if picking.ranked:
        words.append(">".join(map(str, picking.ranked)))
    return " ".join([*words, *map(str, picking.chosen)])


def _lead_first(picking: Picking, typed: str) -> tuple[Picking, str]:
    """A move's own text runs to the end, so its lead cannot come last."""
    match typed.split(maxsplit=2):
        case [by, lead, *rest] if picking.offer.move.has_lead and lead.isdecimal():
            if _keyword(picking, by) == "by":
                return replace(picking, lead=seat_meant(picking.room, lead)), "".join(rest)
    return picking, typed


def _lead_last(picking: Picking, typed: str) -> tuple[Picking, str]:
    words, move = _BETWEEN_SEATS.sub(" ", typed).split(), picking.offer.move
    for place in range(1, len(words) - 1):
        if _keyword(picking, words[place]) == "by":
            lead = seat_meant(picking.room, " ".join(words[place + 1 :]))
            if not move.has_lead:
                raise Refusal("no-lead", move=move.name)
            return replace(picking, lead=lead), " ".join(words[:place])
    return picking, typed


def _is_a_ranking(picking: Picking, words: list[str]) -> bool:
    """More seats than a draft takes are a ranking, with no need for signs between them."""
    move = picking.offer.move
    if not (picking.offer.draft and move.targets and len(move.targets) == len(move.params)):
        return False
    if move.targets_known_late:
        return True
    if len(words) <= len(picking.params):
        return False
    try:
        seat_meant(picking.room, " ".join(words[len(picking.params) - 1 :]))
    except Refusal:
        return True
    return False


def _rank(picking: Picking, words: list[str]) -> Picking:
    if not picking.offer.draft:
        raise Refusal("ranking-too-late", move=picking.offer.move.name)
    return replace(picking, ranked=[seat_meant(picking.room, word) for word in words])


def _one_for_each(picking: Picking, words: list[str]) -> list[str]:
    """The last argument may be a name of several words, but not several seats."""
    count = len(picking.params)
    if len(words) <= count:
        return words
    first, last = words[: count - 1], words[count - 1 :]
    if not count or all(word.isdecimal() for word in last):
        raise Refusal("argument-count", move=picking.offer.move.name)
    return [*first, " ".join(last)]


def _read_argument(picking: Picking, typed: str) -> int | str:
    room, param = picking.room, picking.next_param
    if isinstance(param, Target):
        return seat_meant(room, typed)
    if not isinstance(param, Choice):
        return markup.clean(mentions.untagged(typed))
    kind, words = "role" if param.of == "role" else "word", map(str, picking.choices())
    if (word := Glossary(room.library, room.book, kind, words).find(typed)) is None:
        raise Refusal("bad-choice", move=picking.offer.move.name)
    return word


def _keyword(picking: Picking, word: str) -> str | None:
    room = picking.room
    return Glossary(room.library, room.book.name, "word", ("by", "anyone")).find(word)
