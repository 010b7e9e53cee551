"""Which private messages the editor takes: answers to its questions, and whole set-ups."""

import re

from bot.core import hooks
from bot.core.request import Request
from bot.core.setup_reading import setup_reader
from bot.features.setups import attention, feature, importing, questions
from bot.features.setups.buttons import AskButton
from bot.store.people import Editing
from phases import Refusal
from roles.setups.fields import KEY, PARAGRAPHS
from roles.setups.format import OPEN, Setup, keys_in

_KEY_OF_A_LINE = re.compile(r"^\W{0,8}(\w{1,12})\W?[:：]", re.MULTILINE)


@feature.on(hooks.TAKES_PRIVATE_TEXT)
async def take(request: Request) -> bool:
    update, person = request.update, await request.tx.person(request.user.id)
    editing = person.editing
    if await importing.is_later_part(request):
        raise Refusal("setup-was-cut")
    if question := attention.question_replied_to(request):
        await _take(request, question)
        return True
    rooms = await request.tx.rooms_of(person)
    is_in_a_game = any(room.is_playing(request.user.id) for room in rooms)
    # A reply belongs to what it answers, and the editor's own pages are headed by no game.
    is_reply = bool(update.reply or update.replies_elsewhere)
    if is_reply and any(not room.match.closed for room in rooms):
        person.editing = None
        return False
    if editing and _is_for_editor(request, editing, is_in_a_game=is_in_a_game):
        await _take(request, attention.question_in(editing.question))
        return True
    if update.document and importing.is_yaml(update.document.name):
        await _take(request, None)
        return True
    person.editing = None
    if not _looks_like_a_setup(request):
        return False
    if is_in_a_game:
        await importing.offer(request)
        return False
    await _take(request, None)
    return True


def _is_for_editor(request: Request, editing: Editing, *, is_in_a_game: bool) -> bool:
    if not is_in_a_game:
        return True
    is_awaited = editing.question or request.update.document or _looks_like_a_setup(request)
    return bool(is_awaited) and attention.is_surely_for_editor(request, editing)


async def _take(request: Request, question: AskButton | None) -> None:
    update = request.update
    if update.document:
        await importing.take_file(request, update.document)
    elif not update.is_text:
        raise Refusal("setup-text-only")
    # A description may well have lines such as "Title: ..." and "Roles: ...".
    elif question and (question.key in PARAGRAPHS or not _looks_like_a_setup(request)):
        await questions.take_answer(request, question, update.text)
    elif "\n" in update.text or _looks_like_a_setup(request):
        await importing.note_paste(request)
        await importing.take_text(request, update.text)
    else:
        raise Refusal("setup-unasked")


def _looks_like_a_setup(request: Request) -> bool:
    typed = _KEY_OF_A_LINE.findall(request.update.text)
    if len(typed) < 2:
        return False
    reader = setup_reader(request.tx.services.library, request.features)
    found = {reader.find(OPEN, KEY, keys_in(Setup), one) for one in typed}
    return "title" in found and not found.isdisjoint(("table", "roles", "base", "camps"))
