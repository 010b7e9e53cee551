"""Seeded nonsense, typed and pressed by everyone in every phase, is refused and breaks nothing.

BANSHA_FUZZ_SEEDS=N runs N games of each kind, and BANSHA_FUZZ_INPUTS=N sends N inputs a phase.
"""

import contextlib
import os
import random

import pytest

from bot.features import load_features
from bot.store import keys
from bot.tools.botapi.errors import NotPossible

SEEDS = range(int(os.environ.get("BANSHA_FUZZ_SEEDS", "1")))
INPUTS = int(os.environ.get("BANSHA_FUZZ_INPUTS", "40"))
BATCH = 20
ODD = [
    "", "0", "1", "2", "3", "7", "-1", "31", "99", "100", "１", "²", "٣", "3号", "#2", "1.5", "1e9",
    "9" * 15, "9" * 400, "nan", "inf", ",", "1,2", "1,1,1,1,1,1", ":", "=", "_", "@", "{ $x }",
    "<b>", "\x01", "\u202e", "\u200b", "\n", "🐺" * 40, "../..", "25:61", "21:30", "2-30 10:00",
    "45m", "off", "on", "by", "anyone", "act", "post", "will", "write", "public", "private", "new",
    "honorary", "blue", "red", "stage1", "delay", "window", "override", "seat", "role", "camp",
    "uses", "mark", "card", "uncard", "out", "back", "spare", "extend", "deadline", "vote", "diary",
    "award", "replace", "dismiss", "table=", "table=killer:999", "table=:", "zone=..", "zone=",
    "unit=0", "unit=1e99", "hold=99999h", "opens=24:00", "closes=09:00", "language=xx",
]  # fmt: skip
# Left out, or most games would not see a night.
ENDS_THE_GAME = ("abort", "win", "cancel")


class Fuzzer:
    def __init__(self, game, book, seed):
        self.game, self.world, self.dice = game, game.world, random.Random(seed)
        self.names = [*book.roles, *book.marks, *book.ruleset.camps, *book.options]
        self.names += [move.name for move in book.moves.values()] * 2
        self.bystander = self.world.server.user("Bystander")
        game.group.add(self.bystander)
        self.sent = 0

    async def phase(self):
        for _ in range(INPUTS // BATCH):
            for _ in range(BATCH):
                with contextlib.suppress(NotPossible):
                    self._one()
            await self.world.settle(patience=2)
            # Or the flood guard would answer in the parsers' place.
            self.world.clock.skip(5)

    def _one(self):
        game, dice = self.game, self.dice
        person = dice.choice([game.director] * 5 + [self.bystander, *game.people])
        chat = game.group if dice.random() < 0.25 else person.chat
        buttons = [(m, b.data) for m in chat.bot_messages[-6:] for b in m.buttons if b.data]
        kind = dice.random()
        if kind < 0.4 or not buttons:
            text = self._typed()
            if text.strip() and not any(word in text for word in ENDS_THE_GAME):
                person.say(text, chat)
                self.sent += 1
            return
        message, data = dice.choice(buttons)
        if kind < 0.55:
            data = ":".join([dice.choice(sorted(load_features().buttons)), game.id, *self._words()])
        elif kind < 0.8:
            parts = data.split(":")
            place = dice.randrange(min(2, len(parts) - 1), len(parts) + 1)
            parts[place : place + dice.choice([0, 1, 1, 9])] = self._words()[:1]
            data = ":".join(parts)
        data = data.encode()[:64].decode(errors="ignore")
        if not any(word in data.split(":") for word in ENDS_THE_GAME):
            person.press(message, data=data)
            self.sent += 1

    def _typed(self):
        dice = self.dice
        name = dice.choice(
            [*sorted(load_features().commands), *["act"] * 6, "for", "set", *self.names[-2:]]
        )
        words = self._words()
        if name == "start":
            words = [
                f"{dice.choice([*load_features().start_links, 'role'])}_{self.game.id}",
                *words,
            ]
        glue = dice.choice(" " * 8 + "_=\n")
        return dice.choice([f"/{name} "] * 8 + [f"／{name}", ""]) + glue.join(words)

    def _words(self):
        dice = self.dice
        pools = [ODD, ODD, self.names, "1234567"]
        return [dice.choice(dice.choice(pools)) for _ in range(dice.choice([0, 1, 1, 2, 2, 3, 5]))]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("ruleset", ["three-body", "m202"])
async def test_nonsense_breaks_nothing(world, library, ruleset, seed, record_property):
    masked = "on" if (seed + (ruleset == "m202")) % 2 else "off"
    game = await world.lobby(f"{ruleset} masked={masked}", 8, host_plays=seed % 3 == 2)
    fuzzer = Fuzzer(game, library.books[ruleset], f"{ruleset}/{seed}")
    await game.say(game.director, "/begin")
    if await game.state() is None:
        await game.say(game.director, "/begin")
    for _ in range(6):
        await fuzzer.phase()
        if not (state := await game.state()).over:
            await world.wait(max(0, state.clock.deadline - world.clock.now()))
    await world.settle(patience=3600)
    match = await game.match()
    if not match.game.over:
        director = world.server.world.users[match.directors[0].id]
        director.press(game.group.last, data=game.data("abort", match.game.turn))
        for person in game.people:
            person.press(game.group.last, data=game.data("agree", "abort", match.game.turn))
        await world.settle()
    assert (await game.state()).over
    await fuzzer.phase()
    await world.settle(patience=3600)
    await game.say(game.director, "/newgame")
    game._id = game.board("join").buttons[0].data.split(":")[1]
    await fuzzer.phase()
    await world.settle(patience=3600)

    record_property("inputs", fuzzer.sent)
    assert fuzzer.sent > 5 * INPUTS
    assert not await world.store.redis.hgetall(keys.ASIDE)
    assert all(press.answered for press in world.server.world.presses.values())
