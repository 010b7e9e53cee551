"""A host's own words laid over a catalog."""

from collections.abc import Mapping

from locales import Catalog


class Overlay(Catalog):
    """They are given back as they are: Fluent never reads them."""

    def __init__(self, under: Catalog, words: Mapping[str, str]) -> None:
        self.language, self.messages = under.language, under.messages
        self.under = under
        self._words = words

    def has(self, key: str) -> bool:
        return key in self._words or self.under.has(key)

    def say(self, key: str, args: Mapping[str, str | int]) -> str:
        text = self._words.get(key)
        return self.under.say(key, args) if text is None else text
