"""Reading a game's settings as they are typed: `m202 live zone=New York hunt_cost=total`."""

import difflib
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import chain, islice
from typing import NamedTuple

from bot.core.registry import Features
from bot.core.settings_kinds import Form, Setting, squeezed
from bot.store.matches import Settings
from bot.store.setups import SavedSetup
from bot.text.library import RuleLibrary
from bot.text.names import fold
from locales import LANGUAGES
from phases import Refusal
from roles.setups.format import Setup

RULES, TABLE = "ruleset", "table"

# A colon after a digit belongs to a time.
_WORD = re.compile(r"[=,]|(?<![0-9]):|(?:[^\s=,:]|(?<=[0-9]):)+")
_MOST_WORDS = 200
# Each wrong guess at where a value ends costs a search for what was meant.
_MOST_WRONG_GUESSES = 40
_LONGEST_NAME, _LONGEST_TITLE = 5, 20


class _Assignment(NamedTuple):
    setting: Setting
    typed: str
    end: int
    """The place of the word after it."""


def read(
    settings: Settings,
    library: RuleLibrary,
    features: Features,
    typed: str,
    *,
    now: float = 0,
    own_setups: Sequence[SavedSetup] = (),
) -> list[str]:
    """Gives the names of those that were typed. A `Refusal` may leave some of them changed."""
    form = Form(settings, library, features, now, own_setups)
    words = _WORD.findall(re.sub("[、;]", ",", fold(typed)))
    if len(words) > _MOST_WORDS:
        raise Refusal("too-many-settings")
    # The rule set goes first, wherever it stands, since the others may be in its words.
    first = []
    if found := _Reader(form, words).rules():
        start, rules = found
        first, words[start : rules.end] = [rules], [","]
        change(form, [(rules.setting, rules.typed)])
    rest = list(_Reader(form, words).assignments())
    change(form, [(one.setting, one.typed) for one in rest])
    return list(dict.fromkeys(one.setting.name for one in (*first, *rest)))


def change(form: Form, typed: Sequence[tuple[Setting, str]]) -> None:
    for setting, value in sorted(typed, key=lambda pair: pair[0].order):
        setting.change(form, setting.parse(form, fold(value)))
    _require_hours_in_order(form)


def apply_setup(form: Form, setup: Setup) -> None:
    """Its settings but for its house rules, which are its rulebook's defaults.

    One that does not suit this game, such as a start that has gone by, must not bar the set-up.
    """
    declared = form.features.settings
    names = [name for name in setup.settings if name in declared and name not in (RULES, TABLE)]
    for setting in sorted((declared[name] for name in names), key=lambda one: one.order):
        with suppress(Refusal):
            setting.change(form, setting.parse(form, fold(str(setup.settings[setting.name]))))
    _require_hours_in_order(form)


def _require_hours_in_order(form: Form) -> None:
    if not form.settings.pace.opens < form.settings.pace.closes:
        raise Refusal("opens-after-closes")


def ruleset_named(library: RuleLibrary, typed: str) -> str | None:
    return ruleset_spellings(library).get(squeezed(typed))


@cache
def ruleset_spellings(library: RuleLibrary) -> dict[str, str]:
    """A name goes before any title, and a title before any alias."""
    found = {squeezed(name): name for name in library.books}
    for key in "ruleset", "ruleset.aliases":
        for name in library.books:
            for catalog in (library.catalog(language, name) for language in LANGUAGES):
                for spelling in catalog.say(key, {}).split(",") if catalog.has(key) else ():
                    found.setdefault(squeezed(spelling), name)
    return found


