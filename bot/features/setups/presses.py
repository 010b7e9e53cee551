"""Turning the editor's pages, and the changes that a press makes."""

from bot.core import saved_setups
from bot.core.access import Where
from bot.core.request import Request
from bot.features.setups import feature, pages, table_pages
from bot.features.setups.attention import attend
from bot.features.setups.buttons import (
    ChooseButton,
    CountButton,
    OptionsButton,
    PageButton,
    RemoveButton,
    button,
)
from bot.features.setups.draft import Draft, draft_at, nth
from bot.features.setups.listing import list_page
from bot.features.setups.options import options_of
from bot.store import keys
from bot.store.mail import Screen
from phases import Refusal
from roles.setups import editing, limits


@feature.general_button(PageButton, Where.PRIVATE)
async def turn_page(request: Request, spot: PageButton) -> None:
    await attend(request)
    request.show(pages.page_at(await draft_at(request, spot), spot))


@feature.general_button(OptionsButton, Where.PRIVATE)
async def show_options(request: Request, spot: OptionsButton) -> None:
    await attend(request)
    request.show(pages.options_page(await draft_at(request, spot), spot))


@feature.general_button(ChooseButton, Where.PRIVATE)
async def choose(request: Request, spot: ChooseButton) -> None:
    await attend(request)
    draft = await draft_at(request, spot)
    options = options_of(draft, spot, spot.key)
    options.choose(nth(options.choices, spot.option)[0])
    await draft.save()
    if options.takes_several:
        request.show(pages.options_page(draft, spot.to(OptionsButton, spot.key)))
        return
    page = spot.to(PageButton)
    if spot.key == "ability":
        page.ability = len(draft.holder_at(spot).abilities) - 1
    request.show(pages.page_at(draft, page))


@feature.general_button(CountButton, Where.PRIVATE)
async def count(request: Request, spot: CountButton) -> None:
    await attend(request)
    draft = await draft_at(request, spot)
    table, role = nth(draft.setup.tables, spot.index), nth(draft.role_names, spot.role)
    if spot.change > 0 and sum(table.values()) >= limits.NUMBERS["table"][1]:
        raise Refusal("setup-full", most=limits.NUMBERS["table"][1])
    table[role] = table.get(role, 0) + spot.change
    row = table_pages.rows_of(draft, spot).index(role)
    if table[role] <= 0:
        del table[role]
    await draft.save()
    request.show(table_pages.table_page(draft, spot.to(PageButton, row)))


@feature.general_button(RemoveButton, Where.PRIVATE)
async def remove(request: Request, spot: RemoveButton) -> None:
    await attend(request)
    if spot.part == "setup":
        await _remove_setup(request, spot)
        return
    draft = await draft_at(request, spot)
    if spot.part == "camp":
        _require_unused(draft, draft.name_at(spot))
    if not spot.sure:
        _ask_if_sure(request, spot, request.say("setups-sure", name=_what_goes(draft, spot)))
        return
    _remove_part(draft, spot)
    await draft.save(shifted=True)
    index = None if spot.ability is None else spot.index
    request.show(pages.page_at(draft, draft.page(spot.part, index)))


async def _remove_setup(request: Request, spot: RemoveButton) -> None:
    """It opens no draft, so that a set-up whose rule set is gone can still be deleted."""
    tx, user = request.tx, request.user.id
    listed = await saved_setups.setup_list(tx, user)
    entry = next((one for one in listed.entries if one.id == spot.setup), None)
    if entry is None:
        raise Refusal("setup-gone")
    if not spot.sure:
        title = saved_setups.title_of(entry, request.language)
        _ask_if_sure(request, spot, request.say("setups-sure.setup", name=title))
        return
    listed.entries.remove(entry)
    tx.write.delete(keys.setup(entry.id))
    request.answer(request.say("setups-deleted"))
    request.show(await list_page(request))


def _ask_if_sure(request: Request, spot: RemoveButton, question: str) -> None:
    yes = button(request.say("setups-delete"), spot.to(RemoveButton, True))
    yes.style = "danger"
    # Not where the button that led here was, so that a double tap deletes nothing.
    request.show(Screen(question, [[yes, button(request.say("setups-keep"), spot.to(PageButton))]]))


def _what_goes(draft: Draft, spot: RemoveButton) -> str:
    say = draft.say
    if spot.ability is not None:
        return say(f"ability-{draft.ability_at(spot).do}")
    if spot.part == "table":
        return say("setups-table-number", number=(spot.index or 0) + 1)
    prefix = {"camp": "word", "rule": "option"}.get(spot.part, spot.part)
    return say(f"{prefix}-{draft.name_at(spot)}")


def _require_unused(draft: Draft, camp: str) -> None:
    if roles := editing.roles_naming(draft.setup, camp):
        raise Refusal("camp-in-use", literal=draft.say.listed(list(map(draft.say.role, roles))))
    if len(draft.setup.camps) == 1:
        raise Refusal("last-camp")


def _remove_part(draft: Draft, spot: RemoveButton) -> None:
    setup = draft.setup
    match spot.part:
        case "role" | "team" if spot.ability is not None:
            draft.holder_at(spot).abilities.remove(draft.ability_at(spot))
        case "role" if draft.name_at(spot) in setup.roles:
            editing.remove_role(setup, draft.name_at(spot))
        case "team":
            editing.remove_team(setup, draft.name_at(spot))
        case "camp" if (camp := draft.name_at(spot)) in setup.camps:
            del setup.camps[camp]
            setup.labels.pop(camp, None)
        case "table" if len(setup.tables) > 1:
            gone = nth(setup.tables, spot.index)
            setup.tables = [table for table in setup.tables if table is not gone]
        case _:
            raise Refusal("stale")
