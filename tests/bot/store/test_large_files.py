"""A long game's page waits beside the outbox until it is sent, or its game is erased."""

import pytest

from bot.core import jobs
from bot.features.chronicle import file
from bot.features.endings import closing
from bot.store import keys
from tests.operations.running import SMALL


@pytest.fixture
async def game(world, monkeypatch):
    """Its first seat's record is drawn, and not yet sent."""
    monkeypatch.setattr(file, "LINES_OF_A_LONG_GAME", 0)
    game = await world.game(SMALL)
    await world.say(game.seats[0], "Nothing to hide", game.group)
    game.seats[0].say("/record")
    await world.take_updates()
    await jobs.run_waiting(world.services)
    return game


async def test_it_outlasts_a_failed_upload_and_goes_once_sent(world, game):
    ann = game.seats[0]
    (kept,) = await world.store.redis.hvals(keys.files(game.id))
    assert sum(map(len, await world.store.redis.hvals(keys.mail(ann.id)))) < len(kept)
    world.server.faults.fail("sendDocument", status=502, times=1)
    await world.settle()
    assert [call.status for call in world.server.calls_to("sendDocument")] == [502, 200]
    assert b"Nothing to hide" in ann.chat.last.document.content
    assert not await world.store.exists(keys.files(game.id))


async def test_it_is_erased_with_its_game_and_holds_up_no_mail(world, game):
    async def erase(tx):
        await closing.forget(await tx.room(game.id))

    await world.services.run(erase)
    assert not await world.store.exists(keys.files(game.id))
    await world.settle()
    assert not world.server.calls_to("sendDocument")
    assert not await world.store.exists(keys.queue(game.seats[0].id))
