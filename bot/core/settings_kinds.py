"""A setting, declared once: how it is stored, typed, shown and stepped by a button."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Self

from bot.store.matches import Settings
from bot.store.setups import SavedSetup
from bot.text.library import RuleLibrary
from bot.text.names import fold
from bot.text.translator import Translator
from locales import LANGUAGES
from phases import Option, Refusal
from phases.rulebook import Rulebook
from phases.state import Value

if TYPE_CHECKING:
    from bot.core.read_only_room import ReadOnlyRoom
    from bot.core.registry import Features

MAIN_PAGE, HOUSE_RULES_PAGE = "", "rules"


@dataclass
class Form:
    """A game's settings, with all that it takes to read and to word them."""

    settings: Settings
    library: RuleLibrary
    features: Features
    now: float = 0
    own_setups: Sequence[SavedSetup] = ()
    """Those of whoever is typing."""
    has_director: bool = True
    """One without a seat."""
    language: str = ""
    """If not the game's."""
    spellings: dict[Setting, dict[str, Any]] = field(default_factory=dict)
    """Each setting's, once they have been worked out."""

    @classmethod
    def of(cls, room: ReadOnlyRoom) -> Self:
        directed = bool(room.seeing_directors)
        return cls(room.match.settings, room.library, room.features, room.now, (), directed)

    @property
    def book(self) -> Rulebook:
        return self.library.book(self.settings.ruleset, self.settings.setup)

    @property
    def say(self) -> Translator:
        catalog = self.library.catalog(self.language or self.settings.language, self.book)
        return Translator(catalog, self.book, zone=self.settings.pace.zone)

    def in_each_language(self) -> Iterator[Form]:
        return (replace(self, language=language) for language in LANGUAGES)

    def all(self) -> dict[str, Setting]:
        """The rule set's house rules, and what the features declare."""
        house_rules = {name: HouseRule(option) for name, option in self.book.options.items()}
        return house_rules | self.features.settings


class Setting:
    """One of a few values, of which the first is the default. A subclass can take any others.

    Its words are the message `option-NAME`, with the attributes `about`, `aliases`, and one for
    each value that is a word.
    """

    page = HOUSE_RULES_PAGE
    """The page of the lobby that has its button. One on the main page opens a page of its own."""
    order = 2
    """Settings that are typed together are changed in this order, lowest first."""
    example = ""
    """Of a value that no button offers."""
    is_list = False
    """Its value has commas in it."""

    def __init__(self, name: str, values: Sequence[Any] = (False, True)) -> None:
        self.name = name
        self.values = values

    # Stored. The oldest settings have fields of their own; the rest share one.

    def of(self, settings: Settings) -> Any:
        if self.name in Settings.__struct_fields__:
            return getattr(settings, self.name)
        return settings.extras.get(self.name, self.values[0])

    def value(self, form: Form) -> Any:
        return self.of(form.settings)

    def usual(self, form: Form) -> Any:
        return self.values[0]

    def change(self, form: Form, value: Any) -> None:
        """Raises a `Refusal` if the value does not go with the other settings."""
        if self.name in Settings.__struct_fields__:
            setattr(form.settings, self.name, value)
        else:
            form.settings.extras[self.name] = value

    # Typed

    def parse(self, form: Form, typed: str) -> Any:
        try:
            return self.spellings(form)[squeezed(typed)]
        except KeyError:
            raise self.unusable(form, typed) from None

    def is_named_by(self, form: Form, typed: str) -> bool:
        """Is this a value that can be typed alone, as `live` can?"""
        return False

    def spelling(self, value: Any) -> str:
        """What `parse` takes in any language. A button carries it, so it has no colon."""
        return ("on" if value else "off") if isinstance(value, bool) else str(value).lower()

    def aliases(self, form: Form, value: Any) -> str:
        """Separated by commas."""
        if not isinstance(value, bool):
            return ""
        key = "setting-on" if value else "setting-off"
        return f"{form.say(key)},{form.say(f'{key}.aliases')}"

    def spellings(self, form: Form) -> dict[str, Any]:
        """Its values, by every way of typing them."""
        if self not in form.spellings:
            form.spellings[self] = self._spell(form)
        return form.spellings[self]

    def _spell(self, form: Form) -> dict[str, Any]:
        choices = self.choices(form)
        found = {squeezed(self.spelling(value)): value for value in choices}
        for other in form.in_each_language():
            for value in choices:
                for words in self.words(other, value), *self.aliases(other, value).split(","):
                    found.setdefault(squeezed(words), value)
        found.pop("", None)
        return found

    def unusable(self, form: Form, typed: str, instead: str = "") -> Refusal:
        choices = [self.words(form, value) for value in self.choices(form)]
        instead = instead or self.example or form.say.listed(choices)
        return Refusal("bad-setting", typed=f"{self.name}={typed}", literal=instead)

    # Shown and stepped

    def applies(self, form: Form) -> bool:
        """False where the other settings leave it without effect, so that it has no button."""
        return True

    def choices(self, form: Form) -> Sequence[Any]:
        return self.values

    def next_value(self, form: Form) -> Any:
        choices, value = list(self.choices(form)), self.value(form)
        return choices[(choices.index(value) + 1) % len(choices) if value in choices else 0]

    def is_on(self, form: Form) -> bool | None:
        """None if it is no switch."""
        value = self.value(form)
        return value if isinstance(value, bool) else None

    def words(self, form: Form, value: Any) -> str:
        """On a button."""
        return value_words(form.say, self.name, value)

    def shown(self, form: Form) -> str:
        return self.words(form, self.value(form))


class HouseRule(Setting):
    """An option that the rule set declares."""

    def __init__(self, option: Option) -> None:
        super().__init__(option.name, option.values)
        self._option = option

    def of(self, settings: Settings) -> Value:
        return settings.options.get(self.name, self._default(settings))

    def usual(self, form: Form) -> Value:
        return self._default(form.settings)

    def change(self, form: Form, value: Value) -> None:
        form.settings.options[self.name] = value

    def parse(self, form: Form, typed: str) -> Any:
        if self._option.any_count and re.fullmatch(r"[0-9]{1,3}", typed):
            return int(typed)
        return super().parse(form, typed)

    def aliases(self, form: Form, value: Any) -> str:
        if self._option.any_count and value == 0:
            return super().aliases(form, False)
        return super().aliases(form, value)

    def applies(self, form: Form) -> bool:
        return self.name != "posts" or bool(form.all()["lurking"].value(form))

    def _default(self, settings: Settings) -> Value:
        # C12: five posts a day is no rule for a day of six minutes.
        is_lifted = self.name == "lurking" and settings.pace.name == "live"
        return False if is_lifted else self._option.default


def value_words(say: Translator, name: str, value: Value) -> str:
    if isinstance(value, str):
        return say(f"option-{name}.{value}")
    if isinstance(value, bool):
        return say("setting-on") if value else say("setting-off")
    return say("setting-no-limit") if value is None else str(value)


def squeezed(typed: str) -> str:
    """Without case, spaces, hyphens between words, or the signs on a button."""
    return re.sub(r"[^\w.:+-]|_|(?<=[^\W\d])-", "", fold(typed))
