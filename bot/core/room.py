"""A match within a transaction: where its posts, private messages and records go."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from bot.core.read_only_room import ReadOnlyRoom
from bot.store import keys
from bot.store.mail import Board, Lane, Rank, Screen, TextMessage
from bot.store.matches import Match
from bot.store.record import Entry, Note, Snapshot
from phases.clock import deadlines, timetable

if TYPE_CHECKING:
    from bot.core.transaction import Transaction


class Room(ReadOnlyRoom):
    def __init__(self, tx: Transaction, match: Match) -> None:
        super().__init__(
            match, tx.services.library, tx.services.features, tx.services.bot_name, tx.now
        )
        self.tx = tx
        self.not_before = 0.0
        """Keeps the sweep away for a moment, without changing the game."""
        self.new_entries: list[Entry] = []
        self.gathered: list[str] = []
        """What a solo game has had to say in this transaction, which goes out as one message."""
        self._scheduled = self._due()

    @property
    def live(self) -> bool:
        return timetable.is_live(self.match.settings.pace)

    async def is_shut_out(self) -> bool:
        return await self.tx.services.store.exists(keys.shut_out(self.match.chat))

    async def successor(self) -> Room | None:
        """Another game that is open or under way where this one was played."""
        match = self.match
        for other in await self.tx.rooms_in(match.chat):
            is_here = other is not self and other.match.topic == match.topic
            if is_here and (other.running or other.in_lobby):
                return other
        return None

    # Speaking

    def post(self, screen: Screen | str, *, timed: bool = False, silent: bool = False) -> None:
        if self.is_solo:
            self.gathered.append(_screen(screen).text)
            return
        message = TextMessage(_screen(screen), self.match.topic, silent=silent or self._asleep())
        if timed:
            self._wait_for(message, self.match.chat)
        self.tx.send(self.match.chat, message, Lane.ANNOUNCEMENT, self.rank(Rank.GROUP))

    def write(self, user: int, screen: Screen | str, *, silent: bool = False) -> None:
        self._write(user, TextMessage(_screen(screen), silent=silent or self._asleep()))

    def write_seat(
        self,
        seat: int,
        screen: Screen | str,
        *,
        timed: bool = False,
        calls: bool = False,
        silent: bool = False,
    ) -> None:
        """A seat's secrets cannot be forwarded. It `calls` him to a move in the open window."""
        user = self.player(seat).account.id
        message = TextMessage(_screen(screen), silent=silent or self._asleep(), protected=True)
        if timed and user and self.player(seat).backlogged_until <= self.now:
            self._wait_for(message, user)
        elif calls:
            message.calls_to = self.match.id, self.game.turn
        self._write(user, message)

    def write_timed(self, user: int, text: str, *, fleeting: bool) -> None:
        """A silent message for which the open window waits."""
        message = TextMessage(Screen(text), silent=True, fleeting=fleeting)
        self._wait_for(message, user)
        self._write(user, message)

    def tell_directors(self, screen: Screen | str, *, secret: bool, silent: bool = False) -> None:
        """A host is told only what is no secret."""
        for user in self.seeing_directors if secret else [d.id for d in self.match.directors]:
            self.write(user, screen, silent=silent)

    def headed(self, screen: Screen | str) -> Screen:
        screen = _screen(screen)
        return Screen(f"{self.heading()}\n{screen.text}", screen.rows, self.match.id, screen.source)

    def put_up(self, board: str, *, final: Screen | None = None, remove: bool = False) -> None:
        """A board in its place among the announcements."""
        lane = Lane.COSMETIC if final else Lane.ANNOUNCEMENT
        self._board(Board(self.match.id, board, final, remove), lane)

    def redraw(self, board: str, *, awaited: bool = False) -> None:
        self._board(Board(self.match.id, board), Lane.REPLY if awaited else Lane.COSMETIC)

    def rank(self, usual: Rank) -> Rank:
        return Rank.URGENT if self.live else usual

    # Keeping

    def record(self, entry: Entry) -> None:
        self.tx.write.append(keys.record(self.match.id), entry)
        self.match.entries += 1
        self.new_entries.append(entry)

    async def entries(self) -> list[Entry]:
        """The whole record, with what this transaction has added."""
        stored = await self.tx.services.store.record(self.match.id)
        return stored[: self.match.entries - len(self.new_entries)] + self.new_entries

    def snapshot(self, kind: Literal["window", "override"]) -> None:
        snapshot = Snapshot(self.match.entries, self.now, kind, self.game)
        self.tx.write.append(keys.snapshots(self.match.id), snapshot)

    def keep(self, note: Note) -> int:
        """Gives the note's place."""
        self.tx.write.append(keys.notes(self.match.id), note)
        self.match.notes += 1
        return self.match.notes - 1

    def schedule(self) -> None:
        due = self._due()
        if due is not None and (due != self._scheduled or self.not_before):
            self.tx.write.schedule(self.match.id, max(due, self.not_before))
        elif due is None and (self._scheduled is not None or self.not_before):
            self.tx.write.unschedule(self.match.id)

    def _due(self) -> float | None:
        game = self.match.game
        times = [*self.match.timers.values(), deadlines.next_due(game) if game else None]
        return min((time for time in times if time is not None), default=None)

    def _wait_for(self, message: TextMessage, chat: int) -> None:
        """The open window does not close before this message has gone out (C9)."""
        message.panel = self.match.id, self.game.turn
        self.tx.write.expect_panel(message.panel, chat)

    def _write(self, user: int, message: TextMessage) -> None:
        if user and self.is_solo:
            self.gathered.append(message.screen.text)
        elif user:
            message.screen = self.headed(message.screen)
            self.tx.send(user, message, Lane.ANNOUNCEMENT, self.rank(Rank.PRIVATE))

    def _board(self, board: Board, lane: Lane) -> None:
        if self.is_solo:
            return
        rank = Rank.COSMETIC if lane is Lane.COSMETIC else Rank.GROUP
        merge = f"board:{board.match}:{board.name}"
        self.tx.mail(self.match.chat, board, lane, self.rank(rank), merge=merge)

    def _asleep(self) -> bool:
        return timetable.is_sleeping(self.match.settings.pace, self.now)


def _screen(screen: Screen | str) -> Screen:
    return Screen(screen) if isinstance(screen, str) else screen
