"""The button under a game's summary that gives the game as a script."""

from hashlib import blake2b

import msgspec

from bot.core import jobs
from bot.core.access import Where
from bot.core.record import standing_entries
from bot.core.request import Request
from bot.core.room import Room
from bot.core.transaction import Transaction
from bot.features.chronicle import barred, feature, loading
from bot.features.chronicle.summary import ScriptButton
from bot.script.lexicon import Lexicon
from bot.script.writing import write_script
from bot.store import keys
from bot.store.mail import Document, Lane, Rank
from bot.text import markup
from phases import Refusal

_KEPT_SECONDS = 24 * 3600


class _ScriptJob(msgspec.Struct):
    match: str
    chat: int


@feature.button(ScriptButton, Where.GROUP)
async def ask_for_script(request: Request, room: Room, button: ScriptButton) -> None:
    """In private where that is possible, so that many presses do not fill the group."""
    match, chat = room.match, request.update.place.chat
    if match.chat not in (chat, (await request.tx.group(chat)).moved_to):
        raise Refusal("stale")
    if not room.view().over:
        raise Refusal("script-after-the-game")
    if (await request.tx.person(request.user.id)).reachable:
        chat = request.user.id
        request.answer(room.say("chronicle-script-sent"))
    job = _ScriptJob(match.id, chat)
    await jobs.submit(request.tx, request.user.id, job, asker=(chat, room.say.language))


@feature.job("script", _ScriptJob)
async def _send_script(tx: Transaction, job: _ScriptJob) -> None:
    room = await tx.room(job.match)
    if room is None or room.running:  # An undo may have brought it back while the job waited.
        return
    name = f"bansha-{job.match}.yaml"
    document = Document(name, await _script(room), room.say("chronicle-caption-script", file=name))
    document.topic = room.match.topic if job.chat < 0 else None
    tx.mail(job.chat, document, Lane.REPLY, Rank.PRIVATE, merge=f"script:{job.match}")


async def _script(room: Room) -> str:
    """Written once for all who ask, until someone whose words it holds is banned."""
    match, tx = room.match, room.tx
    record = await loading.whole_record(tx, room)
    words = await barred.barred_words(room, record)
    left_out = blake2b(msgspec.json.encode(sorted(words)), digest_size=8).hexdigest()
    key = keys.script(match.id, match.entries, left_out)
    if kept := await tx.services.store.raw(key):
        return kept.decode()
    if (dealt := record.dealt) is None:
        raise Refusal("unreadable")
    text = await jobs.compute(
        lambda: write_script(
            Lexicon(room.library, room.book),
            dealt,
            standing_entries(barred.without(words, record).entries).values(),
            [player.account.name for player in match.players],
            f"{markup.name(match.title)} #{match.id}",
        )
    )
    tx.write.put(key, text.encode(), keep_seconds=_KEPT_SECONDS)
    return text
