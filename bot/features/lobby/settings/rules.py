"""What a game plays: a rule set, a set-up that comes with the bot, or the director's own."""

import zlib
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from bot.core import settings as reading
from bot.core.settings_kinds import MAIN_PAGE, Form, HouseRule, Setting, squeezed
from bot.store.matches import SetAside, Settings
from bot.text.library import RuleLibrary
from bot.text.setup_reader import SetupReader
from phases import Refusal
from phases.rulebook import Rulebook
from roles.setups.format import OPEN, Setup, from_text, to_text
from roles.setups.shipped import shipped_files

_MOST_SET_ASIDE = 8


class Rules(NamedTuple):
    ruleset: str
    setup: str = ""
    setup_id: str = ""

    def book(self, library: RuleLibrary) -> Rulebook:
        return library.book(self.ruleset, self.setup)

    def title(self, library: RuleLibrary, language: str) -> str:
        return library.catalog(language, self.book(library)).say("ruleset", {})


@cache
def shipped(library: RuleLibrary) -> dict[str, Rules]:
    """The set-ups that come with the bot. A plugin of the same name hides one."""
    reader = SetupReader(library)
    setups = {name: reader.shipped(name) for name in shipped_files() if name not in library.books}
    return {name: Rules(setup.base, to_text(setup)) for name, setup in setups.items()}


def whole_games(library: RuleLibrary) -> dict[str, Rules]:
    """The rule sets, and those of our set-ups that are more than a board of one."""
    on_their_own = {name: one for name, one in shipped(library).items() if one.ruleset == OPEN}
    return {name: Rules(name) for name in library.books} | on_their_own


@cache
def public_spellings(library: RuleLibrary) -> dict[str, Rules]:
    found = {key: Rules(name) for key, name in reading.ruleset_spellings(library).items()}
    for name, rules in shipped(library).items():
        for spelling in name, *titles(rules.setup):
            found.setdefault(squeezed(spelling), rules)
    return found


def public_name(library: RuleLibrary, rules: Rules) -> str | None:
    """None for a person's own set-up."""
    if not rules.setup:
        return rules.ruleset
    return next((name for name, one in shipped(library).items() if one == rules), None)


def titles(setup: str) -> list[str]:
    title = setup_in(setup).title
    return [title] if isinstance(title, str) else list(title.values())


def setup_of(settings: Settings) -> Setup:
    return setup_in(settings.setup)


def is_secret(settings: Settings) -> bool:
    return setup_of(settings).secret


@lru_cache(64)
def setup_in(text: str) -> Setup:
    """An empty one for a game that has none."""
    return from_text(text) if text else Setup()


class RulesChoice(Setting):
    page, order = MAIN_PAGE, 0

    def __init__(self) -> None:
        super().__init__(reading.RULES)

    def of(self, settings: Settings) -> Rules:
        return Rules(settings.ruleset, settings.setup, settings.setup_id)

    def change(self, form: Form, value: Rules) -> None:
        """The table and house rules are kept, for when the director comes back to these rules."""
        settings, old = form.settings, self.of(form.settings)
        if value != old:
            left = SetAside(settings.options, settings.table)
            unusual = {
                name: setting.value(form)
                for name, setting in form.all().items()
                if isinstance(setting, HouseRule) and setting.value(form) != setting.usual(form)
            }
            settings.ruleset, settings.setup, settings.setup_id = value
            back = settings.set_aside.pop(_key(value), None)
            back = back or _carried_over(form, SetAside(unusual, left.table))
            settings.options, settings.table = back.options, back.table
            if left.options or left.table:
                kept = list(settings.set_aside.items())[1 - _MOST_SET_ASIDE :]
                settings.set_aside = dict([*kept, (_key(old), left)])
            reading.apply_setup(form, setup_of(settings))

    def parse(self, form: Form, typed: str) -> Rules:
        if found := self._find(form, typed):
            return found
        if typed == OPEN:
            raise Refusal("open-needs-setup")
        raise self.unusable(form, typed)

    def is_named_by(self, form: Form, typed: str) -> bool:
        return typed == OPEN or self._find(form, typed) is not None

    def spellings(self, form: Form) -> dict[str, Rules]:
        return public_spellings(form.library)

    def choices(self, form: Form) -> Sequence[Rules]:
        return list(whole_games(form.library).values())

    def words(self, form: Form, value: Rules) -> str:
        return value.title(form.library, form.say.language)

    def _find(self, form: Form, typed: str) -> Rules | None:
        key = squeezed(typed)
        if key in self.spellings(form):
            return self.spellings(form)[key]
        for saved in form.own_setups:
            if key and key in map(squeezed, titles(saved.text)):
                return Rules(setup_in(saved.text).base, saved.text, saved.id)
        return None


def _carried_over(form: Form, old: SetAside) -> SetAside:
    """What the new rules have a place for. A set-up's own table and house rules go first."""
    book, setup = form.book, setup_of(form.settings)
    options = {
        name: value
        for name, value in old.options.items()
        if name in book.options and book.options[name].allows(value) and name not in setup.settings
    }
    fits = not form.settings.setup and all(role in book.roles for role in old.table)
    return SetAside(options, list(old.table) if fits else [])


def _key(rules: Rules) -> str:
    return f"{rules.ruleset}/{zlib.crc32(rules.setup.encode()):x}"
