"""The seat, or the move, that a person means by what he typed."""

import re

from bot.core import mentions
from bot.core.read_only_room import ReadOnlyRoom
from bot.text.names import Glossary, fold
from bot.text.typed_times import number_in
from phases import Refusal

_NUMBER = re.compile(r"[#＃]?\s*(\d{1,3})(?![\dA-Za-z]|\.\d)[\u20e3\ufe0f]*\s*[号號]?")
_CHINESE_NUMBER = re.compile("([二三]?十[一二三四五六七八九]?|[一二三四五六七八九])[号號]")
_USERNAME = re.compile(r"@[a-z][a-z0-9_]{3,}")
_DIRECTION_MARKS = re.compile("[\u200b\u200e\u200f\u2066-\u2069]")
_PAUSES = " \n,.!:;，。！：；、—"
_PAUSE = re.compile(f"[{_PAUSES}]+")
_WORD = re.compile(r"[^\W_]+")
_MOST_WORDS_IN_A_NAME = 8


def seat_meant(room: ReadOnlyRoom, typed: str) -> int:
    """By mention, number, username or name. Nothing else may follow."""
    number, rest = seat_and_rest(room, typed)
    if rest:
        raise _nobody(typed)
    return number


def seat_and_rest(room: ReadOnlyRoom, typed: str) -> tuple[int, str]:
    """The seat that the text begins with, and the words after it."""
    typed = _in_digits(room, _DIRECTION_MARKS.sub("", typed).strip())
    if tag := mentions.TAG.match(typed.lstrip("@")):
        number, rest = _seat_of_account(room, tag), tag.string[tag.end() :]
    elif found := _NUMBER.match(typed):
        number, rest = _by_number(room, typed, found)
    else:
        number, rest = _by_name(room, typed)
    rest = rest.lstrip(_PAUSES)
    # What follows is no reason if it only names a seat, as in "3. Ann" or "3 4".
    if named := _seats_in(room, rest):
        return _only(room, [number] if number in named else [number, *named]), ""
    return number, mentions.untagged(rest)


def is_a_name(room: ReadOnlyRoom, typed: str) -> bool:
    return bool(_called(room, typed))


def begins_with_a_name(typed: str) -> bool:
    """As against a number or a mention, whose meaning no change of name can alter."""
    return bool(typed) and not (_NUMBER.match(typed) or mentions.TAG.match(typed))


def move_names(room: ReadOnlyRoom, seat: int | None = None) -> Glossary:
    return Glossary(room.library, room.book, "move", known_moves(room, seat))


def passing_words(room: ReadOnlyRoom, seat: int | None = None) -> Glossary:
    """What is said to leave a move unused, such as 空刀. A move's own name is not among them."""
    has_words = room.say.catalog.has
    moves = [name for name in known_moves(room, seat) if has_words(f"pass-{name}")]
    return Glossary(room.library, room.book, "pass", moves, by_name=False)


def known_moves(room: ReadOnlyRoom, seat: int | None = None) -> list[str]:
    """Of a secret set-up, only the table's and the seat's own, so that a guess finds nothing."""
    book = room.book
    moves = list(book.moves.values())
    if room.has_secret_setup:
        in_public = [*book.rules, *(mark for mark in book.marks.values() if mark.public)]
        moves = [move for holder in in_public for move in holder.moves]
        moves += room.view(seat).own.moves if seat else []
    return list(dict.fromkeys(move.name for move in moves))


def _in_digits(room: ReadOnlyRoom, typed: str) -> str:
    """Turns "三号" into "3号", unless somebody's name begins so."""
    found = _CHINESE_NUMBER.match(typed)
    if found is None or _called(room, typed):
        return typed
    number = int(number_in(found[1]))
    named = _fitting(room, found[0])
    if named and number > len(room.match.players):
        return typed
    return f"{_only(room, sorted({number, *named}))}{typed[found.end(1) :]}"


def _seat_of_account(room: ReadOnlyRoom, tag: re.Match[str]) -> int:
    # Behind masks an account finds nothing, or trying accounts would unmask them.
    if room.masked:
        raise Refusal("masked-accounts")
    number = room.number_of(int(tag["account"]) or -1)
    if number is None:
        raise Refusal("account-has-no-seat", typed=mentions.untagged(tag[0]))
    return number


