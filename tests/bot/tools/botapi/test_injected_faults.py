import asyncio

import pytest
from telegram.error import NetworkError, RetryAfter, TimedOut


@pytest.mark.filterwarnings("ignore:.*retry_after")
async def test_a_fault_strikes_only_the_next_calls_that_match(server, bot, alice, group):
    fault = server.faults.flood("sendMessage", chat=group, times=2, retry_after=35)
    await bot.send_message(alice.id, "another chat")
    await bot.get_chat(group.id)
    for _ in range(2):
        with pytest.raises(RetryAfter, match="35"):
            await bot.send_message(group.id, "lost")
    await bot.send_message(group.id, "through")
    assert (fault.hits, [message.text for message in group.messages]) == (2, ["through"])


async def test_a_fault_for_any_method_spares_polling(server, bot):
    server.faults.fail(status=500)
    assert await bot.get_updates() == ()
    with pytest.raises(NetworkError, match="Internal Server Error"):
        await bot.get_me()


@pytest.mark.parametrize(("kind", "status"), [("fail", 502), ("drop", None)])
@pytest.mark.parametrize("after", [False, True])
async def test_a_failed_call_may_have_taken_effect(server, bot, group, kind, status, after):
    getattr(server.faults, kind)(after=after)
    with pytest.raises(NetworkError):
        await bot.send_message(group.id, "x")
    assert (len(group.messages), server.calls[-1].status) == (after, status)


@pytest.mark.parametrize("after", [False, True])
async def test_a_hanging_call_goes_on_when_released(server, bot, group, after):
    fault = server.faults.hang(after=after)
    sending = asyncio.create_task(bot.send_message(group.id, "x"))
    await server.until(lambda: fault.hits)
    assert (len(group.messages), sending.done()) == (after, False)
    fault.release()
    assert (await sending).id == group.last.id


async def test_a_hang_times_the_client_out(server, bot, group):
    server.faults.hang("sendMessage")
    with pytest.raises(TimedOut):
        await bot.send_message(group.id, "x", read_timeout=0.02)
    assert group.messages == []
