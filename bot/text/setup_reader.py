"""Reading set-ups with the rule sets at hand, and with their words in every language."""

from collections.abc import Collection, Mapping
from functools import cached_property, lru_cache

import msgspec

from bot.text.library import RuleLibrary
from bot.text.names import Glossary
from locales import LANGUAGES, language_of
from phases.rulebook import Rulebook
from roles.documents.nodes import from_data
from roles.setups.fields import squeezed
from roles.setups.format import Setup, to_text
from roles.setups.reading import SettingCheck, read_node, read_setup
from roles.setups.shipped import shipped_files

# `/set` takes these too, but a set-up has keys of its own for them.
_NO_SETTINGS = ("ruleset", "table")


class SetupReader:
    def __init__(self, library: RuleLibrary, check_setting: SettingCheck | None = None) -> None:
        """Without `check_setting`, a setting that is no house rule has only its name checked."""
        self._library = library
        self._check_setting = check_setting
        self._glossary = lru_cache(256)(self._make_glossary)
        self.shipped = lru_cache(None)(self._read_shipped)

    def read(self, text: str) -> Setup:
        """Raises `DocumentErrors`."""
        return read_setup(text, self, self._check_setting)

    def vet(self, setup: Setup) -> Setup:
        """Read one that was made by other means. It needs no title and no table."""
        node = from_data(msgspec.to_builtins(setup))
        return read_node(node, self, self._check_setting, in_script=True)

    def book(self, setup: Setup) -> Rulebook:
        return self._library.book(setup.base, to_text(setup))

    def shipped_named(self, typed: str) -> str | None:
        """Of a set-up that comes with the bot, by its name or by its title in any language."""
        if (name := squeezed(typed)) in (names := {squeezed(one): one for one in shipped_files()}):
            return names[name]
        return self._shipped_titles.get(name)

    def is_public_name(self, typed: str) -> bool:
        """`/newgame` takes such a name for the bot's own, and not for a person's set-up."""
        return bool(self.base_named(typed) or self.shipped_named(typed))

    # What the reader in `roles.setups` asks of a vocabulary

    @property
    def bases(self) -> Mapping[str, Rulebook]:
        return self._library.bases

    @cached_property
    def settings(self) -> Collection[str]:
        """Found by their messages, since the features that declare them lie above this layer."""
        messages = self._library.catalog("en").messages
        worded = [key.removeprefix("option-") for key in messages if key.startswith("option-")]
        house_rules = {
            option.name for book in self.bases.values() for option in book.ruleset.table_options
        }
        return [name for name in worded if name not in (*house_rules, *_NO_SETTINGS)]

    def base_named(self, typed: str) -> str | None:
        spellings = {squeezed(name): name for name in self.bases}
        for name in () if squeezed(typed) in spellings else self.bases:
            for catalog in (self._library.catalog(language, name) for language in LANGUAGES):
                for key in filter(catalog.has, ("ruleset", "ruleset.aliases")):
                    for spelling in catalog.say(key, {}).split(","):
                        spellings.setdefault(squeezed(spelling), name)
        return spellings.get(squeezed(typed))

    def language_named(self, typed: str) -> str | None:
        return language_of(typed)

    def find(self, base: str, kind: str, names: Collection[str], typed: str) -> str | None:
        return typed if typed in names else self._glossary(base, kind, tuple(names)).find(typed)

    def suggest(self, base: str, kind: str, names: Collection[str], typed: str) -> str | None:
        return self._glossary(base, kind, tuple(names)).suggest(typed)

    def _make_glossary(self, base: str, kind: str, names: tuple[str, ...]) -> Glossary:
        return Glossary(self._library, base, kind, names)

    def _read_shipped(self, name: str) -> Setup:
        return self.read(shipped_files()[name])

    @cached_property
    def _shipped_titles(self) -> dict[str, str]:
        titles = {}
        for name in shipped_files():
            title = self.shipped(name).title
            for words in [title] if isinstance(title, str) else title.values():
                titles[squeezed(words)] = name
        return titles
