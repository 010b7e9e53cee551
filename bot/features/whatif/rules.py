"""The rules that a question can be about: a rule set, a set-up, or those of the asker's game."""

from functools import cache, lru_cache

from bot.core.read_only_room import ReadOnlyRoom
from bot.core.settings_text import option_value
from bot.script.lexicon import Lexicon
from bot.script.options import option_names
from bot.script.script import ScriptReader
from bot.store.matches import Settings
from bot.text.library import RuleLibrary
from bot.text.setup_reader import SetupReader
from phases.rulebook import Rulebook
from phases.state import Value
from roles.setups.format import from_text


def may_ask_about(room: ReadOnlyRoom, user: int) -> bool:
    """A secret set-up is known to a director who has dealt it, and to all once it is over."""
    setup = room.match.settings.setup
    if not (setup and from_text(setup).secret):
        return bool(room.book.roles)
    return room.has_begun and (room.view().over or room.sees_secrets(user))


def named(library: RuleLibrary, typed: str) -> Rulebook | None:
    """A rule set, or a set-up that comes with the bot. It is never a file's name."""
    reader = setup_reader(library)
    if (ruleset := reader.base_named(typed)) in library.books:
        return library.book(ruleset)
    shipped = reader.shipped_named(typed)
    return reader.book(reader.shipped(shipped)) if shipped else None


def of_setup(library: RuleLibrary, text: str) -> Rulebook:
    return library.book(from_text(text).base, text)


def house_rules(book: Rulebook, games: list[Settings]) -> dict[str, Value]:
    """Those of the first of his games that has these rules, or else the defaults."""
    same = (one for one in games if (one.ruleset, one.setup) == (book.name, book.setup))
    settings = next(same, Settings(book.name, ""))
    return {name: option_value(settings, book.options[name]) for name in option_names(book)}


@lru_cache(64)
def lexicon(library: RuleLibrary, book: Rulebook) -> Lexicon:
    return Lexicon(library, book)


@cache
def setup_reader(library: RuleLibrary) -> SetupReader:
    return SetupReader(library)


@cache
def script_reader(library: RuleLibrary) -> ScriptReader:
    return ScriptReader(library)
