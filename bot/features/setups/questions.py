"""Asking the host for his own words, and putting them into the set-up."""

import re

from bot.core.access import Where
from bot.core.request import Request
from bot.features.setups import feature, naming, pages
from bot.features.setups.attention import attend
from bot.features.setups.buttons import (
    AskButton,
    CancelButton,
    ClearButton,
    OptionsButton,
    PageButton,
    button,
)
from bot.features.setups.draft import Draft, draft_at
from bot.store.mail import Screen
from bot.text import markup
from bot.text.names import fold
from bot.text.setup_words import in_language
from phases import Refusal
from roles.abilities.declaring import Ability
from roles.setups import limits
from roles.setups.fields import PARAGRAPHS
from roles.setups.format import Setup, SetupRole


@feature.general_button(AskButton, Where.PRIVATE)
async def ask_by_button(request: Request, question: AskButton) -> None:
    await ask(request, await draft_at(request, question), question)


async def ask(request: Request, draft: Draft, question: AskButton) -> None:
    await attend(request, question)
    say, key, now = draft.say, question.key, _present_words(draft, question)
    topic = "ability" if question.ability is not None else question.part
    message = f"{key}.{topic}" if key in ("name", "text") else key
    text = say(f"setups-question-{message}")
    cancel = say("setups-keep") if now else say("button-cancel")
    buttons = [button(cancel, question.to(CancelButton, key))]
    if now and key != "title":
        buttons.append(button(say("setups-clear"), question.to(ClearButton, key)))
    request.show(Screen(text + (markup.quote(now) if now else ""), [buttons]))


@feature.general_button(CancelButton, Where.PRIVATE)
async def cancel(request: Request, question: CancelButton) -> None:
    await attend(request)
    draft = await draft_at(request, question)
    request.show(pages.page_at(draft, _page_of(draft, question)))


@feature.general_button(ClearButton, Where.PRIVATE)
async def clear(request: Request, question: ClearButton) -> None:
    await take_answer(request, question, "")


async def take_answer(request: Request, question: AskButton, typed: str) -> None:
    await attend(request)
    draft, key = await draft_at(request, question), question.key
    words = markup.clean(typed) if key in PARAGRAPHS else " ".join(markup.clean(typed).split())
    most = limits.LENGTHS.get("label" if key == "name" else key, limits.TEXT)
    if markup.units(words) > most:
        raise Refusal("setup-too-long", count=markup.units(words), most=most)
    if not words and key in ("name", "title"):
        raise Refusal("setup-no-words")
    page: PageButton | OptionsButton = _page_of(draft, question)
    if key == "name":
        page = naming.give_name(draft, question, words)
    elif key == "settings":
        _put_settings(draft, words)
    else:
        setattr(_owner_of(draft, question), key, words)
    await draft.save()
    if isinstance(page, OptionsButton):
        request.show(pages.options_page(draft, page))
    else:
        request.show(pages.page_at(draft, page))


def _page_of(draft: Draft, question: AskButton) -> PageButton:
    return draft.page("rule") if question.key == "settings" else question.to(PageButton)


def _owner_of(draft: Draft, question: AskButton) -> Setup | SetupRole | Ability:
    if question.key != "text":
        return draft.setup
    return draft.role_at(question) if question.ability is None else draft.ability_at(question)


def _present_words(draft: Draft, question: AskButton) -> str:
    if question.key == "name":
        if question.part not in ("role", "team", "camp"):
            raise Refusal("stale")
        return ""
    if question.key == "settings":
        return pages.other_settings(draft)
    return in_language(getattr(_owner_of(draft, question), question.key), draft.language)


def _put_settings(draft: Draft, typed: str) -> None:
    """They take the place of all that are no house rules."""
    setup = draft.setup
    kept = {name: one for name, one in setup.settings.items() if name in draft.base.options}
    # A value runs up to the next name, since a date may hold a space.
    before, *parts = re.split(r"(?:^|[\s,;]+)([\w-]+)\s*=\s*", fold(typed))
    if before:
        raise Refusal("setup-settings-form")
    setup.settings = dict(zip(parts[::2], parts[1::2], strict=True))
    # Reading it gives each setting its own name, and each house rule its value.
    setup.settings = kept | draft.as_read().settings
