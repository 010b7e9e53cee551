"""`/whatif`: a rule question by buttons, by typed lines or as a whole script.

Of a real game it reads the settings, which are public, and nothing else.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache

import msgspec
import yaml

from bot.core import jobs
from bot.core.access import Where, involved
from bot.core.declarations import Menu
from bot.core.request import Request
from bot.core.settings_text import option_value
from bot.core.transaction import Transaction
from bot.features.whatif import feature, picking, screens, typed
from bot.features.whatif.draft import Draft
from bot.script.complaints import error_message
from bot.script.options import option_names
from bot.script.plain_report import plain_report
from bot.script.playing import play
from bot.script.rulings import Ruling
from bot.script.script import ScriptReader, name_of
from bot.store import keys
from bot.store.mail import Edit, Lane, Rank, Screen, TextMessage
from bot.store.records import Settings
from bot.text import markup
from bot.text.library import FIRST_RULESET, RuleLibrary
from bot.text.translator import Translator
from phases import Refusal
from phases.state import Value
from roles.documents import nodes
from roles.documents.errors import DocumentError
from roles.documents.punctuation import diagnose

_A_WHOLE_SCRIPT = re.compile(r"\b(?:ruleset|seats|phases)\s*[:：]")
# YAML's aliases can make much of one message.
_MOST_SCRIPT_LINES, _MOST_PAGES = 300, 4
_MOST_VALUES = 2000


class _Question(msgspec.Struct):
    """The part of a request that takes time: reading what was typed, and playing it out."""

    user: int
    language: str
    games: list[Settings]
    text: str = ""
    pressed: int | None = None
    """The message to redraw, if it was a press."""
    verb: str = ""


class _Asker:
    def __init__(self, library: RuleLibrary, question: _Question, draft: Draft) -> None:
        self.library, self.draft = library, draft
        self.language, self.games = question.language, question.games
        self.reader = _reader(self.library)

    def house_rules(self, ruleset: str) -> dict[str, Value]:
        book, default = self.library.books[ruleset], Settings(ruleset, self.language)
        settings = next((one for one in self.games if one.ruleset == ruleset), default)
        return {name: option_value(settings, book.options[name]) for name in option_names(book)}

    def page(self) -> screens.Page:
        ruleset = self.draft.ruleset
        lexicon, house = self.reader.lexicons[ruleset], self.house_rules(ruleset)
        return screens.Page(self.library, self.language, lexicon, self.draft, house)

    def rule_sets(self) -> Screen:
        return screens.rule_sets(self.library, self.language, self.draft)

    @contextmanager
    def wording_faults(self) -> Iterator[None]:
        """The router words a refusal without a rule set's text, which these need."""
        library, language = self.library, self.language
        try:
            yield
        except DocumentError as error:
            why = error_message(library, language, "/whatif", error)
            raise Refusal("whatif", literal=markup.clean(why)) from None
        except Refusal as refusal:
            say = Translator(library.catalog(language, self.draft.ruleset))
            raise Refusal("whatif", literal=say.refusal(refusal)) from None


@feature.general_command("whatif", Where.PRIVATE, menu=Menu.PRIVATE)
async def whatif(request: Request) -> None:
    question = await _question(request)
    question.text = request.text
    await jobs.submit(request.tx, question.user, question, asker=(question.user, question.language))


@feature.untyped_general_button("whatif", Where.PRIVATE)
async def press(request: Request) -> None:
    question = await _question(request)
    asker = await _asker(request.tx, question)
    draft, books, verb = asker.draft, asker.library.books, request.word(1)
    ruleset = request.word(2) if verb == "start" else draft.ruleset
    if request.number(0) != draft.revision or ruleset not in books:
        raise Refusal("stale")
    draft.revision += 1
    with asker.wording_faults():
        match verb:
            case "start":
                draft.start(ruleset)
            case "pick":
                picking.pick(books[ruleset], draft, request.word(2))
            case "next":
                draft.picking = []
                draft.add_phase()
            case "back":
                draft.step_back()
            case "option":
                _next_value(request, asker)
    question.pressed, question.verb = request.update.message, verb
    await jobs.submit(request.tx, question.user, question, asker=(question.user, question.language))


