"""Plays one plan of a pair through HTTP, and writes down all that its viewers receive."""

import contextlib
import json
import random
from collections.abc import Sequence
from dataclasses import dataclass
from unittest import mock

from bot.features.lobby import dealing
from bot.tools.botapi.errors import NotPossible
from phases import Lots, Window
from phases import commands as do
from roles.setups.format import from_text
from tests.own_setups import give_setup
from tests.secrets.meddling import Meddler
from tests.secrets.twins import DEAL_SEED, SEATS, dying
from tests.world import MONDAY_AT_NINE, World

STEP = 300
IN_PRIVATE = (
    "/me", "/act", "/status", "/desk", "/vote", "/dead hello", "/team hello", "/ask why",
    "/diary dear diary", "/rules", "plain words", "/for 2 act", "/start me_ID",
    "/posts", "/posts SEAT",
)  # fmt: skip
IN_GROUP = ("/me", "/act kill 2", "/desk", "/status", "/team hello", "/posts SEAT")
READINGS = ("/log", "/votes", "/record")
AT_NIGHT = ("/vote SEAT", "/abstain", "/speedup")
PRESSES = (
    "me:ID", "ballot:ID", "write:ID:team", "write:ID:dead", "write:ID:will", "desk:ID",
    "posts:ID:counts",
    "desk:ID:table", "desk:ID:preview", "desk:ID:inbox", "desk:ID:undo", "desk:ID:seat:SEAT",
    "desk:ID:replace:SEAT", "panel:ID:SEAT", "ask:ID:out:SEAT:0", "ask:ID:extend:600",
    "ask:ID:close", "ask:ID:replace:SEAT:0", "undo:ID:window:1", "pick:ID:1:SEAT:kill:SEAT:",
)  # fmt: skip


