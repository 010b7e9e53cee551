"""`bansha check FILE [--json] [--language L]`, and `bansha check --schema`."""

import json
import sys

from bot.core.setup_reading import setup_reader
from bot.features import load_features
from bot.script.decoding import read_text
from bot.script.error_messages import cause_of, error_message
from bot.script.rulings import ERROR, SOUND, file_name
from bot.text import markup
from bot.text.layout import paragraphs
from bot.text.library import RuleLibrary
from bot.text.setup_rules import setup_rules
from bot.text.translator import Translator
from bot.tools.check.schema import setup_schema
from bot.tools.terminal import Stream, output_language
from roles.documents.errors import DocumentError, DocumentErrors


def run(path: str, *, as_json: bool, language: str | None) -> int:
    library, out, err = RuleLibrary(), Stream(sys.stdout), Stream(sys.stderr)
    language = output_language(library, language, err if as_json else out, err)
    if language is None:
        return ERROR
    reader = setup_reader(library, load_features())
    title, rules, errors = None, None, []
    try:
        book = reader.book(reader.read(read_text(path)))
    except DocumentError as error:
        errors = [error]
    except DocumentErrors as found:
        errors = found.errors
    else:
        say = Translator(library.catalog(language, book), book)
        title = say("ruleset")
        rules = markup.to_plain(paragraphs(*setup_rules(say, book, revealed=True)))

    for mistake in errors:
        err.write(error_message(library, language, file_name(path), mistake))
    if as_json:
        listed = [_as_data(library, language, mistake) for mistake in errors]
        report = {"ok": not errors, "title": title, "rules": rules, "errors": listed}
        out.write(json.dumps(report, ensure_ascii=not out.is_utf8))
    elif rules:
        out.write(rules)
    return ERROR if errors else SOUND


def print_schema() -> int:
    out = Stream(sys.stdout)
    out.write(json.dumps(setup_schema(RuleLibrary()), ensure_ascii=not out.is_utf8, indent=1))
    return SOUND


def _as_data(library: RuleLibrary, language: str, error: DocumentError) -> dict[str, object]:
    return {
        "line": error.line or None,
        "cause": error.cause,
        "message": cause_of(library, language, error),
        "suggestion": error.suggestion,
    }
