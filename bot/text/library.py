"""The rule sets at hand, each with its text."""

from importlib.resources.abc import Traversable

from locales import LANGUAGES, Catalog, TextError
from phases.declare.checks import DeclarationError
from phases.rulebook import Rulebook
from roles.discovery import discover

FIRST_RULESET = "three-body"
"""The rule set of a group's first game."""


class RuleLibrary:
    def __init__(self) -> None:
        found = discover(_vet_text)
        self.books = found.books
        self.broken = found.broken
        self._texts = found.texts
        self._catalogs: dict[tuple[str, str], Catalog] = {}

    def catalog(self, language: str, ruleset: str = "") -> Catalog:
        if (language, ruleset) not in self._catalogs:
            texts = self._texts.get(ruleset, ())
            self._catalogs[language, ruleset] = Catalog(language, ruleset, texts)
        return self._catalogs[language, ruleset]


def required_messages(book: Rulebook) -> list[str]:
    """The text without which a rule set cannot be put before players."""
    ruleset = book.ruleset
    keys = [
        "ruleset",
        "ruleset.summary",
    ]
    own = [phase.word for phase in book.phases.values() if phase.word != phase.window]
    keys += [f"word-{word}{part}" for word in own for part in ("", ".about")]
    keys += [f"word-{side}" for side in ruleset.other_winners]
    keys += [f"word-{camp}{part}" for camp in ruleset.camps for part in ("", ".goal")]
    keys += [f"role-{role}{part}" for role in book.roles for part in ("", ".skill")]
    keys += [f"team-{team}" for team in book.teams]
    keys += [f"move-{move.name}{part}" for move in book.moves.values() for part in ("", ".hint")]
    keys += [f"mark-{mark.name}" for mark in book.marks.values() if mark.debuff or mark.public]
    for option in book.options.values():
        keys.append(f"option-{option.name}")
        keys += [f"option-{option.name}.{one}" for one in option.values if isinstance(one, str)]
    return list(dict.fromkeys(keys))


def _vet_text(book: Rulebook, texts: list[Traversable]) -> None:
    try:
        catalogs = [Catalog(language, book.name, texts) for language in LANGUAGES]
    except TextError as error:
        raise DeclarationError(str(error)) from None
    missing = [key for key in required_messages(book) if not all(c.has(key) for c in catalogs)]
    if missing:
        raise DeclarationError(f"its locales/ folder lacks the messages {', '.join(missing)}")