@dataclass
class Watch:
    """`side` is 0 or 1. All that is drawn from `common` is the same on both sides."""

    world: World
    ruleset: str
    plans: tuple
    side: int
    viewer: int = 1
    settings: str = ""
    host: bool = False
    slow: bool = False
    overrides: bool = False
    replies: bool = False
    suspects: Sequence[int] = ()
    """The seats that are probed; by default, those that are dying at the last dawn."""
    guesses: Sequence[str] = ()
    """More for the player to try, in private and in the group."""

    def __post_init__(self):
        self.plan, self.masked = self.plans[self.side], "masked=on" in self.settings
        one, other = (dying(plan.turns[-1].after) for plan in self.plans)
        self.suspects = self.suspects or sorted(one | other)
        self.dying_on_one_side = min(one ^ other, default=None)
        self.common, self.private = random.Random(self.viewer), random.Random(self.side)

    async def run(self, only=None):
        """With `only`, the player tries just those commands, at the last dawn."""
        self.only = only
        self.world.polls_while_sending = True
        await self._deal()
        for turn in self.plan.turns:
            await self._window(turn, is_last=turn is self.plan.turns[-1])
        return {"player": self._received(self.me), "bystander": self._received(self.bystander)}

    async def _deal(self):
        world, plan = self.world, self.plan
        is_secret = self.ruleset == "m202" or plan.setup
        table = "" if is_secret else "table=" + ",".join(sorted(plan.roles))
        lurking = "on" if plan.turns[0].before.options["lurking"] else "off"
        settings = f"{self.ruleset} lurking={lurking} {table} {self.settings}"
        game = self.game = await world.lobby(settings, SEATS, host_plays=self.host)
        if plan.setup:
            await give_setup(game, from_text(plan.setup))
        self.bystander = world.server.user("Bystander")
        self.standing_by = [world.server.user(name) for name in ("Yan", "Zoe")]
        for person in self.bystander, *self.standing_by:
            game.group.add(person)
            person.start()
        order = list(range(SEATS))
        order.insert(self.viewer - 1, order.pop(0))
        self.me, masked, side = game.people[0], self.masked, self.side
        if not (masked or self.ruleset == "m202"):
            self.me, order = game.people[self.viewer - 1], list(range(SEATS))
        if masked and side:
            places = [place for place in range(SEATS) if order[place]]
            moved = dict(zip(places, [order[at] for at in places[1:] + places[:1]], strict=True))
            order = [moved.get(place, 0) for place in range(SEATS)]

        class Rigged(Lots):
            def shuffled(self, things, purpose):
                if purpose == "seats":
                    return [things[place] for place in order]
                return plan.roles if purpose == "roles" else super().shuffled(things, purpose)

        world.services.new_seed = lambda: DEAL_SEED
        with mock.patch.object(dealing, "Lots", Rigged):
            game.director.say("/begin", game.group)
            await self.step()
            if await game.state() is None:
                review = game.board("lineup", game.director.chat)
                deal = next(one for one in review.buttons if ":deal" in one.data)
                game.director.press(review, data=deal.data)
                await self.step()
        await game.learn_the_deal()
        assert game.roles == plan.roles
        assert game.number(self.me) == self.viewer

    async def _window(self, turn, *, is_last):
        game, window = self.game, turn.before.window
        self._send(turn.others)
        self._gossip(turn.before)
        await self.step()
        if self.masked and turn is self.plan.turns[0] and not self.host:
            await self._substitute()
        if self.replies and turn is self.plan.turns[0]:
            await self._reply_to_team_mates(turn.before)
        if self.overrides:
            await Meddler(self).override_in_secret(turn.before)
        self._send(turn.own)
        await self._confirm(turn.instants)
        self._send(turn.ballots)
        await self.step()
        if self.overrides:
            await Meddler(self).undo_in_secret()
            if is_last:
                await Meddler(self).meddle_at_dawn()
        if self.only is None:
            for person in self.me, self.bystander:
                self._probe(person, window, thorough=is_last)
                # What a bystander types in private is in no game's lane, so in one batch it
                # would race with what the players say.
                await self.world.take_updates()
            if is_last:
                await self._give_themselves_away()
                for text in self.guesses:
                    self._try(self.me.say, text)
                    self._try(lambda text: self.me.say(text, game.group), text)
        elif is_last:
            for text in self.only:
                self._try(self.me.say, text)
        await self.step()
        if self.only is None and (is_last or turn is self.plan.turns[0]):
            await self._read_back(is_last=is_last)
        state = await game.state()
        if not is_last:
            await self._wait_until(state.clock.remind_at or 0)
            if self.slow:
                self._hold_up_letters()
            await self._wait_until(state.clock.deadline)
            if held_until := (await game.state()).clock.held_until:
                await self._wait_until(held_until)
            await self.step()
            self.world.server.faults.clear()
            state = await game.state()
        assert state.window is turn.after.window
        assert [seat.alive for seat in state.seats] == [seat.alive for seat in turn.after.seats]

    async def _wait_until(self, moment):
        await self.world.wait(max(0, moment - self.world.clock.now()))

    def _hold_up_letters(self):
        """Each person's next letter by a time of its own, so that a wait shows whom it is for."""
        for number, person in enumerate(dict.fromkeys([self.game.director, *self.game.seats]), 1):
            seconds = 10 + 5 * number
            self.world.server.faults.flood("sendMessage", chat=person.chat, retry_after=seconds)

    async def _confirm(self, instants):
        for command in instants:
            await self.step()
            self._send([command])
            await self.step()
            person = self.game.seats[command.seat - 1]
            asked = self.game.board("send", person.chat)
            person.press(asked, data=asked.buttons[0].data)
            await self.step()

    def _send(self, commands):
        for command in commands:
            sender = self.game.seats[command.seat - 1]
            match command:
                case do.GiveCard():
                    sender, typed = self.game.director, f"/card {command.seat} {command.colour}"
                case do.Send():
                    typed = " ".join(map(str, ["/act", command.move, *command.args]))
                case do.Cast():
                    typed = f"/vote {command.target}" if command.target else "/abstain"
                case do.Will():
                    typed = f"/will {command.text}"
            sender.say(typed)

    def _gossip(self, state):
        me = state.seat(self.viewer)
        for seat, person in zip(state.seats, self.game.seats, strict=True):
            is_mate = me.teams and seat.teams == me.teams
            # Once he is out, he hears the others who are out, and his team no more.
            is_known = seat is me or (is_mate if me.alive else not seat.seems_alive)
            if not is_known and (seat.teams or self.private.random() < 0.2):
                command = "team" if seat.teams else self.private.choice(["diary", "ask", "dead"])
                person.say(f"/{command} whisper {self.private.random()}")
        if self.masked:
            self.game.seats[state.turn % SEATS].say("/say I am innocent")

    async def _reply_to_team_mates(self, state):
        """Other teams sit at the table, where plain words are public, and answer their own."""
        own = state.seat(self.viewer).teams
        people = [self.game.seats[s.number - 1] for s in state.seats if s.teams not in ([], own)]
        letters = {
            person: letter
            for person in people
            for letter in person.chat.bot_messages
            if "whisper" in letter.text and any(":team" in one.data for one in letter.buttons)
        }
        assert letters
        for person in letters:
            person.say("/act")
        await self.step()
        for person in letters:
            person.press(person.chat.last, "Keep speaking")
        await self.step()
        for person, letter in letters.items():
            person.say(f"agreed {self.private.random()}", reply_to=letter)
        await self.step()

    async def _substitute(self):
        """The same seat changes hands on both sides, from and to different accounts."""
        game, newcomer = self.game, self.standing_by[self.side]
        number = self.viewer % SEATS + 1
        for person in self.standing_by:
            person.start(f"wait_{game.id}")
            await self.world.settle()
        self._press(game.director, f"ask:ID:replace:{number}:{newcomer.id}")
        await self.step()
        await self.world.press(game.director, game.board("ask", game.director.chat), "Yes")
        game.seats[number - 1] = newcomer
        assert (await game.match()).players[number - 1].account.id == newcomer.id

    def _probe(self, person, window, *, thorough):
        group = self.game.group
        at_night = AT_NIGHT * (window is not Window.DAY)
        probes = [
            *((person.say, text) for text in IN_PRIVATE + at_night),
            *((lambda text: person.say(text, group), text) for text in IN_GROUP + at_night),
            *((lambda data: self._press(person, data), data) for data in PRESSES),
        ]
        if not thorough or person is self.bystander:
            probes = self.common.sample(probes, 10 if thorough else 3)
        for send, words in probes:
            self._try(send, words)

    async def _read_back(self, *, is_last):
        """In a step of their own, since only a few of one person's requests may wait as jobs."""
        # The twins' secret ballots differ, and are public once they have closed.
        with_ballots = is_last != ("secret_ballots=on" in self.settings)
        for text in READINGS if with_ballots else READINGS[:1]:
            self.me.say(text)
            self.bystander.say(text, self.game.group)
        await self.step()
        for person in self.me, self.bystander:
            assert bool(person.chat.last.document) == with_ballots

    def _try(self, send, words):
        for number in self.suspects if "SEAT" in words else [0]:
            with contextlib.suppress(NotPossible):
                send(words.replace("ID", self.game.id).replace("SEAT", str(number)))

    async def _give_themselves_away(self):
        """The same accounts type in the group on both sides, dying or not, seated or not."""
        game = self.game
        people = [game.seats[number - 1] for number in self.suspects]
        texts = ["still here", "/vote 1", "/abstain", "/delay", "/act", "/leave"]
        if self.masked:
            people, texts = game.people[1:] + self.standing_by, ["hello", "/leave", "/join"]
        for person in people:
            for text in texts:
                with contextlib.suppress(NotPossible):
                    person.say(text, game.group)
        await self.step()
        for text in "/posts", "/posts SEAT":
            self._try(self.me.say, text)

    def _press(self, person, data):
        person.press(person.chat.last, data=data.replace("ID", self.game.id))

    async def step(self):
        """Ends on a round time, so that a delay in one step cannot hide in or shift the next."""
        await self.world.settle(patience=STEP)
        self.world.clock.skip(STEP - (self.world.clock.now() - MONDAY_AT_NINE) % STEP)

    def _received(self, person):
        """Each call that reaches his own chat or the group, and the answers to his presses."""
        server = self.world.server
        calls = [
            (chat, call.method, call.status, call.params, round(call.at - MONDAY_AT_NINE, 3))
            for chat in (person.id, self.game.group.id)
            for call in server.calls
            if call.chat_id == chat and not call.method.startswith("get")
        ]
        toasts = [
            (press.data, press.toast, press.alert, press.url)
            for press in server.world.presses.values()
            if press.user is person
        ]
        files = [one.document.content.decode() for one in person.chat.bot_messages if one.document]
        lines = [line for file in files for line in file.split("\n")]
        received = json.dumps(lines + calls + toasts, default=lambda file: file.name)
        return json.loads(received.replace(self.game.id, "GAME"))
