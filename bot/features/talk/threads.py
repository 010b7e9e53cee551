"""A chat's message is a different one in each reader's private chat. Replies are matched here."""

from functools import partial

from bot.core.declarations import Delivery
from bot.core.room import Room
from bot.core.transaction import Services, Transaction
from bot.features.talk import albums, destinations, feature, relay, threads_key
from bot.features.talk.drafts import Draft
from bot.store.mail import Lane, Rank, Relayed, Screen, TextMessage
from bot.store.people import Destination
from bot.store.transient import retry_transient
from bot.store.write import Write
from phases.clock import timetable


async def pass_on(
    room: Room, writer: int, readers: list[int], line: int, screen: Screen, draft: Draft
) -> None:
    """`writer` and `readers` are accounts, and `line` is the message's place among the notes."""
    tx, match = room.tx, room.match
    own = _Thread(tx.services, match.id, writer)
    answers = await own.line_of(draft.replies_to) if draft.replies_to else None
    if draft.message:
        own.note(tx.write, line, draft.message)
    is_quiet = draft.continues or timetable.is_sleeping(match.settings.pace, room.now)
    message = TextMessage(room.headed(screen), silent=is_quiet, protected=True)
    if draft.album:
        await albums.begin(room, readers, line, screen, draft)
    media = None if draft.album else draft.attachment
    for reader in readers:
        for nth, part in enumerate(relay.with_media(room, message, media)):
            copy = Relayed(part, line, None if nth else answers)
            tx.mail(reader, copy, Lane.ANNOUNCEMENT, room.rank(Rank.PRIVATE))


@feature.mail(Relayed)
async def deliver(delivery: Delivery, mail: Relayed) -> None:
    """A reader who never got the answered line sees no reply, and nothing of that line."""
    thread = _Thread(delivery.services, mail.message.screen.match, delivery.claim.chat)
    if mail.answers is not None:
        mail.message.reply_to = await thread.message_of(mail.answers)
    if not await delivery.post(mail.message):
        return
    # A reply to the line is shown against its first message.
    for sent in reversed(delivery.sent_ids):
        thread.note(delivery.write, mail.line, sent)
    if mail.replies_go_to:
        marking = partial(_mark_photos, delivery, mail.replies_go_to)
        await retry_transient(lambda: delivery.services.run(marking))


async def _mark_photos(delivery: Delivery, to: Destination, tx: Transaction) -> None:
    person = await tx.person(delivery.claim.chat)
    for sent in delivery.sent_ids:
        destinations.mark(person, sent, to)


class _Thread:
    """One person's messages in one game."""

    def __init__(self, services: Services, match_id: str, user: int) -> None:
        self._store, self._key = services.store, threads_key(match_id)
        # Message ids begin anew if the games move to another bot.
        self._chat = f"{services.bot_id}:{user}"

    def note(self, write: Write, line: int, message: int) -> None:
        write.put_field(self._key, f"{self._chat}:line:{line}", message)
        write.put_field(self._key, f"{self._chat}:message:{message}", line)

    async def message_of(self, line: int) -> int | None:
        return await self._number(f"{self._chat}:line:{line}")

    async def line_of(self, message: int) -> int | None:
        return await self._number(f"{self._chat}:message:{message}")

    async def _number(self, field: str) -> int | None:
        stored = await self._store.field(self._key, field)
        return int(stored) if stored and stored.isdigit() else None
