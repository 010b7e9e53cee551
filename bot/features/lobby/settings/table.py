"""A table of the director's own, typed as `ROLE:2, ROLE, ROLE:3`."""

import re
from collections import Counter
from collections.abc import Sequence

from bot.core.settings import TABLE
from bot.core.settings_kinds import MAIN_PAGE, Form, Setting, squeezed
from bot.features.lobby.settings.rules import is_secret
from bot.text.layout import counted
from bot.text.names import Glossary
from phases import Refusal

_COUNTED = (
    r"(?P<name>.+?)(?: ?[:×*] ?| x| |(?<=[^\x00-\x7f])x?)(?P<count>[0-9]{1,3})",
    r"(?P<count>[0-9]{1,3})(?: ?[×*个個] ?|x? )?(?P<name>.+)",
)


class Table(Setting):
    page, is_list = MAIN_PAGE, True

    def __init__(self) -> None:
        super().__init__(TABLE, ([],))

    def change(self, form: Form, value: list[str]) -> None:
        if value:
            form.book.check_table(value)
        form.settings.table = list(value)

    def parse(self, form: Form, typed: str) -> list[str]:
        # Whether a role is known would tell of a secret set-up, and the table would be public.
        if is_secret(form.settings):
            raise Refusal("secret-table")
        if squeezed(typed) in self.spellings(form):
            return []
        glossary = Glossary(form.library, form.book, "role", form.book.roles)
        roles = []
        for part in filter(None, typed.split(",")):
            name, count = (part, 1) if glossary.find(part) else _counted(part)
            if (role := glossary.find(name)) is None:
                raise _no_such_role(form, glossary, name)
            roles += [role] * count
        return roles

    def spelling(self, value: Sequence[str]) -> str:
        return "usual"

    def aliases(self, form: Form, value: Sequence[str]) -> str:
        return form.say("button-usual-table")

    def applies(self, form: Form) -> bool:
        return not is_secret(form.settings)

    def words(self, form: Form, value: Sequence[str]) -> str:
        say = form.say
        roles = [counted(say.role(role), count) for role, count in Counter(value).items()]
        return say.listed(roles) if roles else say("option-table.usual")


def _counted(part: str) -> tuple[str, int]:
    for pattern in _COUNTED:
        if found := re.fullmatch(pattern, part):
            return found["name"], int(found["count"])
    return part, 1


def _no_such_role(form: Form, glossary: Glossary, typed: str) -> Refusal:
    say, library = form.say, form.library
    for name, book in library.books.items():
        if Glossary(library, name, "role", book.roles).find(typed):
            title = library.catalog(say.language, name).say("ruleset", {})
            return Refusal("role-of-other-rules", typed=typed, literal=title)
    close = glossary.suggest(typed)
    known = [say.role(role) for role in ([close] if close else form.book.roles)]
    return Refusal("no-such-role-try", typed=typed, literal=say.listed(known))
