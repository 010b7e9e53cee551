"""What is wrong with a script, kept as facts until the reader's language is known."""

from phases.refusal import Refusal


class ScriptError(Exception):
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


class ForbiddenTable(ScriptError):
    """A deal that the rule set refuses, for a reason that its own text words."""

    def __init__(self, line: int, ruleset: str, refusal: Refusal) -> None:
        super().__init__(line, "table")
        self.ruleset = ruleset
        self.refusal = refusal
