"""What a set-up's front page can do with the set-up as a whole."""

import re

import msgspec

from bot.core import jobs
from bot.core.access import Where
from bot.core.request import Request
from bot.core.transaction import Transaction
from bot.features.setups import feature, pages, sharing, starting
from bot.features.setups.attention import attend
from bot.features.setups.buttons import ActionButton
from bot.features.setups.controls import back
from bot.features.setups.draft import Draft, open_draft
from bot.features.setups.role_pages import card
from bot.features.whatif.commands import ask_about
from bot.store.mail import Document, Lane, Rank, Screen
from bot.text.layout import lines, paragraphs
from bot.text.setup_rules import setup_rules
from bot.text.setup_words import in_language
from bot.text.translator import Translator
from phases import Refusal
from roles.setups import limits
from roles.setups.format import from_text, to_yaml


class Export(msgspec.Struct):
    user: int
    language: str
    text: str


@feature.general_button(ActionButton, Where.PRIVATE)
async def act(request: Request, pressed: ActionButton) -> None:
    await attend(request)
    draft = await open_draft(request, pressed.setup)
    saved, say = draft.saved, draft.say
    match pressed.action:
        case "cards":
            _show_text(request, draft, [card(draft, role) for role in draft.roles_in_use])
        case "rules":
            _show_text(request, draft, setup_rules(say, draft.reader.book(draft.setup)))
        case "whatif":
            draft.require_finished()
            await ask_about(request, saved.text)
        case "file":
            export = Export(saved.owner, request.language, saved.text)
            await jobs.submit(request.tx, saved.owner, export, asker=(saved.owner, export.language))
        case "copy":
            await starting.start_from(request, draft.setup, tuple(saved.readers))
        case "share":
            request.show(sharing.share_page(draft))
        case "unshare" | "forget":
            saved.link = ""
            saved.readers = [] if pressed.action == "forget" else saved.readers
            request.answer(say(f"setups-do-{pressed.action}.done"))
            request.show(pages.page_at(draft, draft.page()))
        case "add-table":
            await _add_table(request, draft)


def _show_text(request: Request, draft: Draft, parts: list[str]) -> None:
    request.show(Screen(paragraphs(*parts) or "—", [[back(draft.say, draft.page())]]))


async def _add_table(request: Request, draft: Draft) -> None:
    tables = draft.setup.tables
    if len(tables) >= limits.TABLES:
        raise Refusal("setup-full", most=limits.TABLES)
    tables.append(dict(tables[-1]))
    await draft.save()
    request.answer(draft.say("setups-do-add-table.done"))
    request.show(pages.page_at(draft, draft.page("table", len(tables) - 1)))


@feature.job("setup-export", Export)
async def send_file(tx: Transaction, job: Export) -> None:
    say, setup = Translator(tx.services.library.catalog(job.language)), from_text(job.text)
    name = "-".join(re.findall(r"\w+", in_language(setup.title, job.language)))[:40] or "setup"
    caption = lines(say("setups-file"), say("setups-file.secret") if setup.secret else "")
    content = await jobs.compute(lambda: to_yaml(setup))
    tx.mail(job.user, Document(f"{name}.yaml", content, caption), Lane.ANNOUNCEMENT, Rank.URGENT)
