"""A director's doings in words: to confirm one, to undo one, and to show them all at the end."""

from collections.abc import Sequence

from bot.core.past_names import as_of
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.record import is_override
from bot.store.record import Entry
from bot.text import markup
from bot.text.layout import lines
from phases import commands as do
from phases.declare.moves import Move, Target
from phases.state import Order, Ruling

_RULINGS = do.AddRuling | do.DropRuling
_RULING_SHOWN = 120
_MOST_RULINGS_LISTED = 4


def describe(room: ReadOnlyRoom, command: do.Command) -> str:
    say = room.say
    number = getattr(command, "seat", 0)
    args: dict[str, str | int] = {"seat": say.seat(number)} if number else {}
    kind = type(command).__name__.lower()
    match command:
        case do.Send():
            move = max(room.book.moves_named(command.move), key=lambda move: _fit(move, command))
            order = Order(number, move.name, move.key, command.args, command.lead, command.ranked)
            args["order"] = say.order(order)
        case do.Withdraw():
            args["move"] = say.move(command.move)
        case do.Cast():
            args["target"] = say.seat(command.target) if command.target else say("move-abstain")
        case do.Will():
            kind += "" if command.text else "-rejected"
        case do.Extend():
            args["left"] = say.duration(command.seconds)
        case do.SetDeadline():
            args["at"] = say.time(command.at)
        case do.GiveCard() | do.TakeCard():
            args["colour"] = say.colour(command.colour)
        case do.RuleOnCard():
            kind += "" if command.give else "-waived"
        case do.RuleOnMotion():
            kind += "" if command.grant else "-vetoed"
            args["motion"] = say.word(command.motion)
        case do.PutOut():
            kind += "-quietly" if command.quiet else ""
        case do.SetRole():
            args["role"] = say.role(command.role)
        case do.SetCamp():
            args["camp"] = say.word(command.camp)
        case do.SetUses():
            args |= {"move": say.move(command.move), "count": command.left}
        case do.SetMark():
            kind += "" if command.count else "-cleared"
            args["mark"] = say(f"mark-{command.mark}")
        case do.AddRuling():
            return say("action-addruling", ruling=ruling_words(room, command))
        case do.DropRuling():
            args = {"kind": say(f"ruling-{command.kind}.kind"), "seat": args.get("seat", "📣")}
        case do.End():
            kind += "" if command.winner else "-aborted"
            args["winner"] = say.word(command.winner) if command.winner else ""
    return say(f"action-{kind}", **args)


def ruling_words(room: ReadOnlyRoom, ruling: Ruling | do.AddRuling) -> str:
    say, kind, text = room.say, ruling.kind, ruling.text
    seat = say.seat(ruling.seat) if ruling.seat else ""
    if kind == "label" and not text:
        return say("ruling-no-label", seat=seat)
    names = {"role": say.role, "camp": say.word}
    words = names[kind](text) if kind in names else markup.cited(text, _RULING_SHOWN)
    return say(f"ruling-{kind}", seat=seat, text=words)


def action_line(room: ReadOnlyRoom, entry: Entry) -> str:
    assert entry.by
    what = describe(as_of(room, entry.at), entry.command) if entry.command else entry.action
    return room.say(
        "action-line",
        at=room.say.moment(entry.at),
        name=markup.name(entry.by.name, 24),
        action=what,
    )


def overrides(room: ReadOnlyRoom, entries: Sequence[Entry]) -> str:
    """All of them, undone or not. A move that was kept through an undo is recorded twice."""
    changes = list(filter(is_override, entries))
    # In a game that is ruled by hand they are the game itself, and would bury the other changes.
    is_routine = sum(isinstance(one.command, _RULINGS) for one in changes) > _MOST_RULINGS_LISTED
    done: list[str] = []
    for entry in changes:
        command = entry.command
        if is_routine and isinstance(command, _RULINGS):
            continue
        line = action_line(room, entry)
        may_be_kept = isinstance(command, _RULINGS | do.RefuseLeave)
        if not ((may_be_kept or getattr(command, "proxy", False)) and line in done):
            done.append(line)
    if is_routine:
        done.append(room.say("overrides-rulings"))
    return lines(markup.bold(room.say("overrides-title")), done) if done else ""


def _fit(move: Move, command: do.Send) -> tuple[bool, int]:
    """Several roles may have a move of one name, each with its own arguments."""
    pairs = zip(move.params, command.args, strict=False)
    fits = all(isinstance(param, Target) == isinstance(arg, int) for param, arg in pairs)
    return fits and len(move.params) >= len(command.args), len(move.params)
