"""What the asker sees: the made-up table, the ruling so far, and what he can pick next."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypeGuard

from bot.core.settings_text import switch_line
from bot.features.whatif import picking
from bot.features.whatif.draft import Draft
from bot.features.whatif.staging import Staged, stage
from bot.script.lexicon import Lexicon
from bot.script.options import option_names
from bot.script.plain_report import refused_line, title
from bot.script.playing import PlayedPhase, RefusedLine
from bot.store.mail import Button, Screen
from bot.text.layout import grid, lines, paragraphs
from bot.text.library import RuleLibrary
from bot.text.markup import bold
from bot.text.reasons import explain
from bot.text.translator import Translator
from phases.commands import Cast, Send
from phases.state import Event, Value

_MOST_CHOICES = 80


def button(draft: Draft, label: str, *args: str) -> Button:
    return Button(label, ":".join(["whatif", "", str(draft.revision), *args]))


def rule_sets(library: RuleLibrary, language: str, draft: Draft) -> Screen:
    say = Translator(library.catalog(language))
    buttons = [
        button(draft, library.catalog(language, name).say("ruleset", {}), "start", name)
        for name in library.books
    ]
    return Screen(lines(bold(say("whatif-title")), say("whatif-which")), grid(buttons, 2))


class Page:
    def __init__(
        self,
        library: RuleLibrary,
        language: str,
        lexicon: Lexicon,
        draft: Draft,
        house: dict[str, Value],
    ) -> None:
        self._book, self._draft = lexicon.book, draft
        self._options = house | draft.options
        self._staged = stage(lexicon, draft, self._options) if draft.roles else Staged([], [], [])
        catalog = library.catalog(language, draft.ruleset)
        say = Translator(catalog)
        names = [
            say("seat", number=number, name=say.role(role))
            for number, role in enumerate(self._staged.roles, 1)
        ]
        self.say = Translator(catalog, self._book, names)

    def question(self) -> Screen:
        say, draft = self.say, self._draft
        choices = [
            button(draft, self._label(choice), "pick", choice)
            for choice in picking.choices(self._book, draft)[:_MOST_CHOICES]
        ]
        back = button(draft, say("whatif-back"), "back")
        if draft.picking:
            so_far = " → ".join(map(self._label, draft.picking))
            prompt, tools = say("whatif-pick", so_far=so_far), [back]
        else:
            prompt = say("whatif-who") if draft.roles else say("whatif-first")
            onward = say("whatif-to-day") if draft.at_night else say("whatif-to-night")
            tools = [back, button(draft, onward, "next")] if draft.roles else []
            tools += [
                button(draft, say("whatif-rules"), "rules"),
                button(draft, say("whatif-again"), "again"),
            ]
        return Screen(paragraphs(*self._ruling(), prompt), grid(choices) + grid(tools, 2))

    def house_rules(self) -> Screen:
        say, draft = self.say, self._draft
        rows = [
            [button(draft, switch_line(say, name, self._options[name]), "option", str(place))]
            for place, name in enumerate(option_names(self._book))
        ]
        rows.append([button(draft, say("whatif-done"), "show")])
        return Screen(paragraphs(*self._ruling(), say("whatif-rules-about")), rows)

    def _ruling(self) -> Iterator[str]:
        say, staged = self.say, self._staged
        yield bold(f"{say('whatif-title')} · {say('ruleset')}")
        if not staged.roles:
            return
        rules = [switch_line(say, name, self._options[name]) for name in option_names(self._book)]
        living = [seat for seat in range(1, len(staged.roles) + 1) if seat not in staged.out]
        yield lines(
            say("whatif-table", seats=say.seats(living)),
            say("whatif-out-before", seats=say.seats(staged.out)) if staged.out else "",
            # Such as a badge won by lot, which may tip a vote.
            explain(say, filter(_lasts, staged.phases[0].steps)),
            say("judge-options", options=say.listed(rules)),
        )
        if any(self._draft.phases) or len(self._draft.phases) > 1:
            for played in staged.phases[1:]:
                yield lines(bold(title(say, played)), self._steps(played))

    def _steps(self, played: PlayedPhase) -> Iterator[str]:
        say, out = self.say, played.outcome.out
        for step in played.steps:
            if isinstance(step, RefusedLine):
                line = replace(step.line, written=self._worded(step))
                yield refused_line(say, RefusedLine(line, step.refusal))
        yield from explain(say, [step for step in played.steps if isinstance(step, Event)])
        yield bold(say("judge-out", seats=say.seats(out)) if out else say("judge-nobody-out"))

    def _worded(self, refused: RefusedLine) -> str:
        say, command = self.say, refused.line.command
        parts: Sequence[int | str]
        if isinstance(command, Send):
            move, parts = command.move, [arg for arg in command.args if isinstance(arg, int)]
        elif isinstance(command, Cast) and command.target:
            move, parts = "vote", [command.target]
        else:
            return refused.line.written
        return " → ".join([say.seat(command.seat), say.move(move), *map(say.argument, parts)])

    def _label(self, choice: str) -> str:
        say, words = self.say, self._draft.picking
        if choice.isdecimal():
            return say.seat(int(choice))
        if choice.startswith(picking.NEW):
            return f"＋{say.role(choice[1:])}"
        if choice == picking.DONE:
            return say("whatif-done")
        is_move = len(words) == 1 or choice == words[1]
        return say.move(choice) if is_move else say.word(choice)


def _lasts(step: Event | RefusedLine) -> TypeGuard[Event]:
    """Of the opening, what was announced about a seat, but for the outs that set the stage."""
    if not isinstance(step, Event):
        return False
    return step.audience == "all" and "seat" in step.details and not step.kind.startswith("out")
