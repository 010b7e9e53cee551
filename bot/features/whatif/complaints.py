"""What is wrong with a question, with the names in it in the asker's language."""

from bot.script.error_messages import cause_of
from bot.text import markup
from bot.text.library import RuleLibrary
from bot.text.translator import Translator
from phases import Refusal
from phases.rulebook import Rulebook
from roles.documents.errors import DocumentError


def complaint(
    library: RuleLibrary,
    language: str,
    error: DocumentError,
    book: Rulebook | None,
    *,
    with_line: bool = False,
) -> Refusal:
    """Without a `book`, a name is worded by the first rule set that has it."""
    books = [book] if book else library.bases.values()
    translators = [Translator(library.catalog(language, one)) for one in books]
    kind = error.cause.removeprefix("unknown-")

    def worded(name: str) -> str:
        words = next(filter(None, (say.maybe(f"{kind}-{name}") for say in translators)), name)
        return name if words.lower() == name else words

    error.suggestion = error.suggestion and worded(error.suggestion)
    if kind == "word":
        known = str(error.facts["known"]).split(", ")
        error.facts["known"] = translators[0].listed([worded(name) for name in known])
    why = markup.clean(cause_of(library, language, error))
    if with_line:
        why = translators[0]("whatif-in-line", line=error.line, why=why)
    return Refusal("whatif", literal=why)
