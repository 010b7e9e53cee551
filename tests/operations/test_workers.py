"""More than one real process on one Redis."""

import asyncio

from phases.commands import Cast
from tests.operations.process import ballot, eventually, free_port
from tests.operations.running import SMALL


async def test_two_workers_share_a_game_and_one_finishes_what_the_other_began(stage):
    workers = await stage.start_workers(2)
    game = await stage.game(SMALL, "lurking=off")
    await game.until("night")
    await game.until("day")
    assert all([(await one.metrics())["bansha_updates_total:taken"] for one in workers])
    for chat in game.group, *(person.chat for person in game.seats):
        texts = [message.text for message in chat.bot_messages]
        assert len(texts) == len(set(texts))

    # A worker dies in the midst of a call, with the chat's lease in its hand.
    hang = stage.server.faults.hang("sendMessage", chat=game.director.chat)
    before = len(game.director.chat.bot_messages)
    game.director.say("/help")
    await eventually(lambda: hang.hits)
    holder = await stage.store.redis.hget("bansha:out:holders", game.director.id)
    dead, heir = sorted(workers, key=lambda one: not one.is_behind(holder))
    await dead.kill()
    await eventually(lambda: len(game.director.chat.bot_messages) > before, patience=10)
    assert (await heir.metrics())["bansha_unknown_sends_total"] == 1

    killer = game.number(game.the("killer"))
    town = [one for one in (await game.state()).seats if one.alive and one.number != killer]
    await stage.answered(*(ballot(game, game.seats[one.number - 1], 1, killer) for one in town))
    await game.until("day")
    assert (await game.state()).winner == "town"
    record = await stage.store.record(game.id)
    assert sum(isinstance(entry.command, Cast) for entry in record) == len(town)
    turns = [one.game.turn for one in await stage.store.snapshots(game.id)]
    assert len(turns) == len(set(turns))
    assert await heir.stop() == 0
    assert "sesame" not in heir.log + dead.log


async def test_a_standby_takes_over_and_sigterm_lets_a_send_land(stage):
    stale = f"http://127.0.0.1:{free_port()}/stale"
    stage.server.world.webhook.set(stale, stale, "", 1)
    first = await stage.start()
    ann = stage.server.user("Ann")
    assert await stage.say(ann, "/start")
    second = await stage.start()
    await second.logged("Standing by")
    assert await stage.command("health", BANSHA_LISTEN=second.listen) == (0, "ok: standing by\n")
    assert not any("other getUpdates" in call.description for call in stage.server.calls)

    await first.kill()
    assert (await stage.command("health", BANSHA_LISTEN=first.listen))[0] == 1
    assert await stage.say(ann, "/help")
    assert await second.get("/health") == (200, "ok\n")

    hang = stage.server.faults.hang("sendMessage", after=True)
    ann.say("/help")
    await eventually(lambda: hang.hits)
    stopping = asyncio.create_task(second.stop())
    await asyncio.sleep(0.3)
    hang.release()
    assert await stopping == 0
    assert not await stage.store.redis.keys("bansha:out:*:queue")
    assert not await stage.store.redis.exists("bansha:lead")
    assert '"error"' not in second.log
