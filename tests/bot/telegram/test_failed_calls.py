"""Calls that never succeed, and a server older than the library."""

import pytest
from telegram import Bot

from bot.store import keys
from bot.store.mail import Document, Lane, MessageAction, Rank
from bot.store.write import Write
from tests.bot.features.desk.directing import Desk, is_muted
from tests.bot.telegram.test_outbox import group, post, texts
from tests.reading import FIVE

PIN, FILE = MessageAction("pin", 1), Document("game.html", "text", "caption")


async def queue(world, chat, mail):
    write = Write()
    write.post(chat.id, mail, Lane.ANNOUNCEMENT, Rank.GROUP)
    await world.store.commit(write)
    await post(world, [chat], ["next"])


@pytest.mark.parametrize(
    ("method", "mail", "status", "tries"),
    [
        ("pinChatMessage", PIN, 404, 3),
        ("pinChatMessage", PIN, 500, 10),
        ("sendDocument", FILE, 413, 3),
        ("sendDocument", FILE, 502, 10),
    ],
)
async def test_a_call_that_always_fails_is_set_aside(world, method, mail, status, tries):
    world.expects_errors = True
    club, fault = group(world), world.server.faults.fail(method, status=status, times=99)
    await queue(world, club, mail)
    await world.deliver(patience=600)
    assert (texts(club), fault.hits) == (["next"], tries)
    assert await world.store.redis.hlen(keys.ASIDE) == 1


@pytest.mark.parametrize("status", [401, 404, 502])
async def test_a_revoked_token_or_an_outage_costs_no_mail(world, status):
    club, fault = group(world), world.server.faults.fail(status=status, times=999)
    await queue(world, club, FILE)
    await world.deliver(patience=600)
    assert sum(call.method == "sendDocument" for call in world.server.calls) > 10
    fault.release()
    await world.deliver(patience=600)
    assert len(club.bot_messages) == 2
    assert not await world.store.redis.hlen(keys.ASIDE)


async def test_members_that_lack_newer_fields_are_read(world, monkeypatch):
    newer = {"can_edit_tag", "can_react_to_messages", "can_post_stories"}
    do_post = Bot._do_post

    def older(value):
        if isinstance(value, dict):
            return {name: older(one) for name, one in value.items() if name not in newer}
        return list(map(older, value)) if isinstance(value, list) else value

    async def post_to_older(*args, **more):
        return older(await do_post(*args, **more))

    monkeypatch.setattr(Bot, "_do_post", post_to_older)
    game = await world.game(FIVE)
    person = game.the("civilian")
    await Desk(game).do(person, "Out quietly")
    assert is_muted(game, person)
    game.group.promote_bot(without=["can_pin_messages"])
    await world.settle()
    assert not (await world.store.match(game.id)).rights.pin
    await Desk(game).do("End", "Killer")
    assert not is_muted(game, person)
