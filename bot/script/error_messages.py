"""Errors and failed expects in words, led by the file and the line as editors like them."""

from bot.script.expectations import Mismatch
from bot.text import markup
from bot.text.library import RuleLibrary
from bot.text.translator import Translator
from roles.documents.errors import DocumentError, Forbidden

_FROM_THE_FILE = ("typed", "key", "known")
_LONGEST_TYPED, _LONGEST_LIST = 80, 500


def error_message(library: RuleLibrary, language: str, file: str, error: DocumentError) -> str:
    return _located(error.file or file, error.line, cause_of(library, language, error))


def cause_of(library: RuleLibrary, language: str, error: DocumentError) -> str:
    """With its suggestion, if it has one."""
    catalog = library.catalog(language, error.ruleset)
    worded = {
        name: catalog.say(key, {}) for name, key in error.messages.items() if catalog.has(key)
    }
    facts = dict(error.facts)
    if "known" in facts:
        facts["known"] = ", ".join(worded.get(one, one) for one in str(facts["known"]).split(", "))
    facts = {
        name: markup.name(fact, _LONGEST_LIST if name == "known" else _LONGEST_TYPED)
        if isinstance(fact, str) and name in _FROM_THE_FILE
        else fact
        for name, fact in facts.items()
    }
    if isinstance(error, Forbidden):
        say = Translator(library.catalog(language, error.book), error.book)
        facts["reason"] = markup.to_plain(say.refusal(error.refusal))
    else:
        say = Translator(library.catalog(language))
    message = say(f"judge-error-{error.cause}", **facts)
    if error.suggestion:
        name = markup.name(worded.get(error.suggestion, error.suggestion))
        return say("judge-suggestion", message=message, name=name)
    return message


def mismatch_message(say: Translator, file: str, mismatch: Mismatch) -> str:
    expected, happened = (
        markup.clean(side[0] if mismatch.key == "winner" else f"[{', '.join(side)}]")
        for side in (mismatch.expected, mismatch.happened)
    )
    message = say("judge-mismatch", key=mismatch.key, expected=expected, happened=happened)
    return _located(file, mismatch.line, message)


def _located(file: str, line: int, message: str) -> str:
    return f"{file}:{line}: {message}" if line else f"{file}: {message}"
