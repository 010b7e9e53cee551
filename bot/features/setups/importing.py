"""Adding a set-up from a file or a pasted text. Downloading and reading it are a job."""

import asyncio
from functools import partial

from msgspec import Struct
from telegram.error import TelegramError

from bot.core import hooks, jobs, saved_setups
from bot.core.access import Where
from bot.core.request import Request
from bot.core.setup_reading import setup_reader
from bot.core.transaction import Transaction
from bot.core.updates import SentFile
from bot.features.setups import feature
from bot.features.setups.attention import attend
from bot.features.setups.buttons import AddButton, button
from bot.features.setups.draft import Draft, new_draft, require_space
from bot.features.setups.overview import overview
from bot.script.decoding import decode
from bot.script.error_messages import cause_of
from bot.store.mail import Lane, Rank, Screen, TextMessage
from bot.text import markup
from bot.text.layout import lines, paragraphs
from bot.text.setup_reader import SetupReader
from bot.text.setup_words import in_language
from bot.text.translator import Translator
from phases import Refusal
from roles.documents.errors import DocumentError, DocumentErrors
from roles.setups import limits
from roles.setups.format import Setup, to_text

# No character takes more than four bytes.
MOST_BYTES = 4 * limits.CHARACTERS
_DOWNLOAD_SECONDS = 10
# Telegram's apps cut a long message in two, at a break in the second half of its 4096 characters.
_MAY_BE_CUT = 2048
_NEXT_PART_SECONDS = 3


class Import(Struct):
    user: int
    language: str
    text: str = ""
    file: str = ""


def is_yaml(name: str) -> bool:
    return name.lower().removesuffix(".txt").endswith((".yaml", ".yml"))


async def take_file(request: Request, sent: SentFile) -> None:
    if not (is_yaml(sent.name) or sent.name.lower().endswith((".txt", ".json"))):
        raise Refusal("setup-not-yaml", typed=sent.name)
    _require_small(sent.size)
    await _submit(request, Import(request.user.id, request.language, file=sent.id))


async def take_text(request: Request, text: str) -> None:
    await _submit(request, Import(request.user.id, request.language, text))


async def is_later_part(request: Request) -> bool:
    """The parts cannot be joined, since Telegram drops the indentation at the cut."""
    listed = await saved_setups.setup_list(request.tx, request.user.id)
    return request.update.is_text and (
        0 <= request.update.sent - listed.long_paste_at <= _NEXT_PART_SECONDS
    )


async def note_paste(request: Request) -> None:
    if markup.units(request.update.text) > _MAY_BE_CUT:
        listed = await saved_setups.setup_list(request.tx, request.user.id)
        listed.long_paste_at = request.update.sent


async def offer(request: Request) -> None:
    """A player's text looks like a set-up. It goes neither here nor to his game until he says."""
    await hooks.ON_TEXT_ELSEWHERE(request)
    await note_paste(request)
    message = request.update.message
    listed = await saved_setups.setup_list(request.tx, request.user.id)
    listed.offered = {message: request.update.text}
    add = button(request.say("setups-offer.add"), AddButton(message))
    request.reply(Screen(request.say("setups-offer"), [[add]]))


@feature.general_button(AddButton, Where.PRIVATE)
async def add_offered(request: Request, pressed: AddButton) -> None:
    offered = (await saved_setups.setup_list(request.tx, request.user.id)).offered
    if pressed.message not in offered:
        raise Refusal("stale")
    await take_text(request, offered.pop(pressed.message))


async def _submit(request: Request, job: Import) -> None:
    await attend(request)
    await require_space(request.tx, job.user)
    await jobs.submit(request.tx, job.user, job, asker=(job.user, job.language))


@feature.job("setup-import", Import)
async def run_import(tx: Transaction, job: Import) -> None:
    library = tx.services.library
    say, reader = (
        Translator(library.catalog(job.language)),
        setup_reader(library, tx.services.features),
    )
    content = await _download(tx, job.file) if job.file else job.text
    try:
        setup = await jobs.compute(partial(_read, reader, content))
    except DocumentErrors as found:
        causes = [(error.line, cause_of(library, job.language, error)) for error in found.errors]
        screen = Screen(_mistakes(say, causes))
    else:
        screen = await _keep(tx, job, setup)
    # The first part may be sound by itself, and the rest come too late to be known for it.
    if markup.units(job.text) > _MAY_BE_CUT:
        screen = Screen(paragraphs(screen.text, say("setups-mistakes.cut")), screen.rows)
    tx.send(job.user, TextMessage(screen, is_answer=True), Lane.ANNOUNCEMENT, Rank.URGENT)


async def _download(tx: Transaction, file_id: str) -> bytes:
    assert tx.services.bot
    try:
        async with asyncio.timeout(_DOWNLOAD_SECONDS):
            file = await tx.services.bot.get_file(file_id)
            # A message need not give its file's size.
            _require_small(file.file_size or 0)
            content = bytes(await file.download_as_bytearray())
    except (TelegramError, TimeoutError):
        raise Refusal("setup-download") from None
    _require_small(len(content))
    return content


def _require_small(size: int) -> None:
    if size > MOST_BYTES:
        raise Refusal("setup-file-too-big", most=MOST_BYTES // 1000)


def _read(reader: SetupReader, content: str | bytes) -> Setup:
    try:
        return reader.read(content if isinstance(content, str) else decode(content))
    except DocumentError as error:
        raise DocumentErrors([error]) from None


def _mistakes(say: Translator, causes: list[tuple[int, str]]) -> str:
    located = [
        say("setups-mistakes.line", line=line, cause=markup.clean(cause)) if line else cause
        for line, cause in causes
    ]
    return paragraphs(say("setups-mistakes"), lines(located))


async def _keep(tx: Transaction, job: Import, setup: Setup) -> Screen:
    """One that has the title of another is taken for a new version. Both are kept."""
    title = in_language(setup.title, job.language)
    entry = await saved_setups.setup_titled(tx, job.user, title)
    former = await saved_setups.own_setup(tx, job.user, entry.id) if entry else None
    if former and former.text == to_text(setup):
        draft, news = Draft(tx, former, job.language), "setups-added.already"
    else:
        draft = await new_draft(tx, job.user, job.language, setup, former.readers if former else ())
        news = "setups-added.again" if former else "setups-added"
    screen = overview(draft)
    return Screen(paragraphs(draft.say(news), screen.text), screen.rows)
