"""Recognising what people type: any case, any width, either Chinese script."""

import difflib
from collections.abc import Iterable

from bot.text.library import RuleLibrary
from locales import LANGUAGES
from phases.rulebook import Rulebook
from roles.documents.folding import fold as fold


class Glossary:
    """The names of one kind (`role`, `move`, `word`) in every language, with their `.aliases`."""

    def __init__(
        self,
        library: RuleLibrary,
        ruleset: str | Rulebook,
        kind: str,
        names: Iterable[str],
        *,
        by_name: bool = True,
    ) -> None:
        names = list(names)
        self._names = {_key(name): name for name in names if by_name}
        for language in LANGUAGES:
            catalog = library.catalog(language, ruleset)
            for name in names:
                for key in f"{kind}-{name}", f"{kind}-{name}.aliases":
                    for spelling in catalog.say(key, {}).split(",") if catalog.has(key) else ():
                        self._names.setdefault(_key(spelling), name)

    def find(self, typed: str) -> str | None:
        return self._names.get(_key(typed))

    def suggest(self, typed: str, cutoff: float = 0.5) -> str | None:
        close = difflib.get_close_matches(_key(typed), self._names, n=1, cutoff=cutoff)
        return self._names[close[0]] if close else None


def _key(typed: str) -> str:
    return "".join(char for char in fold(typed) if char not in " _-")
