import pytest
from telegram.error import RetryAfter

pytestmark = pytest.mark.filterwarnings("ignore:.*retry_after")


@pytest.fixture(autouse=True)
def limited(server):
    server.limits.enabled = True


async def test_three_in_three_seconds_in_a_chat_with_edits_and_pins(bot, clock, alice, group):
    sent = await bot.send_message(alice.id, "a")
    clock.skip(1)
    await sent.edit_text("b")
    await sent.pin()
    with pytest.raises(RetryAfter, match="in 2 seconds"):
        await sent.edit_text("c")
    assert alice.chat.last.text == "b"
    await bot.send_message(group.id, "another chat is not held up")
    clock.skip(2)
    await sent.edit_text("c")
    with pytest.raises(RetryAfter, match="in 1 second"):
        await sent.edit_text("d")


async def test_twenty_a_minute_in_a_group_only(bot, clock, alice, group):
    for _ in range(20):
        await bot.send_message(group.id, "x")
        await bot.send_message(alice.id, "x")
        clock.skip(1)
    await bot.send_message(alice.id, "x")
    with pytest.raises(RetryAfter, match="in 40 seconds"):
        await bot.send_message(group.id, "x")
    clock.skip(40)
    await bot.send_message(group.id, "x")
    assert len(group.messages) == 21


async def test_thirty_a_second_in_all(server, bot, alice):
    for _ in range(30):
        await bot.send_message(server.user("Player", started=True).id, "x")
    with pytest.raises(RetryAfter, match="in 1 second"):
        await bot.send_message(alice.id, "x")
    server.limits.enabled = False
    await bot.send_message(alice.id, "x")
    assert [call.status for call in server.calls[-3:]] == [200, 429, 200]
