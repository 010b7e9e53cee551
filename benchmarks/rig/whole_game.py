"""One game from `/newgame` to its end, by buttons, with the bot here on a stopped clock."""

from dataclasses import dataclass, field
from random import Random

from benchmarks.rig import players
from benchmarks.rig.report import require
from benchmarks.rig.seeding import SEATS, StoppedClock
from bot.app.application import Application
from bot.core import jobs
from bot.core.read_only_room import ReadOnlyRoom
from bot.tools.botapi import BotApiServer, Chat, Message, Person
from phases import Window
from phases.clock import deadlines

_MOST_STEPS = 500
_MOST_TAPS = 4
_CANDIDATES = 4


@dataclass
class Played:
    seconds: float = 0
    """From the deal to the last ruling."""
    phases: set[tuple[int, bool]] = field(default_factory=set)
    panels_owed: dict[int, int] = field(default_factory=dict)
    """For each night, the living."""

    @property
    def floor(self) -> int:
        return len(self.phases) + sum(self.panels_owed.values())


class WholeGame:
    def __init__(
        self, server: BotApiServer, app: Application, time: StoppedClock, seed: int
    ) -> None:
        self._app, self._time, self._lots = app, time, Random(seed)
        app.services.new_seed = lambda: self._lots.getrandbits(63)
        self._director, *people = (server.user(f"Player {n}") for n in range(SEATS + 1))
        self._people = {person.id: person for person in people}
        self._group = server.group("The Club", self._director, people, bot="admin")

    async def play(self, typed: str) -> Played:
        await self._begin(typed)
        played, began = Played(), self._time.now()
        for _ in range(_MOST_STEPS):
            view = await self._view()
            game, due = view.game, deadlines.next_due(view.game)
            if due is None:
                break
            played.phases.add((game.day, view.scene.at_night))
            if game.window is Window.NIGHT:
                played.panels_owed.setdefault(game.day, len(view.scene.living))
            if view.scene.at_night:
                await self._move(view)
            else:
                await self._stand_for_election(view)
                await self._vote(await self._view(), due)
            await self._wait_until(deadlines.next_due((await self._view()).game) or 0)
        require((await self._view()).game.over, "a game never ended")
        played.seconds = self._time.now() - began
        # What is sent when the game closes for good belongs to it too.
        await self._wait_until((await self._view()).match.timers.get("close", 0))
        await self._wait_until(self._time.now() + 120)
        return played

    async def _begin(self, typed: str) -> None:
        for person in self._director, *self._people.values():
            person.start()
        self._director.say(f"/newgame {typed}", self._group)
        await self._wait_until(self._time.now() + 5)
        lobby, (join, *_) = _latest(self._group, "join")
        self._id = join.split(":")[1]
        for person in self._people.values():
            person.press(lobby, data=join)
            await self._wait_until(self._time.now() + 10)
        # A secret line-up is first shown to the director.
        for _ in range(2):
            if (await self._view()).in_lobby:
                self._director.say("/begin", self._group)
                await self._wait_until(self._time.now() + 5)
        require((await self._view()).running, "a game did not begin")

    async def _stand_for_election(self, view: ReadOnlyRoom) -> None:
        if view.scene.phase.name != "election":
            return
        data = f"vote:{self._id}:move:{view.game.turn}:{view.book.code('run')}"
        for seat in self._lots.sample(view.scene.living, _CANDIDATES):
            self._person(view, seat.number).press(_latest(self._group, "vote")[0], data=data)
            await self._wait_until(self._time.now() + 3)
        require((await self._view()).view().vote.candidates, "nobody stood for election")

    async def _vote(self, view: ReadOnlyRoom, until: float) -> None:
        """Spread over the day, so that as few edits of the board merge as in a real one."""
        votes = list(players.votes(view.scene, self._lots))
        gap = (until - self._time.now()) / (len(votes) + 1)
        for vote in votes:
            await self._wait_until(self._time.now() + gap)
            data = f"vote:{self._id}:for:{view.game.turn}:{vote.target or 0}"
            self._person(view, vote.seat).press(_latest(self._group, "vote")[0], data=data)
            await self._wait_until(0)

    async def _move(self, view: ReadOnlyRoom) -> None:
        turn = view.game.turn
        for _ in range(_MOST_TAPS):
            pressed = set()
            for seat in view.scene.living if view.running and view.game.turn == turn else ():
                due = [offer.move for offer in players.moves_due(view.scene, seat)]
                person = self._person(view, seat.number)
                if not due or (due[0].shared and due[0].team in pressed) or not person.chat.last:
                    continue
                panel, buttons = _latest(person.chat, "pick", "send")
                names = {move.name for move in due}
                if fitting := [data for data in buttons if names & set(data.split(":"))]:
                    person.press(panel, data=self._lots.choice(fitting))
                    pressed.add(due[0].team)
            if not pressed:
                return
            await self._wait_until(self._time.now() + 3)
            view = await self._view()

    async def _wait_until(self, moment: float) -> None:
        """The bot does all that it can, now and on the way there."""
        app = self._app
        await self._catch_up()
        for _ in range(_MOST_STEPS):
            next_at = await app.sender.dispatch()
            if await app.sender.landed():
                continue
            if self._time.now() >= moment:
                return
            self._time.time = max(self._time.now(), min(moment, next_at or moment))
            await self._catch_up()
        require(False, "the outbox never emptied")

    async def _catch_up(self) -> None:
        while await self._app.poller.poll(0):
            pass
        await self._app.router.toasted()
        await self._app.sweep()
        await jobs.run_waiting(self._app.services)

    async def _view(self) -> ReadOnlyRoom:
        services = self._app.services
        match = await services.store.match(self._id)
        assert match
        return ReadOnlyRoom(
            match, services.library, services.features, services.bot_name, self._time.now()
        )

    def _person(self, view: ReadOnlyRoom, seat: int) -> Person:
        return self._people[view.match.players[seat - 1].account.id]


def _latest(chat: Chat, *verbs: str) -> tuple[Message, list[str]]:
    """The latest message with buttons of these verbs, and their data."""
    for message in reversed(chat.bot_messages):
        data = [button.data or "" for button in message.buttons]
        if found := [one for one in data if one.partition(":")[0] in verbs]:
            return message, found
    return chat.bot_messages[-1], []
