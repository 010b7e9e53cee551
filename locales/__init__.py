"""Every word that a person reads, in Fluent files, and the catalog that looks them up.

`LANGUAGE/*.ftl` serve every game; `LANGUAGE/rulesets/NAME.ftl` serve one rule set and come first.
A plugin brings `locales/LANGUAGE.ftl` in its own package. Under a house rule, a message named
`NAME--OPTION-VALUE` takes the place of `NAME`.
"""

import logging
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.resolver import Pattern
from fluent.runtime.types import fluent_number
from fluent.syntax.ast import Junk, Resource

from locales.entries import entries_of, references_in
from locales.templates import template_of

LANGUAGES = ("zh-Hans", "zh-Hant", "en")
DEFAULT_LANGUAGE = LANGUAGES[0]

_TRADITIONAL = ("zh-hant", "zh-tw", "zh-hk", "zh-mo")
_OWN_NAMES = {
    "zh-Hans": ("简体", "简体中文", "简中", "中文"),
    "zh-Hant": ("繁體", "繁體中文", "繁体", "繁体中文", "繁中"),
    "en": ("english", "英文"),
}
# A board or a panel is mostly the same few sentences again. What people write is not worth keeping.
_REMEMBERED, _LONGEST_REMEMBERED = 4096, 200

log = logging.getLogger(__name__)


class TextError(Exception):
    """A Fluent file that cannot be read."""


def language_of(tag: str) -> str | None:
    """Our language for a tag such as `zh_TW.UTF-8`, or for a language's own name."""
    tag = tag.lower().replace("_", "-").split(".")[0]
    if tag.startswith(_TRADITIONAL):
        return "zh-Hant"
    prefixes = {"zh": "zh-Hans", "en": "en"}
    named = next((language for language, names in _OWN_NAMES.items() if tag in names), None)
    return named or prefixes.get(tag.split("-")[0])


def nearest_language(tag: str) -> str:
    """For a Telegram client's language, which it does not always give."""
    return language_of(tag) or ("en" if tag else DEFAULT_LANGUAGE)


class Catalog:
    def __init__(
        self,
        language: str,
        ruleset: str = "",
        plugins: Sequence[Traversable] = (),
        then: str = "",
        house_rules: Collection[str] = (),
    ) -> None:
        """`then` is a second rule set, for the messages that nothing else has."""
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        # Our own files are checked by the tests, and a plugin's here.
        for source in (plugin / f"{one}.ftl" for plugin in plugins for one in LANGUAGES):
            if source.is_file():
                parse(source)
        self._unparsed: dict[str, str] = {}
        # The first definition of a message stands.
        for source in _sources(language, ruleset, plugins, then):
            for name, entry in entries_of(_read(source)).items():
                self._unparsed.setdefault(name, entry)
        self.messages = [name for name in self._unparsed if not name.startswith("-")]
        self.worded_rules: set[str] = set()
        """The house rules, as `OPTION-VALUE`, that have messages of their own."""
        for name in (name for name in self.messages if "--" in name):
            usual, _, rule = name.partition("--")
            self.worded_rules.add(rule)
            if rule in house_rules:
                self._unparsed[usual] = self._unparsed[name].replace(name, usual, 1)
        self._templates: dict[str, str] = {}
        self._pattern = lru_cache(_REMEMBERED)(self._find)
        self._remembered = lru_cache(_REMEMBERED)(self._format)

    def has(self, key: str) -> bool:
        return self._pattern(key) is not None

    def say(self, key: str, args: Mapping[str, str | int]) -> str:
        """`key` is `message` or `message.attribute`.

        A gap in the text is logged and papered over: it must not hold up a ruling.
        """
        if (template := self._templates.get(key)) is not None:
            try:
                return template.format_map(args)
            except KeyError:
                pass  # Fluent words the gap.
        word: Callable[..., tuple[str, Sequence[str]]] = self._remembered
        for value in args.values():
            if isinstance(value, str) and len(value) > _LONGEST_REMEMBERED:
                word = self._format
        text, gaps = word(key, *args.items())
        for gap in gaps:
            log.error("%s", gap)
        return text

    def _find(self, key: str) -> Pattern | None:
        name, _, attribute = key.partition(".")
        self._load(name)
        if not self._bundle.has_message(name):
            return None
        message = self._bundle.get_message(name)
        pattern = message.attributes.get(attribute) if attribute else message.value
        if pattern and (template := template_of(pattern)) is not None:
            self._templates[key] = template
        return pattern

    def _load(self, name: str) -> None:
        # Jobs say things in a thread, so an entry stays listed until it can be used.
        if (source := self._unparsed.get(name)) is None:
            return
        needed, waiting = {name: source}, references_in(source)
        while waiting:
            quoted = waiting.pop()
            if quoted not in needed and (source := self._unparsed.get(quoted)) is not None:
                needed[quoted] = source
                waiting += references_in(source)
        for source in needed.values():
            self._bundle.add_resource(_parse_entry(source))
        for loaded in needed:
            self._unparsed.pop(loaded, None)

    def _format(self, key: str, *args: tuple[str, str | int]) -> tuple[str, Sequence[str]]:
        if (pattern := self._pattern(key)) is None:
            return key, [f"No message {key} in {self.language}"]
        plain = {
            arg: fluent_number(value, useGrouping=False) if isinstance(value, int) else value
            for arg, value in args
        }
        text, errors = self._bundle.format_pattern(pattern, plain)
        return str(text), tuple(f"Message {key} in {self.language}: {error}" for error in errors)


def parse(source: Traversable) -> Resource:
    """A whole file. Raises `TextError` for the first mistake in it."""
    return _parse(_read(source), source.name)


def _read(source: Traversable) -> str:
    return source.read_text(encoding="utf-8-sig")


@cache
def _parse_entry(source: str) -> Resource:
    resource: Resource = FluentResource(source)
    return resource


@cache
def _parse(text: str, name: str) -> Resource:
    resource: Resource = FluentResource(text)
    for entry in resource.body:
        if isinstance(entry, Junk):
            line = text[: text.find(entry.content or "")].count("\n") + 1
            raise TextError(f"{name}, line {line}: {entry.annotations[0].message}")
    return resource


def _sources(
    language: str, ruleset: str, plugins: Sequence[Traversable], then: str
) -> Iterator[Traversable]:
    folder = files(__name__) / language
    ours = sorted((one for one in folder.iterdir() if one.name.endswith(".ftl")), key=str)
    # A plugin that lacks this language is read in the nearest one that it has.
    nearest = [language, *(other for other in LANGUAGES if other != language)]
    sources = [
        folder / "rulesets" / f"{ruleset}.ftl",
        *(plugin / f"{language}.ftl" for plugin in plugins),
        *ours,
        *(plugin / f"{other}.ftl" for other in nearest[1:] for plugin in plugins),
        folder / "rulesets" / f"{then}.ftl",
    ]
    return (source for source in sources if source.is_file())
