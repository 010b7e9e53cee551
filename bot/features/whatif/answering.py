"""From what was typed or pressed to the next screen. It reads no store, and runs in a thread."""

from collections.abc import Iterator

import msgspec

from bot.features.whatif import picking, rules, screens, typed, whole_scripts
from bot.features.whatif.buttons import WhatIfButton
from bot.features.whatif.complaints import complaint
from bot.features.whatif.draft import Draft
from bot.script.options import option_names
from bot.script.script import phase_names
from bot.store.mail import Screen
from bot.store.matches import Settings
from bot.store.setups import SetupEntry
from bot.text.library import FIRST_RULESET, RuleLibrary
from bot.text.translator import Translator
from phases import Refusal
from phases.rulebook import Rulebook
from roles.documents.errors import DocumentError


class Question(msgspec.Struct):
    user: int
    language: str
    games: list[Settings]
    """Of his games whose rules he may know, the likeliest to be meant first."""
    game_opened: float = 0
    in_a_secret_game: bool = False
    text: str = ""
    setup: str = ""
    """To begin afresh on this set-up."""
    button: WhatIfButton | None = None
    message: int = 0
    """The one that was pressed."""


class Answerer:
    def __init__(self, library: RuleLibrary, question: Question, draft: Draft, now: float) -> None:
        self._library, self._question, self._draft, self._now = library, question, draft, now
        self._menus = screens.Menus(library, question.language, draft)
        self.own_setups: list[SetupEntry] = []
        self.titled: dict[str, str] = {}
        """His own set-ups whose titles head the question, as he typed them."""

    def answer(self) -> Screen:
        library, question = self._library, self._question
        if whole_scripts.is_one(question.text):
            return Screen(
                whole_scripts.judge(library, question.language, question.text, question.games)
            )
        self._draft.revision += 1
        try:
            if question.setup:
                return self._start(rules.of_setup(library, question.setup))
            return self._pressed(question.button) if question.button else self._typed()
        except DocumentError as error:
            raise complaint(library, question.language, error, self._book) from None
        except Refusal as refusal:
            # A job's refusal is worded without a rule set's text, which these need.
            say = Translator(library.catalog(question.language, self._book or ""))
            raise Refusal("whatif", literal=say.refusal(refusal)) from None

    @property
    def _book(self) -> Rulebook | None:
        """None before his first question, or if its rule set has since been removed."""
        draft, library = self._draft, self._library
        return library.book(draft.ruleset, draft.setup) if draft.ruleset in library.bases else None

    @property
    def _games(self) -> list[Rulebook]:
        return [self._library.book(game.ruleset, game.setup) for game in self._question.games]

    def _page(self, book: Rulebook) -> screens.Page:
        library, question = self._library, self._question
        house = rules.house_rules(book, question.games)
        lexicon = rules.lexicon(library, book)
        return screens.Page(library, question.language, lexicon, self._draft, house)

    def _start(self, book: Rulebook | None) -> Screen:
        if book is None:
            raise Refusal("stale")
        self._draft.start(book.name, book.setup, chosen_at=self._now)
        return self._page(book).question()

    def _rule_sets(self) -> Screen:
        return self._menus.rule_sets(self._games, secret=self._question.in_a_secret_game)

    # Buttons

    def _pressed(self, button: WhatIfButton) -> Screen:
        draft, value = self._draft, button.value or ""
        match button.action:
            case "again":
                return self._rule_sets()
            case "setups":
                return self._menus.setups(self.own_setups)
            case "start":
                return self._start(rules.named(self._library, value))
            case "game":
                return self._start({one.code(one.setup): one for one in self._games}.get(value))
        if (book := self._book) is None:
            raise Refusal("stale")
        match button.action:
            case "pick":
                offered = {book.code(one): one for one in picking.choices(book, draft)}
                picking.pick(book, draft, offered.get(value, ""))
            case "next" if value in phase_names(book):
                draft.add_phase(value)
            case "back":
                draft.step_back()
            case "option" if value in option_names(book):
                self._switch(book, value)
        page = self._page(book)
        return page.house_rules() if button.action in ("rules", "option") else page.question()

    def _switch(self, book: Rulebook, name: str) -> None:
        options, values = self._draft.options, book.options[name].values
        now = (rules.house_rules(book, self._question.games) | options)[name]
        options[name] = values[(values.index(now) + 1) % len(values) if now in values else 0]

    # Typing

    def _typed(self) -> Screen:
        """In the first rules that have all its words; failing that, complain as the closest do."""
        draft, question, text = self._draft, self._question, self._question.text
        if not text and (question.in_a_secret_game or not question.games):
            return self._rule_sets()
        failures, second_best = [], None
        his_own = [*self._games, *([self._book] if draft.chosen_at else [])]
        for book, lines, is_named in self._readings(text):
            try:
                read = typed.read(rules.lexicon(self._library, book), lines)
            except DocumentError as error:
                failures.append((typed.how_far(error, text), error, book))
                continue
            page = self._adopt(book, read, is_named=is_named)
            # Two rule sets may share a role's name, and let it move on different nights.
            if is_named or book in his_own or not page.lacks_a_move:
                return page.question()
            second_best = second_best or (book, read)
        if second_best:
            return self._adopt(*second_best, is_named=False).question()
        _, closest, book = max(failures, key=lambda failure: failure[0])
        draft.start(book.name, book.setup)
        raise closest

    def _adopt(self, book: Rulebook, read: Draft, *, is_named: bool) -> screens.Page:
        draft = self._draft
        draft.start(book.name, book.setup, chosen_at=self._now if is_named else 0)
        draft.options, draft.roles = read.options, read.roles
        draft.phases, draft.phase_names = read.phases, read.phase_names
        return self._page(book)

    def _readings(self, text: str) -> Iterator[tuple[Rulebook, str, bool]]:
        """Rules, the lines to read in them, and whether he named those rules.

        A board may be called as a role is, so its name goes first only alone or before a colon.
        """
        library, named = self._library, []
        for name, rest in typed.headings(text):
            own = self.titled.get(name)
            if book := rules.of_setup(library, own) if own else rules.named(library, name):
                named.append((book, rest.lstrip(":："), True))
                if not rest or rest[0] in ":：":
                    yield named[-1]
                    return
        likely, last = self._games, self._book
        if last:
            is_his_pick = bool(text) and self._draft.chosen_at >= self._question.game_opened
            likely.insert(0 if is_his_pick else len(likely), last)
        likely += [library.books[FIRST_RULESET], *library.books.values()]
        yield from ((book, text, False) for book in dict.fromkeys(likely))
        yield from named
