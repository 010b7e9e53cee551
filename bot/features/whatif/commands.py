"""`/whatif`: a rule question by buttons, by typed lines or as a whole script.

Of a real game it reads the settings, and nothing else. Answering takes time, so it is a job, and
a question that is refused there leaves the draft as it was.
"""

import msgspec

from bot.core import jobs, saved_setups
from bot.core.access import Where, involved
from bot.core.declarations import Menu
from bot.core.request import Request
from bot.core.transaction import Transaction
from bot.features.whatif import feature, rules, typed
from bot.features.whatif.answering import Answerer, Question
from bot.features.whatif.buttons import WhatIfButton
from bot.features.whatif.draft import Draft
from bot.store import keys
from bot.store.mail import Edit, Lane, Rank, TextMessage
from bot.text import markup
from phases import Refusal


@feature.general_command("whatif", Where.PRIVATE, menu=Menu.PRIVATE)
async def whatif(request: Request) -> None:
    await _submit(request, text=request.text)


async def ask_about(request: Request, setup: str) -> None:
    """Begin a question on a set-up's canonical text. The caller knows that he may read it."""
    await _submit(request, setup=setup)


@feature.general_button(WhatIfButton, Where.PRIVATE)
async def press(request: Request, button: WhatIfButton) -> None:
    if button.revision != (await _draft(request.tx, request.user.id)).revision:
        raise Refusal("stale")
    await _submit(request, button=button, message=request.update.message)


async def _submit(request: Request, **asked: object) -> None:
    tx, user = request.tx, request.user.id
    person = await tx.person(user)
    rooms = [one for one in await tx.rooms_of(person) if involved(one, user)]
    rooms.sort(key=lambda one: (one.running, one.in_lobby, one.match.created), reverse=True)
    if rooms and not person.language:
        request.language = rooms[0].match.settings.language
    known = [room.match for room in rooms if rules.may_ask_about(room, user)]
    question = Question(
        user,
        request.language,
        games=[match.settings for match in known],
        game_opened=known[0].created if known else 0,
        in_a_secret_game=bool(rooms) and not rules.may_ask_about(rooms[0], user),
    )
    question = msgspec.structs.replace(question, **asked)
    await jobs.submit(tx, user, question, asker=(user, question.language))


@feature.job("whatif", Question)
async def _answer(tx: Transaction, question: Question) -> None:
    user, button, draft = question.user, question.button, await _draft(tx, question.user)
    if button and button.revision != draft.revision:
        return  # A second tap, made before the first was answered.
    answerer = Answerer(tx.services.library, question, draft, tx.now)
    answerer.own_setups = await saved_setups.playable_setups(tx, user)
    if button and button.action == "own":
        question.setup = (await saved_setups.playable_setup(tx, user, button.value or "")).text
    for name, _ in typed.headings(question.text):
        if entry := await saved_setups.setup_titled(tx, user, name):
            saved = await saved_setups.playable_setup(tx, user, entry.id)
            answerer.titled[name] = saved.text
    screen = await jobs.compute(answerer.answer)
    if button and len(list(markup.pages(screen.text))) == 1:
        edit = Edit(question.message, screen)
        tx.mail(user, edit, Lane.ANNOUNCEMENT, Rank.URGENT, merge=f"edit:{edit.message}")
    else:
        tx.send(user, TextMessage(screen, is_answer=True), Lane.ANNOUNCEMENT, Rank.URGENT)


async def _draft(tx: Transaction, user: int) -> Draft:
    return await tx.repairable(keys.whatif(user), Draft)
