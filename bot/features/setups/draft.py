"""One of a person's set-ups, open for looking at and changing. It may be half made."""

import secrets
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TypeVar

import msgspec

from bot.core import saved_setups
from bot.core.request import Request
from bot.core.setup_reading import setup_reader
from bot.core.transaction import Transaction
from bot.features.setups.buttons import PageButton, Part, Spot
from bot.script.error_messages import cause_of
from bot.store import keys
from bot.store.setups import SavedSetup, SetupEntry
from bot.text import markup
from bot.text.translator import Translator
from phases import Refusal
from phases.rulebook import Rulebook
from roles.abilities.declaring import Ability
from roles.documents.errors import DocumentErrors
from roles.setups import limits
from roles.setups.format import Setup, SetupRole, SetupTeam, from_text, is_too_big, to_text
from roles.setups.reading import table_refusal

_T = TypeVar("_T")

MOST_SETUPS = 50


class Draft:
    def __init__(self, tx: Transaction, saved: SavedSetup, language: str) -> None:
        self.tx, self.saved, self.language = tx, saved, language
        self.setup = from_text(saved.text)
        self.library = tx.services.library
        self.reader = setup_reader(self.library, tx.services.features)
        if self.setup.base not in self.library.bases:
            raise Refusal("setup-base-gone", typed=self.setup.base)
        self.base = self.library.bases[self.setup.base]

    @cached_property
    def book(self) -> Rulebook:
        """Without its tables, so that a change to one builds no new book."""
        return self.reader.book(msgspec.structs.replace(self.setup, tables=[]))

    @cached_property
    def say(self) -> Translator:
        return Translator(self.library.catalog(self.language, self.book), self.book)

    @cached_property
    def faults(self) -> dict[int, Refusal]:
        """Why each table that cannot be dealt cannot be, by its place."""
        found = enumerate(table_refusal(self.book, table) for table in self.setup.tables)
        return {place: refusal for place, refusal in found if refusal}

    def page(
        self, part: Part = "setup", index: int | None = None, ability: int | None = None
    ) -> PageButton:
        return PageButton(self.saved.id, self.saved.revision, part, index, ability)

    # Its parts, by the places that buttons give

    @property
    def role_names(self) -> list[str]:
        return [*self.base.roles, *self.setup.roles]

    @property
    def roles_in_use(self) -> list[str]:
        """His own, and those of the base that are at a table; camp by camp."""
        dealt = {role for table in self.setup.tables for role in table}
        return self.by_camp(
            one for one in self.role_names if one in dealt or one in self.setup.roles
        )

    def by_camp(self, roles: Iterable[str]) -> list[str]:
        camps = self.book.ruleset.camps
        return sorted(roles, key=lambda name: camps.index(self.book.roles[name].camp))

    @property
    def camp_names(self) -> list[str]:
        return [*self.base.ruleset.camps, *self.setup.camps]

    def name_at(self, spot: Spot) -> str:
        names = {
            "role": self.role_names,
            "team": list(self.setup.teams),
            "camp": self.camp_names,
            "rule": list(self.book.options),
        }
        return nth(names.get(spot.part, []), spot.index)

    def role_at(self, spot: Spot) -> SetupRole:
        if spot.part != "role" or (role := self.setup.roles.get(self.name_at(spot))) is None:
            raise Refusal("stale")
        return role

    def holder_at(self, spot: Spot) -> SetupRole | SetupTeam:
        return self.setup.teams[self.name_at(spot)] if spot.part == "team" else self.role_at(spot)

    def ability_at(self, spot: Spot) -> Ability:
        return nth(self.holder_at(spot).abilities, spot.ability)

    async def save(self, *, shifted: bool = False) -> None:
        """Refuses any mistake but a table that is not finished. `shifted`: a part has gone."""
        if is_too_big(self.setup):
            raise Refusal("setup-too-big", most=limits.CHARACTERS)
        self.as_read()
        for remembered in "book", "say", "faults":
            vars(self).pop(remembered, None)
        saved = self.saved
        saved.text = to_text(self.setup)
        saved.revision += shifted
        listed = await saved_setups.setup_list(self.tx, saved.owner)
        digest = saved_setups.digest_of(self.setup)
        entry = SetupEntry(saved.id, self.setup.title, not self.faults, digest)
        listed.entries = [entry, *(one for one in listed.entries if one.id != saved.id)]

    def require_finished(self) -> None:
        for refusal in self.faults.values():
            raise Refusal("setup-needs-table", literal=self.say.refusal(refusal))

    def as_read(self) -> Setup:
        """As it comes through the reader of files, but for its tables."""
        try:
            return self.reader.vet(msgspec.structs.replace(self.setup, tables=[]))
        except DocumentErrors as found:
            cause = cause_of(self.library, self.language, found.errors[0])
            raise Refusal("setup-mistake", literal=markup.clean(cause)) from None


def nth(things: Sequence[_T], place: int | None) -> _T:
    if place is None or place >= len(things):
        raise Refusal("stale")
    return things[place]


async def open_draft(request: Request, setup_id: str) -> Draft:
    saved = await saved_setups.own_setup(request.tx, request.user.id, setup_id)
    return Draft(request.tx, saved, request.language)


async def draft_at(request: Request, spot: Spot) -> Draft:
    draft = await open_draft(request, spot.setup)
    if spot.part != "setup" and spot.revision != draft.saved.revision:
        raise Refusal("setup-changed")
    return draft


async def require_space(tx: Transaction, user: int) -> None:
    if len((await saved_setups.setup_list(tx, user)).entries) >= MOST_SETUPS:
        raise Refusal("too-many-setups", most=MOST_SETUPS)


async def new_draft(
    tx: Transaction, user: int, language: str, setup: Setup, readers: Sequence[int] = ()
) -> Draft:
    """`readers` have seen what it is made from, which matters only if it is secret."""
    await require_space(tx, user)
    while (saved := await tx.document(keys.setup(new := secrets.token_hex(4)), SavedSetup)).owner:
        continue
    saved.id, saved.owner, saved.text = new, user, to_text(setup)
    saved.readers = [one for one in dict.fromkeys(readers) if setup.secret and one != user]
    draft = Draft(tx, saved, language)
    await draft.save()
    return draft
