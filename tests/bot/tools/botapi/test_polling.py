import asyncio

import pytest
from telegram.error import Conflict, NetworkError


def texts(updates):
    return [update.message.text for update in updates]


async def waiting_poll(server, bot):
    before = len(server.calls)
    poll = asyncio.create_task(bot.get_updates(timeout=50))
    await server.until(lambda: len(server.calls) > before)
    return poll


async def test_updates_stay_until_an_offset_confirms_them(server, bot, alice):
    for text in "abc":
        alice.say(text)
    first = await bot.get_updates(limit=2)
    assert texts(first) == texts(await bot.get_updates(limit=2)) == ["a", "b"]
    assert texts(await bot.get_updates(offset=first[0].update_id + 1)) == ["b", "c"]
    assert texts(await bot.get_updates(offset=-1)) == ["c"]
    assert len(server.updates.pending) == 1


async def test_a_long_poll_ends_with_an_update(server, bot, alice):
    poll = await waiting_poll(server, bot)
    alice.say("now")
    assert texts(await poll) == ["now"]


async def test_a_long_poll_times_out_by_the_given_clock(server, bot, clock):
    poll = await waiting_poll(server, bot)
    clock.skip(50)
    assert await poll == ()


async def test_the_older_of_two_pollers_gets_a_conflict(server, bot, alice):
    older = await waiting_poll(server, bot)
    newer = await waiting_poll(server, bot)
    with pytest.raises(Conflict, match="terminated by other getUpdates request"):
        await older
    alice.say("hi")
    assert texts(await newer) == ["hi"]


async def test_stopping_does_not_wait_for_a_long_poll(server, bot):
    poll = await waiting_poll(server, bot)
    await asyncio.wait_for(server.stop(), 2)
    with pytest.raises(NetworkError):
        await poll


async def test_allowed_updates_is_sticky(bot, receive, alice):
    await bot.get_updates(allowed_updates=["edited_message"])
    await bot.get_updates()
    alice.edit(alice.say("one"), "two")
    assert [update.edited_message.text for update in await receive()] == ["two"]
    await bot.get_updates(allowed_updates=[])
    alice.say("three")
    assert texts(await receive()) == ["three"]


async def test_presses_are_kept_for_150_seconds_and_messages_for_a_day(bot, clock, alice):
    alice.press(alice.say("hi"), data="x")
    kept = []
    for seconds in (149, 1, 86400 - 151, 1):
        clock.skip(seconds)
        kept.append(len(await bot.get_updates()))
    assert kept == [2, 1, 1, 0]


async def test_a_repeat_gets_past_the_offset_once(server, bot, alice):
    alice.say("hi")
    [update] = await bot.get_updates()
    server.updates.repeat()
    offset = update.update_id + 1
    assert await bot.get_updates(offset=offset) == (update,)
    assert await bot.get_updates(offset=offset) == ()


async def test_ids_may_start_again_lower(server, bot, alice):
    alice.say("before")
    [update] = await bot.get_updates()
    server.updates.next_id = 7
    alice.say("after")
    assert [each.update_id for each in await bot.get_updates(offset=update.update_id + 1)] == [7]


async def test_a_raw_update_is_passed_on_as_it_is(server, post):
    update = server.updates.inject({"message": {"date": "never"}})
    assert (await post("getUpdates"))["result"] == [update]
    assert update == {"update_id": 1000, "message": {"date": "never"}}


@pytest.mark.parametrize(("later", "batch"), [(0.4, "a"), (0.5, "abc")])
async def test_a_quick_retry_after_a_dropped_poll_gets_one(server, bot, clock, alice, later, batch):
    server.updates.cuts_repeated_polls = True
    for text in "abc":
        alice.say(text)
    server.faults.drop("getUpdates", after=True)
    with pytest.raises(NetworkError):
        await bot.get_updates()
    clock.skip(later)
    updates = await bot.get_updates()
    assert texts(updates) == list(batch)
    assert texts(await bot.get_updates(offset=updates[0].update_id + 1)) == ["b", "c"]


async def test_a_repeated_offset_makes_a_short_poll_wait_three_seconds(server, bot, clock):
    server.updates.holds_repeated_polls = True
    await bot.get_updates()
    clock.skip(2)
    poll = asyncio.create_task(bot.get_updates())
    await server.until(lambda: len(server.calls_to("getUpdates")) == 2)
    clock.skip(2)
    assert not (await asyncio.wait([poll], timeout=0.05))[0]
    clock.skip(1)
    assert await poll == await bot.get_updates() == ()
