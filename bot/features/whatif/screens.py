"""What the asker sees: the made-up table, the ruling so far, and what he can pick next."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.core.settings_text import switch_line
from bot.features.whatif import picking, rules
from bot.features.whatif.buttons import button
from bot.features.whatif.draft import Draft
from bot.features.whatif.playing import Report, Staged
from bot.features.whatif.staging import stage
from bot.script.lexicon import Lexicon
from bot.script.options import option_names
from bot.script.plain_report import refused_line, title
from bot.script.playing import RefusedLine
from bot.script.script import DAY, NIGHT
from bot.store.mail import Button, Screen
from bot.store.setups import SetupEntry
from bot.text import markup
from bot.text.layout import grid, lines, paragraphs
from bot.text.library import RuleLibrary
from bot.text.markup import bold
from bot.text.reasons import explain
from bot.text.setup_words import in_language
from bot.text.translator import Translator
from phases.commands import Cast, Send
from phases.rulebook import Rulebook
from phases.state import Event, Value
from roles.abilities.declaring import Words
from roles.setups.shipped import shipped_files

_MOST_CHOICES = 90
_TITLE_ON_A_BUTTON = 24


class Menus:
    """The choice of rules."""

    def __init__(self, library: RuleLibrary, language: str, draft: Draft) -> None:
        self._library, self._language, self._draft = library, language, draft
        self._say = Translator(library.catalog(language))

    def rule_sets(self, games: Sequence[Rulebook], *, secret: bool) -> Screen:
        """`games` are the rules of his own games, and `secret` says that one is left out."""
        say, draft = self._say, self._draft
        rows = [
            [button(draft, self._name_of(book), "game", book.code(book.setup))]
            for book in dict.fromkeys(games)
            if book.setup
        ]
        books = self._library.books.values()
        buttons = [button(draft, self._name_of(book), "start", book.name) for book in books]
        buttons.append(button(draft, say("whatif-setups"), "setups"))
        return self._screen(rows + grid(buttons, 2), say("whatif-secret") if secret else "")

    def setups(self, own: Sequence[SetupEntry]) -> Screen:
        draft, reader = self._draft, rules.setup_reader(self._library)
        buttons = [button(draft, f"📝 {self._title(one.title)}", "own", one.id) for one in own]
        buttons += [
            button(draft, self._title(reader.shipped(name).title), "start", name)
            for name in shipped_files()
        ]
        back = button(draft, self._say("button-back"), "again")
        return self._screen([*grid(buttons[:_MOST_CHOICES], 2), [back]])

    def _screen(self, rows: list[list[Button]], remark: str = "") -> Screen:
        say = self._say
        return Screen(lines(bold(say("whatif-title")), say("whatif-which"), remark), rows)

    def _name_of(self, book: Rulebook) -> str:
        return self._library.catalog(self._language, book).say("ruleset", {})

    def _title(self, title: Words) -> str:
        return markup.name(in_language(title, self._language), _TITLE_ON_A_BUTTON)


class Page:
    """The question, with its ruling so far."""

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
        self._staged = stage(lexicon, draft, self._options) if draft.roles else Staged()
        catalog = library.catalog(language, self._book)
        say = Translator(catalog)
        names = [
            say("seat", number=number, name=say.role(role))
            for number, role in enumerate(self._staged.roles, 1)
        ]
        self.say = Translator(catalog, self._book, names)

    @property
    def lacks_a_move(self) -> bool:
        return any(refusal.reason == "no-such-skill" for refusal in self._staged.refusals)

    def question(self) -> Screen:
        say, draft = self.say, self._draft
        choices = [
            button(draft, self._label(choice), "pick", self._book.code(choice))
            for choice in picking.choices(self._book, draft)[:_MOST_CHOICES]
        ]
        back = button(draft, say("whatif-back"), "back")
        if draft.picking:
            so_far = " → ".join(map(self._label, draft.picking))
            prompt, tools = say("whatif-pick", so_far=so_far), [back]
        else:
            prompt = say("whatif-who") if draft.roles else say("whatif-first")
            tools = [back, *self._ways_on()] if draft.roles else []
            tools += [
                button(draft, say("whatif-rules"), "rules"),
                button(draft, say("whatif-again"), "again"),
            ]
        return Screen(paragraphs(*self._ruling(), prompt), grid(choices) + grid(tools, 2))

    def house_rules(self) -> Screen:
        say, draft = self.say, self._draft
        rows = [
            [button(draft, switch_line(say, name, self._options[name]), "option", name)]
            for name in option_names(self._book)
        ]
        rows.append([button(draft, say("whatif-done"), "show")])
        return Screen(paragraphs(*self._ruling(), say("whatif-rules-about")), rows)

    def _ways_on(self) -> Iterator[Button]:
        """To the phase that is due; and past it, if it is an election or a run-off."""
        say, draft, due = self.say, self._draft, self._staged.due
        if due is None:
            return
        if due not in (DAY, NIGHT):
            yield button(draft, say("whatif-to-vote", phase=say.word(due)), "next", due)
            due = NIGHT if draft.phase == DAY else DAY
        yield button(draft, say("whatif-to-day" if due == DAY else "whatif-to-night"), "next", due)

    def _ruling(self) -> Iterator[str]:
        say, staged = self.say, self._staged
        yield bold(f"{say('whatif-title')} · {say('ruleset')}")
        if not staged.roles:
            return
        house = [switch_line(say, name, self._options[name]) for name in option_names(self._book)]
        living = [seat for seat in range(1, len(staged.roles) + 1) if seat not in staged.out]
        cards = [say.role(card) for card in staged.cards]
        yield lines(
            say("whatif-table", seats=say.seats(living)),
            say("whatif-cards", cards=say.listed(cards)) if cards else "",
            say("whatif-out-before", seats=say.seats(staged.out)) if staged.out else "",
            # Such as a badge won by lot, which may tip a vote.
            explain(say, [one for one in staged.opening if _is_news_of_a_seat(one)]),
            say("judge-options", options=say.listed(house)),
        )
        if any(self._draft.phases) or len(self._draft.phases) > 1 or self._draft.phase != NIGHT:
            for report in staged.phases:
                yield lines(bold(title(say, report.played)), self._steps(report))
        if staged.unplayed:
            yield say("whatif-cut-off")

    def _steps(self, report: Report) -> Iterator[str]:
        say = self.say
        for step in report.steps:
            if isinstance(step, RefusedLine):
                line = replace(step.line, written=self._worded(step))
                yield refused_line(say, RefusedLine(line, step.refusal))
                if step.refusal.reason == "no-such-skill":
                    # It says when the move can be made, such as from night 2.
                    yield say.hint(str(step.refusal.details["move"]))
        yield from explain(say, [step for step in report.steps if isinstance(step, Event)])
        if report.out:
            yield bold(say("judge-out", seats=say.seats(report.out)))
        else:
            yield bold(say("whatif-outs-wait" if report.outs_wait else "judge-nobody-out"))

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


def _is_news_of_a_seat(event: Event) -> bool:
    return event.audience == "all" and "seat" in event.details
