"""A ruling for a person to read: phase by phase, step by step."""

from collections.abc import Iterator
from itertools import groupby

from bot.script.error_messages import mismatch_message
from bot.script.playing import PlayedPhase, RefusedLine
from bot.script.rulings import Ruling
from bot.script.script import Script
from bot.text import markup
from bot.text.library import RuleLibrary
from bot.text.reasons import explain
from bot.text.translator import Translator
from phases.commands import Send
from phases.state import Event
from roles.documents.values import written

_LONGEST_QUOTE = 200


def plain_report(library: RuleLibrary, language: str, ruling: Ruling, script: Script) -> str:
    # In bold, which is dropped below, a name such as 🐺 is not taken for a message's own emoji.
    names = [markup.bold(markup.name(name)) for name in script.table.names]
    say = Translator(library.catalog(language, script.book), script.book, names)
    lines = list(_heading(say, ruling, script))
    for played in ruling.phases:
        lines += ["", title(say, played)]
        lines += [f"  {line}" for line in _phase(say, ruling, played)]
    living = ruling.phases[-1].living if ruling.phases else range(1, len(names) + 1)
    if living and ruling.winner is None and ruling.error is None:
        lines += ["", say("judge-goes-on", seats=say.seats(living))]
    return "\n".join(map(markup.to_plain, lines)) + "\n"


def _heading(say: Translator, ruling: Ruling, script: Script) -> Iterator[str]:
    name = markup.name(ruling.name or ruling.file, _LONGEST_QUOTE)
    yield say("judge-heading", title=name, ruleset=say("ruleset"))
    seats = [
        say("judge-seat", seat=say.seat(number), role=say.role(role))
        for number, role in enumerate(script.table.roles, 1)
    ]
    yield say("judge-seats", seats=say.listed(seats))
    if script.options:
        options = [f"{name}={written(value)}" for name, value in script.options.items()]
        yield say("judge-options", options=say.listed(options))


def title(say: Translator, played: PlayedPhase) -> str:
    name, number = played.phase.name, played.number
    return say(f"judge-{name}", number=number) if number else say.word(name)


def _phase(say: Translator, ruling: Ruling, played: PlayedPhase) -> Iterator[str]:
    for _, run in groupby(played.steps, key=type):
        steps = list(run)
        yield from explain(say, [step for step in steps if isinstance(step, Event)])
        for step in steps:
            if isinstance(step, RefusedLine):
                yield refused_line(say, step)
    out = played.outcome.out
    yield say("judge-out", seats=say.seats(out)) if out else say("judge-nobody-out")
    for mismatch in played.mismatches:
        yield mismatch_message(say, ruling.file, mismatch)


def refused_line(say: Translator, refused: RefusedLine) -> str:
    command, reason = refused.line.command, say.refusal(refused.refusal)
    # The player's wording goes on to explain the move, which here would read as an instruction.
    if refused.refusal.reason == "no-such-skill" and isinstance(command, Send):
        reason = say("judge-no-skill", seat=say.seat(command.seat), move=say.move(command.move))
    line = markup.name(refused.line.written, _LONGEST_QUOTE)
    return say("judge-refused", line=line, reason=reason)
