"""A whole game through the real process, which is killed at the worst moments."""

import json
from collections import Counter

from bot.store import keys
from phases.commands import Cast, Send
from tests.operations.process import ballot, eventually, open_stage


class Ordeal:
    def __init__(self, stage, bot, game):
        self.stage, self.bot, self.game = stage, bot, game
        self.ballots, self.kills = [], []

    async def restart(self, down_for=0):
        await self.bot.kill()
        self.stage.clock.skip(down_for)
        stopped = self.stage.clock.now()
        self.bot = await self.stage.start()

        # Time that is skipped before its first poll would count as an outage.
        async def has_polled():
            return float(await self.stage.store.raw(keys.HEARD)) > stopped

        await eventually(has_polled, "the new process has polled")

    async def living(self, **which):
        seats = (await self.game.state()).seats
        fitting = (s for s in seats if all(getattr(s, k) == v for k, v in which.items()))
        return [self.game.seats[seat.number - 1] for seat in fitting if seat.alive]

    async def vote(self):
        game, day = self.game, (await self.game.state()).day
        target = game.number((await self.living(camp="killers"))[0])
        voters = [one for one in await self.living() if game.number(one) != target]
        presses = [ballot(game, voter, day, target) for voter in voters]
        await self.stage.answered(presses[0])
        if day == 1:
            await self.restart()
        elif day == 2:
            self.stage.kill_redis()
        await self.stage.answered(*presses)
        await self.stage.settle()
        self.ballots += [(game.number(voter), target) for voter in voters]

    async def hunt(self, *, killed):
        game, pack = self.game, await self.living(role="killer")
        if not pack:
            return
        victim = (await self.living(role="civilian"))[0]
        press = pack[0].press(game.board("pick", pack[0].chat), game.label(victim))
        await self.stage.answered(press)
        self.kills.append([game.number(victim)])
        if killed:
            await self.restart()
        await self.stage.settle()

    async def die_as_it_closes(self):
        state = await self.game.state()
        await self.stage.wait(state.clock.deadline - self.stage.clock.now() - 20)
        self.stage.clock.skip(20)
        await eventually(lambda: self.has_turned(state.turn))
        await self.restart()
        await self.stage.settle()

    async def stay_dead_past_the_deadline(self):
        state = await self.game.state()
        await self.restart(down_for=state.clock.deadline - self.stage.clock.now() + 300)
        await self.stage.settle()
        after = await self.game.state()
        assert after.turn == state.turn
        assert after.clock.deadline > self.stage.clock.now()
        await self.game.close()

    async def has_turned(self, turn):
        return (await self.game.state()).turn > turn


async def test_eighteen_seats_play_to_a_win_through_kills_of_the_bot_and_of_redis(tmp_path):
    async with open_stage(tmp_path) as stage:
        bot = await stage.start()
        # Without lots, no deal can end the game before the last of the kills.
        game = await stage.lobby("missed_skill=skip", 18)
        await stage.press(game.director, game.board("begin"), data=game.data("begin"))
        await game.learn_the_deal()
        ordeal = Ordeal(stage, bot, game)

        while not (state := await game.state()).over:
            now = state.day, state.window
            if state.window == "day":
                await ordeal.vote()
            elif state.window == "night":
                await ordeal.hunt(killed=now == (1, "night"))
            if now == (1, "night"):
                await ordeal.die_as_it_closes()
            elif now == (2, "day"):
                await ordeal.stay_dead_past_the_deadline()
            else:
                await game.close()

        assert state.winner in ("town", "killers")
        assert len(stage.processes) == 5
        record = await stage.store.record(game.id)
        commands = [entry.command for entry in record]
        assert [(c.seat, c.target) for c in commands if isinstance(c, Cast)] == ordeal.ballots
        assert [list(c.args) for c in commands if isinstance(c, Send)] == ordeal.kills
        turns = [one.game.turn for one in await stage.store.snapshots(game.id)]
        assert turns == list(range(turns[0], turns[0] + len(turns)))
        assert [event.kind for entry in record for event in entry.events].count("outage") == 1
        # Only the call that was on its way to a chat at a kill can be made twice.
        posts = Counter(message.text for message in game.group.bot_messages)
        assert sum(posts.values()) - len(posts) <= 4
        assert all(person.first_name in "".join(list(posts)[-4:]) for person in game.seats)

        assert await ordeal.bot.stop() == 0
        status, listed = await stage.command("games", "--json")
        row = json.loads(listed)
        assert (status, row["id"], row["chat"]) == (0, game.id, game.group.id)
        assert (row["phase"], row["winner"], row["deadline"]) == ("over", state.winner, None)
        assert row["living"] == sum(seat.alive for seat in state.seats)

        for process in stage.processes[:-1]:
            lines = [json.loads(line) for line in process.log.splitlines()]
            assert {line["level"] for line in lines} <= {"info", "warning"}, process.log
            assert "Standing by" not in process.log
            assert "loopback" not in process.log
        assert not stage.server.violations
