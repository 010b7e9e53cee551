"""Role cards cannot be forwarded, and the log holds neither secrets nor anyone's words."""

import logging

from bot.features.talk import relay

TABLE = "killer:2,police,civilian:3"


async def test_no_message_that_names_his_role_can_be_forwarded(world):
    game = await world.game(TABLE)
    killer, mate = game.all("killer")
    await world.say(killer, "/me")
    await game.tap(killer, "My role")
    killer.start(f"me_{game.id}")
    await world.say(mate, "/team tonight")
    await game.until("night")
    await game.act(mate, "kill", game.the("civilian"))
    telling = [
        message
        for message in killer.chat.bot_messages
        if "You are" in message.text or game.label(mate) in message.text
    ]
    assert sum("You are" in message.text for message in telling) == 4
    assert all(message.protected for message in telling)


async def test_the_log_is_clean_even_of_faults(world, caplog, monkeypatch):
    world.expects_errors = True
    caplog.set_level(logging.INFO)
    game = await world.game(TABLE)
    killer, mate = game.all("killer")
    for command in "team", "will", "diary", "ask", "act", "vote", "nonsense":
        await world.say(killer, f"/{command} hush-hush")
    for status in 502, 400:
        world.server.faults.fail("sendMessage", chat=mate.chat, status=status)
        await world.say(killer, "/team hush-hush")
    monkeypatch.setattr(relay, "checked", int)
    await world.say(killer, "/diary hush-hush")
    await game.until("day")
    assert "ValueError" in caplog.text
    assert len(caplog.records) >= 3
    for secret in "hush-hush", "killer", "police", "civilian", world.server.token:
        assert secret not in caplog.text.lower()
