"""The director's lines. One table serves both for reading them and for writing them."""

from dataclasses import dataclass, field
from typing import get_args

import msgspec

from bot.script.lexicon import CARD, Lexicon, SeatList
from phases import commands as do
from phases.declare.ruleset import DRAW
from phases.state import COLOURS, RulingKind
from roles.documents.errors import DocumentError

DIRECTOR, OPEN = "director", "open"

_FAULTS = ("few-posts", "no-ballot", "both")
_RULINGS_ON_A_SEAT = [kind for kind in get_args(RulingKind) if kind != "announce"]
_PLACEHOLDERS = {
    "kind": "|".join(_RULINGS_ON_A_SEAT),
    "colour": "|".join(COLOURS),
    "fault": "|".join(_FAULTS),
    "left": "COUNT",
    "winner": f"CAMP|{DRAW}",
}


@dataclass(frozen=True)
class _Directive:
    command: type[do.Command]
    arguments: tuple[str, ...] = ("seat",)
    """The command's fields that the line gives, in order."""
    fixed: dict[str, object] = field(default_factory=dict)
    fields: dict[str, str] = field(default_factory=dict)
    """For an argument that goes into a field of another name."""

    def field_of(self, argument: str) -> str:
        return self.fields.get(argument, argument)


_DIRECTIVES = {
    CARD: _Directive(do.GiveCard, ("seat", "colour")),
    "take-card": _Directive(do.TakeCard, ("seat", "colour")),
    "lurking": _Directive(do.CardLurker, ("seat", "fault")),
    "give-red": _Directive(do.RuleOnCard, fixed={"give": True}),
    "waive-red": _Directive(do.RuleOnCard, fixed={"give": False}),
    "clear-ballot": _Directive(do.ClearBallot),
    "spare": _Directive(do.Spare),
    "put-out": _Directive(do.PutOut, fixed={"quiet": False}),
    "put-out-quietly": _Directive(do.PutOut, fixed={"quiet": True}),
    "bring-back": _Directive(do.BringBack),
    "set-role": _Directive(do.SetRole, ("seat", "role")),
    "set-camp": _Directive(do.SetCamp, ("seat", "camp")),
    "set-uses": _Directive(do.SetUses, ("seat", "move", "left")),
    "set-mark": _Directive(do.SetMark, ("seat", "mark"), {"count": 1}),
    "clear-mark": _Directive(do.SetMark, ("seat", "mark"), {"count": 0}),
    "strike": _Directive(do.AddRuling, fixed={"kind": "strike"}),
    "tell": _Directive(do.AddRuling, ("seat", "text"), {"kind": "tell"}),
    "announce": _Directive(do.AddRuling, ("text",), {"kind": "announce"}),
    "clear-label": _Directive(do.AddRuling, fixed={"kind": "label", "text": ""}),
    "label": _Directive(do.AddRuling, ("seat", "text"), {"kind": "label"}),
    "night-spare": _Directive(do.AddRuling, fixed={"kind": "spare"}),
    "night-camp": _Directive(do.AddRuling, ("seat", "camp"), {"kind": "camp"}, {"camp": "text"}),
    "night-role": _Directive(do.AddRuling, ("seat", "role"), {"kind": "role"}, {"role": "text"}),
    "drop-announcement": _Directive(do.DropRuling, (), {"kind": "announce"}),
    "drop-ruling": _Directive(do.DropRuling, ("seat", "kind")),
    "pause": _Directive(do.Pause, ()),
    "resume": _Directive(do.Resume, ()),
    "abort": _Directive(do.End, (), {"winner": None}),
    "declare": _Directive(do.End, ("winner",)),
}
VERBS = (*_DIRECTIVES, OPEN)


def form(verb: str) -> str:
    arguments = ("window",) if verb == OPEN else _DIRECTIVES[verb].arguments
    return " ".join([DIRECTOR, verb, *(_PLACEHOLDERS.get(one, one.upper()) for one in arguments)])


def arguments_in(text: str, verb: str) -> list[str]:
    """Of a whole line. The director's own words are the rest of it, as written."""
    names = () if verb == OPEN else _DIRECTIVES[verb].arguments
    return text.strip().split(maxsplit=1 + len(names) if "text" in names else -1)[2:]


def read(
    line: int, verb: str, words: list[str], lexicon: Lexicon, table: SeatList
) -> do.Command | None:
    """None if the verb takes another number of arguments."""
    directive = _DIRECTIVES[verb]
    if len(words) != len(directive.arguments):
        return None
    given = {
        directive.field_of(name): _argument(line, name, word, lexicon, table)
        for name, word in zip(directive.arguments, words, strict=True)
    }
    command: do.Command = msgspec.convert(given | directive.fixed, directive.command)
    return command


def write(command: do.Command, table: SeatList) -> str | None:
    """None for a command that is no line of the director's."""
    for verb, directive in _DIRECTIVES.items():
        if type(command) is directive.command and all(
            getattr(command, name) == value for name, value in directive.fixed.items()
        ):
            given = {
                name: getattr(command, directive.field_of(name)) for name in directive.arguments
            }
            words = [table.name(one) if name == "seat" else one for name, one in given.items()]
            return " ".join([DIRECTOR, verb, *map(str, words)])
    return None


def _argument(line: int, name: str, word: str, lexicon: Lexicon, table: SeatList) -> int | str:
    book = lexicon.book
    if name == "seat":
        return table.require(line, word)
    if name == "text":
        return word
    if name == "left":
        if not (word.isdecimal() and len(word) < 4):
            raise DocumentError(line, "not-a-count", typed=word)
        return int(word)
    vocabularies: dict[str, tuple[str, list[str]]] = {
        "colour": ("word", list(COLOURS)),
        "fault": ("word", list(_FAULTS)),
        "kind": ("word", _RULINGS_ON_A_SEAT),
        "camp": ("word", list(book.ruleset.camps)),
        "winner": ("word", list(book.ruleset.results)),
        "role": ("role", list(book.roles)),
        "move": ("move", list(lexicon.declarations)),
        "mark": ("mark", [mark.name for mark in book.settable_marks]),
    }
    return lexicon.require(line, word, *vocabularies[name])