class _Reader:
    """Names and values may both have spaces in them, so the longest that makes sense is taken."""

    def __init__(self, form: Form, words: Sequence[str]) -> None:
        self._form, self._words = form, words
        self._guesses_left = _MOST_WRONG_GUESSES
        self._value_alone = cache(self._find_value_alone)
        settings = form.all()
        self._names = {squeezed(name): setting for name, setting in settings.items()}
        for say in (other.say for other in form.in_each_language()):
            for name, setting in settings.items():
                aliases = say.maybe(f"option-{name}.aliases").split(",")
                for spelling in say.maybe(f"option-{name}"), *aliases:
                    self._names.setdefault(squeezed(spelling), setting)
        self._names.pop("", None)

    def assignments(self) -> Iterator[_Assignment]:
        start = self._past_commas(0)
        while start < len(self._words):
            yield (found := self._assignment(start))
            start = self._past_commas(found.end)

    def rules(self) -> tuple[int, _Assignment] | None:
        """The choice of rule set and its place, among words that may make no sense without it."""
        words, start = self._words, 0
        while (start := self._past_commas(start)) < len(words) and self._guesses_left > 0:
            try:
                found = self._assignment(start)
            except Refusal:
                start, self._guesses_left = start + 1, self._guesses_left - 1
                while {"=", ",", ":"} & set(words[start - 1 : start + 1]) and start < len(words):
                    start += 1
                continue
            if found.setting.name == RULES:
                return start, found
            start = found.end
        return None

    def _assignment(self, start: int) -> _Assignment:
        setting, end = self._name(start)
        if setting and self._word(end) in ("=", ":"):
            return self._value(setting, end + 1)
        if self._word(start + 1) == "=":
            raise self._unknown_setting(self._word(start))
        if alone := self._value_alone(start):
            return alone
        if setting is None:
            raise self._unknown_word(start)
        try:
            return self._value(setting, end)
        except Refusal:
            if setting.is_on(self._form) is None or not self._may_end(setting, end):
                raise
            return _Assignment(setting, "on", end)

    def _name(self, start: int) -> tuple[Setting | None, int]:
        for end in self._ends(start, _LONGEST_NAME):
            if self._words[end - 1] not in ",:" and (
                setting := self._names.get(squeezed(self._text(start, end)))
            ):
                return setting, end
        return None, start

    def _find_value_alone(self, start: int) -> _Assignment | None:
        for end in self._ends(start, _LONGEST_TITLE):
            typed = self._text(start, end)
            for setting in self._form.features.settings.values():
                is_short = setting.name == RULES or end - start <= _LONGEST_NAME
                if is_short and setting.is_named_by(self._form, typed):
                    return _Assignment(setting, typed, end)
        return None

    def _value(self, setting: Setting, start: int) -> _Assignment:
        refusal = setting.unusable(self._form, self._word(start))
        for end in reversed(self._possible_ends(setting, start)):
            if self._guesses_left <= 0:
                raise Refusal("too-many-settings")
            typed = self._text(start, end)
            try:
                setting.parse(self._form, typed)
            except Refusal as error:
                refusal, self._guesses_left = error, self._guesses_left - 1
            else:
                return _Assignment(setting, typed, end)
        raise refusal

    def _possible_ends(self, setting: Setting, start: int) -> list[int]:
        """The word before the next `=` is another setting's name, and can be no part of a value."""
        words = self._words
        last = words.index("=", start) - 1 if "=" in words[start:] else len(words)
        if last <= start:
            return [start]
        ends = (one for one in range(start + 1, last) if self._may_end(setting, one))
        # A value may have a word in it that could stand alone, as "Traditional Chinese" has.
        return list(islice(chain(ends, [last]), _LONGEST_TITLE if setting.name == RULES else 2))

    def _may_end(self, setting: Setting, end: int) -> bool:
        """Could what follows be another setting? After a rule set, it is too early to tell."""
        start = self._past_commas(end)
        if setting.name == RULES or start == len(self._words):
            return True
        if setting.is_list and "," in self._words[end - 1 : end + 1]:
            return self._word(self._name(start)[1]) == "="
        return bool(self._name(start)[0] or self._value_alone(start))

    def _ends(self, start: int, most: int) -> range:
        words = self._words[start : start + most]
        return range(start + (words.index("=") if "=" in words else len(words)), start, -1)

    def _past_commas(self, place: int) -> int:
        while self._word(place) == ",":
            place += 1
        return place

    def _word(self, place: int) -> str:
        return self._words[place] if place < len(self._words) else ""

    def _text(self, start: int, end: int) -> str:
        return re.sub(" ?([:,]) ?", r"\1", " ".join(self._words[start:end])).strip(",")

    def _unknown_setting(self, typed: str) -> Refusal:
        form = self._form
        known = list(form.all())
        if close := difflib.get_close_matches(squeezed(typed), self._names, n=1):
            name = self._names[close[0]].name
            known = [name if typed.isascii() else form.say(f"option-{name}")]
        return Refusal("unknown-setting", typed=typed, literal=", ".join(known))

    def _unknown_word(self, start: int) -> Refusal:
        form, typed = self._form, self._word(start)
        if re.fullmatch("[0-9]+[人局场場]*", typed):
            return Refusal("size-follows-players")
        declared = form.features.settings
        alone = [declared[RULES], declared["pace"]]
        known = [one.words(form, value) for one in alone for value in one.choices(form)]
        for one in alone:
            spellings = one.spellings(form)
            if close := difflib.get_close_matches(squeezed(typed), spellings, n=1, cutoff=0.7):
                known = [one.words(form, spellings[close[0]])]
        return Refusal("unknown-word", typed=typed, literal=form.say.listed(known))