@feature.job("whatif", _Question)
async def _answer(tx: Transaction, question: _Question) -> None:
    asker, message = await _asker(tx, question), question.pressed
    with asker.wording_faults():
        screen = await jobs.compute(
            lambda: _redrawn(asker, question.verb) if message else _typed(asker, question.text)
        )
    if message and len(list(markup.pages(screen.text))) == 1:
        edit = Edit(message, screen)
        tx.mail(question.user, edit, Lane.ANNOUNCEMENT, Rank.URGENT, merge=f"edit:{message}")
    else:
        tx.send(question.user, TextMessage(screen, is_answer=True), Lane.ANNOUNCEMENT, Rank.URGENT)


def _typed(asker: _Asker, text: str) -> Screen:
    if _A_WHOLE_SCRIPT.search(text):
        return Screen(_judge(asker, text))
    asker.draft.revision += 1
    if text:
        _read(asker, text)
    elif asker.games:
        asker.draft.start(asker.games[0].ruleset)
    else:
        return asker.rule_sets()
    return asker.page().question()


def _redrawn(asker: _Asker, verb: str) -> Screen:
    if verb == "again":
        return asker.rule_sets()
    return asker.page().house_rules() if verb in ("rules", "option") else asker.page().question()


async def _question(request: Request) -> _Question:
    tx, user = request.tx, request.user.id
    person = await tx.person(user)
    rooms = [one for one in await tx.rooms_of(person) if involved(one, user)]
    rooms.sort(key=lambda one: (one.running, one.in_lobby, one.match.created), reverse=True)
    games = [room.match.settings for room in rooms]
    if games and not person.language:
        request.language = games[0].language
    return _Question(user, request.language, games)


async def _asker(tx: Transaction, question: _Question) -> _Asker:
    draft = await tx.document(f"{keys.PREFIX}whatif:{question.user}", Draft)
    return _Asker(tx.services.library, question, draft)


def _next_value(request: Request, asker: _Asker) -> None:
    draft = asker.draft
    book = asker.library.books[draft.ruleset]
    names = option_names(book)
    name = names[request.number(2, 0, len(names) - 1)]
    values, now = book.options[name].values, (asker.house_rules(book.name) | draft.options)[name]
    draft.options[name] = values[(values.index(now) + 1) % len(values) if now in values else 0]


def _read(asker: _Asker, text: str) -> None:
    """In the first rule set that has all its words; failing that, complain as the closest does."""
    draft, lexicons = asker.draft, asker.reader.lexicons
    likely = [*(game.ruleset for game in asker.games), draft.ruleset, FIRST_RULESET, *lexicons]
    errors = []
    for ruleset in filter(lexicons.__contains__, dict.fromkeys(likely)):
        try:
            read = typed.read(lexicons[ruleset], text)
        except DocumentError as error:
            errors.append(error)
            continue
        draft.start(ruleset)
        draft.options, draft.roles, draft.phases = read.options, read.roles, read.phases
        return
    raise max(errors, key=lambda error: _how_far(error, text))


def _how_far(error: DocumentError, text: str) -> tuple[int, bool, int]:
    knew_every_word = not error.cause.startswith("unknown")
    return error.line, knew_every_word, text.rfind(str(error.facts.get("typed", "")))


def _judge(asker: _Asker, text: str) -> str:
    document = max(nodes.split(text), key=lambda document: len(document.text))
    try:
        node = nodes.compose(document)
    except yaml.MarkedYAMLError as error:
        raise diagnose(document, error) from None
    if node is None:
        raise DocumentError(1, "no-script")
    if _count_values(node) > _MOST_VALUES:
        raise Refusal("whatif-full")
    script = asker.reader.read(node)
    if sum(1 + len(phase.lines) for phase in script.phases) > _MOST_SCRIPT_LINES:
        raise Refusal("whatif-full")
    script = replace(script, options=asker.house_rules(script.book.name) | script.options)
    ruling = Ruling("/whatif", name_of(node), script, list(play(script)))
    report = plain_report(asker.library, asker.language, ruling, script)
    if len(list(markup.pages(report))) > _MOST_PAGES:
        raise Refusal("whatif-full")
    return report


def _count_values(node: nodes.Node) -> int:
    """With its aliases written out. Counting is far cheaper than reading them as lines."""
    return sum(map(_count_values, node.items)) if isinstance(node, nodes.Collection) else 1


@cache
def _reader(library: RuleLibrary) -> ScriptReader:
    return ScriptReader(library)
