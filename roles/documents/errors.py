"""What is wrong with a script or a set-up, kept as facts until the reader's language is known."""

from collections.abc import Sequence

from phases.refusal import Refusal
from phases.rulebook import Rulebook


class DocumentError(Exception):
    """`cause` names the message `judge-error-CAUSE`, and the facts are its arguments.

    Line 0 is the file as a whole.
    """

    def __init__(
        self, line: int, cause: str, /, *, suggestion: str | None = None, **facts: str | int
    ) -> None:
        super().__init__(cause)
        self.line = line
        self.cause = cause
        self.suggestion = suggestion
        self.facts = facts
        self.file = ""
        """Set if the mistake is in another file than the one that was given."""
        self.ruleset = ""
        self.messages: dict[str, str] = {}
        """For each name in `known` and `suggestion`, the rule set's message that translates it."""


class Forbidden(DocumentError):
    """A table or a setting that is refused, for a reason that the rule set's own text words."""

    def __init__(self, line: int, book: Rulebook, refusal: Refusal, cause: str = "table") -> None:
        super().__init__(line, cause)
        self.book = book
        self.refusal = refusal


class DocumentErrors(Exception):
    """All that one reading has found, in the order of their lines."""

    def __init__(self, errors: Sequence[DocumentError]) -> None:
        self.errors = sorted(errors, key=lambda error: error.line)
        super().__init__(", ".join(f"{one.line}: {one.cause}" for one in self.errors))
