"""What the reader of set-ups must be told of the rule sets at hand, and of their words."""

from collections.abc import Collection, Mapping
from typing import Protocol

from phases.rulebook import Rulebook


class Vocabulary(Protocol):
    @property
    def bases(self) -> Mapping[str, Rulebook]: ...

    @property
    def settings(self) -> Collection[str]:
        """The names that `/set` takes in every game, beside the house rules."""

    def base_named(self, typed: str) -> str | None: ...

    def language_named(self, typed: str) -> str | None: ...

    def find(self, base: str, kind: str, names: Collection[str], typed: str) -> str | None:
        """Which of these names is meant, in any language. `kind` begins their messages' names."""

    def suggest(self, base: str, kind: str, names: Collection[str], typed: str) -> str | None: ...
