"""The messages in a private chat that show a seat's moves, oldest first.

Only the delivery that holds the chat reads or writes its list, so it needs no guard.
"""

from functools import partial
from typing import Self

import msgspec

from bot.core import chat_hooks
from bot.core.declarations import Delivery
from bot.core.read_only_room import ReadOnlyRoom
from bot.features.moves import feature, following, panel
from bot.features.moves.sources import is_stale
from bot.store import keys
from bot.store.mail import Lane, Panels, Rank, Screen, Source
from bot.store.store import Store
from bot.store.transient import retry_transient
from bot.store.write import Write
from bot.text import markup
from bot.text.layout import lines

# More edits than this for one change would delay the person's own messages.
_KEPT_CURRENT = 3
_MOST_REMEMBERED = 60


class OpenPanels:
    def __init__(self, match_id: str, user: int, sources: dict[int, Source]) -> None:
        self._match_id = match_id
        self._user = user
        self._sources = sources

    @classmethod
    async def load(cls, store: Store, match_id: str, user: int) -> Self:
        stored = await store.field(keys.boards(match_id), _field(user))
        return cls(match_id, user, msgspec.json.decode(stored or b"{}", type=dict[int, Source]))

    def __bool__(self) -> bool:
        return bool(self._sources)

    def save(self, write: Write) -> None:
        key, field = keys.boards(self._match_id), _field(self._user)
        if latest := dict(list(self._sources.items())[-_MOST_REMEMBERED:]):
            write.put_field(key, field, msgspec.json.encode(latest))
        else:
            write.delete_field(key, field)

    def opened(self, message: int, source: Source | None) -> None:
        """The message is new, or has been turned to another page, and so counts as the latest."""
        self._sources.pop(message, None)
        if source:
            self._sources[message] = source

    def redrawn(self, message: int, source: Source | None) -> None:
        if source:
            self._sources[message] = source
        else:
            del self._sources[message]

    def stale(self, room: ReadOnlyRoom) -> list[int]:
        """The latest first. Those that will never be drawn again are forgotten."""
        self._sources = {
            message: source
            for message, source in self._sources.items()
            if following.may_follow(room, source, self._user)
        }
        latest = next(reversed(self._sources), None)
        return [
            message
            for message, source in reversed(self._sources.items())
            if is_stale(room, source) or (message == latest and following.is_behind(room, source))
        ]

    def draw(self, room: ReadOnlyRoom, message: int) -> Screen:
        source = self._sources[message]
        if message in list(self._sources)[-_KEPT_CURRENT:]:
            screen = following.draw(room, source, self._user)
        else:
            screen = following.retired(room, source)
        # Of a long message, the message with the buttons is the last page.
        *_, screen.text = markup.pages(f"{room.heading()}\n{screen.text}")
        return screen


@feature.on(chat_hooks.DRAW_SCREEN)
async def draw_panel(delivery: Delivery, screen: Screen) -> None:
    """Whoever has left the seat since, or has seen the game end, is told only the news."""
    source, room = screen.source, await delivery.room(screen.match)
    assert source
    if room and room.running and room.number_of(delivery.claim.chat) == source.seat:
        drawn = panel.panel(room, source.seat, news=source.news)
    else:
        drawn = Screen(source.news)
    screen.text = lines(screen.text, drawn.text) if drawn.text else ""
    screen.rows, screen.source = drawn.rows, drawn.source


@feature.on(chat_hooks.ON_SCREEN_SHOWN)
async def remember(delivery: Delivery, message: int, screen: Screen) -> None:
    # The message has gone out, and failing here would send it again.
    panels = await retry_transient(
        partial(OpenPanels.load, delivery.services.store, screen.match, delivery.claim.chat)
    )
    panels.opened(message, screen.source)
    panels.save(delivery.write)


@feature.mail(Panels)
async def refresh(delivery: Delivery, mail: Panels) -> None:
    user = delivery.claim.chat
    panels = await OpenPanels.load(delivery.services.store, mail.match, user)
    room = await delivery.room(mail.match) if panels else None
    if room is None:
        return
    if stale := panels.stale(room):
        message, screen = stale[0], panels.draw(room, stale[0])
        is_up = await delivery.edit(message, screen)
        panels.redrawn(message, screen.source if is_up else None)
        if stale[1:]:
            # One call to a claim, so that the limits hold.
            merge = f"panels:{mail.match}:{message}"
            delivery.write.post(user, mail, Lane.COSMETIC, Rank.COSMETIC, merge=merge)
    panels.save(delivery.write)


def _field(user: int) -> str:
    return f"panels:{user}"
