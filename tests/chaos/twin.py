"""What had to be sent: the same updates, once each, through a bot that meets no fault.

It has a Redis of its own, and no poller, router or outbox. From the other bot it takes only the
deal's seed, the time of each step, and the clock's own commands.
"""

import contextlib
import copy
from functools import partial

from telegram.error import NetworkError

from bot.core import dispatch, jobs, play
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.request import Request
from bot.core.transaction import Services, Transaction
from bot.features import load_features
from bot.features.endings import closing
from bot.features.moves import following
from bot.features.moves.sources import is_stale
from bot.runtime.config import Config
from bot.store.connection import connect
from bot.store.mail import Board, Document, Edit, Lane, Panels, Relayed, Screen, Source, TextMessage
from bot.store.store import Store
from bot.telegram import parser
from bot.telegram.uptime import _NOTED_EVERY
from bot.text.layout import lines
from bot.text.markup import to_html
from phases import Refusal
from phases.commands import Outage, Tick
from tests.chaos.evidence import BALLOT_LINES, BY_PLAYERS, Mailbag, content_of
from tests.world import StoppedClock


class _WatchedTransaction(Transaction):
    def __init__(self, services):
        super().__init__(services)
        self.posted = []

    def mail(self, chat, mail, lane, rank, **how):
        self.posted.append((chat, lane, copy.deepcopy(mail)))


class _NoTelegram:
    """Nobody is renamed or banned in a run, so a look-up that fails changes nothing."""

    async def do_api_request(self, *_, **__):
        raise NetworkError("the twin asks Telegram nothing")


class Twin:
    def __init__(self, services):
        self.owed = Mailbag()
        self._services = services
        self._sources = {}
        services.run = self._run

    async def copy(self, redis):
        for key in await redis.keys():
            if dumped := await redis.dump(key):
                await self._services.store.redis.restore(key, 0, dumped)

    async def replay(self, story):
        self._services.new_seed = lambda: story.end.seed
        outages = {e.at: e.command.since for e in story.record if isinstance(e.command, Outage)}
        for at, job in sorted(_steps(story), key=lambda step: step[0]):
            # What fell due while the bot was down came after it had told of that.
            await self._do_unrecorded(story, outages.get(at, at))
            self._services.clock.time = at
            try:
                await self._run(job)
            except Refusal as refusal:
                self.owed.refusals.append(f"{story.id}: without faults, refused: {refusal.reason}")
            await jobs.run_waiting(self._services)

    async def _do_unrecorded(self, story, until):
        """The record has no entry for a gathered post, nor for a reminder that finds nobody."""

        async def post_lines(tx):
            room = await tx.room(story.id)
            del room.match.timers[BALLOT_LINES]
            await room.features.timers[BALLOT_LINES](room)

        async def remind(tx):
            await play.play(await tx.room(story.id), Tick())

        while True:
            match, waiting = await self._services.store.match(story.id), []
            if (due := match.timers.get(BALLOT_LINES, until)) < until:
                waiting.append((due, post_lines))
            clock = match.game.clock if match.game and not match.game.over else None
            if clock and _is_time_to_remind(story, clock, until):
                waiting.append((clock.remind_at, remind))
            if not waiting:
                return
            self._services.clock.time, job = min(waiting, key=lambda step: step[0])
            await self._run(job)

    async def _run(self, job, *, once=""):
        tx = _WatchedTransaction(self._services)
        await job(tx)
        await tx.commit(once)
        await self._collect(tx.posted)

    async def _collect(self, posted):
        services, owed = self._services, self.owed
        for chat, lane, mail in posted:
            letters = owed.letters.setdefault(chat, [])
            match mail:
                case TextMessage(screen=Screen(source=Source(undrawn=True)) as screen):
                    letters.append(("panel", to_html(lines(screen.text, screen.source.news))))
                case TextMessage(screen=screen) | Relayed(message=TextMessage(screen=screen)):
                    buttons = [one.data or one.url for row in screen.rows for one in row]
                    letters.append(content_of(to_html(screen.text), buttons))
                case Document():
                    letters.append(("document", mail.name))
                case Edit():
                    owed.edits[chat, mail.message] = to_html(mail.screen.text)
                    sources = self._sources.setdefault((chat, mail.screen.match), {})
                    sources.pop(mail.message, None)
                    sources[mail.message] = mail.screen.source
                case Panels():
                    match = await services.store.match(mail.match)
                    view = ReadOnlyRoom(
                        match,
                        services.library,
                        services.features,
                        services.bot_name,
                        services.clock.now(),
                    )
                    # A panel that has gone stale is drawn again over its last edit, and so is
                    # the latest when the clock has moved on.
                    panels = [
                        (message, source)
                        for message, source in self._sources.get((chat, mail.match), {}).items()
                        if source and following.may_follow(view, source, chat)
                    ]
                    for message, source in panels:
                        is_behind = message == panels[-1][0] and following.is_behind(view, source)
                        if is_behind or is_stale(view, source):
                            owed.edits.pop((chat, message), None)
                case Board(final=None):
                    match = await services.store.match(mail.match)
                    view = ReadOnlyRoom(
                        match,
                        services.library,
                        services.features,
                        services.bot_name,
                        services.clock.now(),
                    )
                    if screen := view.features.draw(view, mail.name):
                        owed.boards[chat, to_html(screen.text).partition("\n")[0]] = mail.name
                    # A board is drawn as it is sent, so only its name and its place are owed.
                    if lane == Lane.ANNOUNCEMENT:
                        letters.append(("board", mail.name))


def _is_time_to_remind(story, clock, until):
    due = clock.remind_at
    if due is None or _is_recorded_reminder(story, due):
        return False
    # An outage counts from the bot's last note that it was up, which it may have outlived a little.
    is_outage = any(
        isinstance(e.command, Outage) and e.command.since == until for e in story.record
    )
    was_in_time = is_outage and due <= until + _NOTED_EVERY and int(clock.deadline) in story.warned
    return due <= until or was_in_time


def _is_recorded_reminder(story, due):
    tick = next((e for e in story.record if isinstance(e.command, Tick) and e.at >= due), None)
    return tick and any(event.kind.startswith("remind") for event in tick.events)


def _steps(story):
    async def hear(raw, tx):
        said = parser.read(raw, None, tx.now, reads_all=False)
        await dispatch.dispatch(Request(tx, _NoTelegram(), said))

    async def tick(command, tx):
        await play.play(await tx.room(story.id), command)

    async def close(tx):
        await closing.close(await tx.room(story.id))

    stored = story.stored_moves()
    for entry in story.record:
        if entry.command is None:
            yield entry.at, partial(hear, story.begin)
        elif not isinstance(entry.command, BY_PLAYERS):
            yield entry.at, partial(tick, entry.command)
        elif move := next(stored)[1]:
            yield entry.at, partial(hear, move.update)
    talk = {move.what: move for move in story.talk}
    for note in story.notes:
        if move := talk.get(note.text):
            yield note.at, partial(hear, move.update)
    yield story.record[-1].at + closing.OPEN_AFTER_END, close


@contextlib.asynccontextmanager
async def open_twin(folder, library, bot):
    async with connect(Config(data_dir=folder / "twin")) as redis:
        await redis.config_set("appendonly", "no")
        clock = StoppedClock(folder / "twin-clock")
        yield Twin(Services(Store(redis), library, load_features(), clock, bot.id, bot.username))
