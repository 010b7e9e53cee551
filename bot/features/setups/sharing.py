"""Sharing a set-up by a link. Whoever reads a secret one can take no seat in its games."""

import re
import secrets

from bot.core import saved_setups
from bot.core.access import Where
from bot.core.request import Request
from bot.core.room import Room
from bot.features.setups import feature
from bot.features.setups.attention import attend
from bot.features.setups.buttons import ActionButton, SharedButton, button
from bot.features.setups.controls import back
from bot.features.setups.draft import Draft, new_draft
from bot.features.setups.overview import overview
from bot.store import keys
from bot.store.mail import Screen
from bot.store.setups import SavedSetup
from bot.text.layout import paragraphs
from bot.text.setup_rules import setup_rules
from bot.text.translator import Translator
from phases import Refusal
from roles.setups.format import from_text

MOST_READERS = 1000
_MOST_REMEMBERED = 200
_PURPOSE = "setup"
_IN_A_LINK = re.compile("([0-9a-f]{8})_([0-9a-f]{24})")


def share_page(draft: Draft) -> Screen:
    say, saved = draft.say, draft.saved
    saved.link = saved.link or secrets.token_hex(12)
    link = f"https://t.me/{draft.tx.services.bot_name}?start={_PURPOSE}_{saved.id}_{saved.link}"
    warning = say("setups-share.secret", count=len(saved.readers)) if draft.setup.secret else ""
    rows = [[button(say("setups-do-unshare"), ActionButton(saved.id, "unshare"))]]
    if draft.setup.secret and saved.readers:
        rows.append([button(say("setups-do-forget"), ActionButton(saved.id, "forget"))])
    text = paragraphs(say("setups-share", title=say("ruleset")), link, warning)
    return Screen(text, [*rows, [back(say, draft.page())]])


@feature.general_start_link(_PURPOSE)
async def follow_link(request: Request, rest: str) -> None:
    if not (found := _IN_A_LINK.fullmatch(rest)):
        raise Refusal("setup-link-gone")
    draft = await _shared_draft(request, found[1], found[2])
    saved, say = draft.saved, draft.say
    if saved.owner == request.user.id:
        await attend(request)
        request.reply(overview(draft))
    elif draft.setup.secret and request.user.id not in saved.readers:
        # A tap on a link must not cost him his seat.
        read = button(say("setups-shared.read"), SharedButton(saved.id, saved.link, "read"))
        request.reply(Screen(say("setups-shared.secret", title=say("ruleset")), [[read]]))
    else:
        await _show(request, draft)


@feature.general_button(SharedButton, Where.PRIVATE)
async def use_shared(request: Request, pressed: SharedButton) -> None:
    draft = await _shared_draft(request, pressed.setup, pressed.token)
    if pressed.action == "read":
        await _show(request, draft)
        return
    await _admit(request, draft)
    await attend(request)
    readers = [draft.saved.owner, *draft.saved.readers]
    copy = await new_draft(request.tx, request.user.id, request.language, draft.setup, readers)
    request.reply(overview(copy))


async def _shared_draft(request: Request, setup_id: str, token: str) -> Draft:
    saved = await request.tx.document(keys.setup(setup_id), SavedSetup)
    if not secrets.compare_digest(saved.link, token):
        raise Refusal("setup-link-gone")
    return Draft(request.tx, saved, request.language)


async def _show(request: Request, draft: Draft) -> None:
    await _admit(request, draft)
    saved, book = draft.saved, draft.reader.book(draft.setup)
    say = Translator(draft.library.catalog(request.language, book), book)
    save = button(say("setups-shared.save"), SharedButton(saved.id, saved.link, "save"))
    text = paragraphs(*setup_rules(say, book, revealed=True))
    request.reply(Screen(text, [[save]]), protected=draft.setup.secret)


async def _admit(request: Request, draft: Draft) -> None:
    """He is recorded even if it is not secret, since its owner may yet make it so."""
    tx, user, saved = request.tx, request.user.id, draft.saved
    if user == saved.owner:
        return
    for room in await tx.rooms_of(await tx.person(user)):
        if room.number_of(user) is not None and _keeps_it_secret(room, draft):
            raise Refusal("setup-seated")
    if user not in saved.readers:
        if len(saved.readers) >= MOST_READERS:
            raise Refusal("setup-link-worn", most=MOST_READERS)
        saved.readers.append(user)
    # The game may be run from somebody else's copy, which knows nothing of this link.
    listed = await saved_setups.setup_list(tx, user)
    read = listed.read | {saved_setups.digest_of(draft.setup): saved.id}
    listed.read = dict(list(read.items())[-_MOST_REMEMBERED:])
    for room in await tx.rooms_of(await tx.person(saved.owner)):
        if _keeps_it_secret(room, draft) and user not in room.match.insiders:
            room.match.insiders.append(user)


def _keeps_it_secret(room: Room, draft: Draft) -> bool:
    """A game has its own copy, which stays secret whatever is done to the saved one."""
    settings = room.match.settings
    if not (settings.setup and (room.in_lobby or room.running)):
        return False
    played = from_text(settings.setup)
    is_the_same = saved_setups.digest_of(played) == saved_setups.digest_of(draft.setup)
    return played.secret and (settings.setup_id == draft.saved.id or is_the_same)
