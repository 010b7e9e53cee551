"""The language of a game."""

import re

from bot.core.settings_kinds import MAIN_PAGE, Form, Setting, squeezed
from locales import LANGUAGES, language_of


class Language(Setting):
    page, order = MAIN_PAGE, 1

    def __init__(self) -> None:
        super().__init__("language", LANGUAGES)

    def parse(self, form: Form, typed: str) -> str:
        return _tagged(typed) or str(super().parse(form, typed))

    def is_named_by(self, form: Form, typed: str) -> bool:
        return bool(_tagged(typed)) or squeezed(typed) in self.spellings(form)

    def aliases(self, form: Form, value: str) -> str:
        return form.say(f"option-language.{value}")

    def words(self, form: Form, value: str) -> str:
        """Its own name for itself."""
        return form.library.catalog(value).say("language", {})


def _tagged(typed: str) -> str | None:
    """By one word such as `zh-TW`, and not by whatever begins with one."""
    return language_of(typed) if re.fullmatch(r"[\w.-]+", typed) else None