def _by_number(room: ReadOnlyRoom, typed: str, found: re.Match[str]) -> tuple[int, str]:
    number, rest = int(found[1]), typed[found.end() :]
    is_seat = 1 <= number <= len(room.match.players)
    # A name may begin with digits, but a number alone is always the seat's.
    if (rest or not is_seat) and (named := _called(room, typed)):
        return _only(room, [number, *named] if is_seat else named), ""
    if not is_seat:
        raise Refusal("no-such-seat", number=number)
    # A name that is run into the number must be that seat's, as in "3号张三".
    if (named := _called(room, _PAUSE.split(rest)[0])) and number not in named:
        raise _which(room, [number, *named])
    return number, rest


def _by_name(room: ReadOnlyRoom, typed: str) -> tuple[int, str]:
    if fitting := _called(room, typed) or _fitting(room, typed.rstrip(_PAUSES)):
        return _only(room, fitting), ""
    pauses = [pause.start() for pause in _PAUSE.finditer(typed)][:_MOST_WORDS_IN_A_NAME]
    for end in reversed(pauses):
        name = typed[:end]
        # With more words after it, a few letters will not do: "he lied" is no ballot on Helen.
        is_short = name.isascii() and len(name) < 3
        if not _called(room, name) and (is_short or not _has_word(room, name)):
            continue
        return _only(room, _called(room, name) or _fitting(room, name)), typed[end:]
    raise _nobody(typed)


def _seats_in(room: ReadOnlyRoom, typed: str) -> list[int]:
    """The seats of which this is the mention, the number or the whole name."""
    typed = typed.rstrip(_PAUSES)
    if tag := mentions.TAG.fullmatch(typed):
        return [_seat_of_account(room, tag)]
    if found := _NUMBER.fullmatch(typed):
        number = int(found[1])
        return [number] if 1 <= number <= len(room.match.players) else []
    return _called(room, typed)


def _called(room: ReadOnlyRoom, typed: str) -> list[int]:
    """The seats with just this username, or else just this name, or else this but for emoji."""
    typed, seats = fold(typed), _numbers(room)
    if typed.startswith("@"):
        owners = [number for number in seats if _username(room, number) == typed[1:] != ""]
        # Anyone can put another's username in his name.
        if owners or _USERNAME.fullmatch(typed):
            return owners
    names = {number: fold(room.name_at(number)) for number in seats}
    return [number for number in seats if names[number] == typed != ""] or [
        number for number in seats if _words(names[number]) == _words(typed) != ""
    ]


def _fitting(room: ReadOnlyRoom, typed: str) -> list[int]:
    """The seats with a word of their name that begins so, or that were called so earlier."""
    typed = fold(typed)
    if not typed or typed.startswith("@"):
        return []
    words = _words(typed)

    def fits(number: int) -> bool:
        name = fold(room.name_at(number))
        former = [] if room.masked else room.player(number).former_names
        if name.startswith(typed) or typed == _username(room, number):
            return True
        return bool(words) and (words.rstrip() in _words(name) or words in map(_words, former))

    return list(filter(fits, _numbers(room)))


def _has_word(room: ReadOnlyRoom, typed: str) -> bool:
    words = _words(typed)
    return bool(_fitting(room, typed) and words) and any(
        words in _words(room.name_at(number)) for number in _numbers(room)
    )


def _words(name: str) -> str:
    """Without emoji or punctuation, and with a space on both sides of each word."""
    words = _WORD.findall(fold(name))
    return f" {' '.join(words)} " if words else ""


def _username(room: ReadOnlyRoom, number: int) -> str:
    return "" if room.masked else fold(room.player(number).account.username)


def _numbers(room: ReadOnlyRoom) -> range:
    return range(1, len(room.match.players) + 1)


def _only(room: ReadOnlyRoom, numbers: list[int]) -> int:
    if len(set(numbers)) > 1:
        raise _which(room, numbers)
    return numbers[0]


def _which(room: ReadOnlyRoom, numbers: list[int]) -> Refusal:
    return Refusal("which-seat", seats=[room.game.seat(number) for number in sorted(set(numbers))])


def _nobody(typed: str) -> Refusal:
    return Refusal("no-seat-named", typed=mentions.untagged(typed))
