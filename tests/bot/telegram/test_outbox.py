"""The outbox against a server that enforces Telegram's limits."""

import asyncio

from redis import exceptions

from bot.store import keys
from bot.store.mail import Edit, Lane, Rank, Screen, TextMessage
from bot.store.outbox import Outbox
from bot.store.write import Write
from bot.telegram import mail_kinds
from bot.telegram.round_trips import RoundTrips
from bot.telegram.sender import Sender
from tests.operations.process import ballot

LEASED, PULSE = f"{keys.OUTBOX}leased", f"{keys.OUTBOX}pulse"


def people(world, count):
    return [world.server.user(f"P{n}", started=True).chat for n in range(count)]


def group(world):
    return world.server.group("Club", world.server.user("Owner"))


def texts(chat):
    return [message.text for message in chat.bot_messages]


def floods(world):
    return [call for call in world.server.calls if call.status == 429]


async def post(world, chats, words, lane=Lane.ANNOUNCEMENT, rank=Rank.GROUP):
    write = Write()
    for chat in chats:
        for word in words:
            write.post(
                chat.id, TextMessage(Screen(str(word)), queued=world.clock.now()), lane, rank
            )
    await world.store.commit(write)


async def test_every_limit_is_kept_by_two_postmen_and_across_a_restart(world):
    club, chats = group(world), people(world, 40)
    await post(world, [club], range(45))
    await post(world, chats, range(5))
    began = world.clock.now()
    postmen = world.app.sender, Sender(world.services, world.app.bot)
    for _ in range(12):
        await asyncio.gather(*(one.dispatch() for one in postmen))
        await asyncio.gather(*(one.landed() for one in postmen))
        world.clock.skip(0.3)
    await world.deliver(patience=25)
    assert len(texts(club)) == 20
    await world.restart()
    await world.deliver(patience=300)
    assert not floods(world)
    assert texts(club) == list(map(str, range(45)))
    assert all(texts(chat) == list("01234") for chat in chats)
    assert world.clock.now() - began < 130


async def test_retry_after_holds_that_chat_alone_even_across_a_restart(world):
    held, free = people(world, 2)
    world.server.faults.flood(chat=held, retry_after=35)
    began = world.clock.now()
    await post(world, [held, free], "ab")
    await world.deliver(patience=5)
    await world.restart()
    await post(world, [held], "c")
    await world.deliver(patience=25)
    assert (texts(held), texts(free)) == ([], ["a", "b"])
    await world.deliver()
    assert texts(held) == ["a", "b", "c"]
    assert held.bot_messages[0].date >= began + 35


async def test_thirty_ballots_under_a_429_make_one_edit(world):
    game = await world.game("killer:2,police,doctor,civilian:11")
    await world.wait(120)
    board, day = game.board("vote"), (await game.state()).day
    edits = board.edits
    world.server.faults.flood("editMessageText", chat=game.group, times=1, retry_after=35)
    presses = []
    for number, voter in enumerate(game.seats * 2):
        presses.append(ballot(game, voter, day, (number + 1 + number // 15) % 15 + 1))
        await world.settle(patience=0)
        world.clock.skip(0.33)
    assert all(press.answered for press in presses)
    assert board.edits == edits
    await world.deliver()
    assert board.edits == edits + 1
    assert len(floods(world)) == 1


async def test_announcements_go_before_cosmetics_and_edits_merge_across_a_restart(world):
    club = group(world)
    await post(world, [club], ["board"])
    await world.deliver()
    for count in range(5):
        write, edit = Write(), Edit(club.last.id, Screen(f"board {count}"))
        write.post(club.id, edit, Lane.COSMETIC, Rank.COSMETIC, merge="board")
        await world.store.commit(write)
    await post(world, [club], ["reply"], Lane.REPLY)
    await post(world, [club], ["dawn"])
    await world.restart()
    await world.deliver()
    sent = [call.params["text"] for call in world.server.calls if "text" in call.params]
    assert sent == ["board", "dawn", "reply", "board 4"]


async def test_urgent_chats_go_first_when_there_is_too_much(world):
    idle, urgent = people(world, 35), people(world, 1)
    await post(world, idle, "a", rank=Rank.COSMETIC)
    await post(world, urgent, "a", rank=Rank.URGENT)
    await world.deliver(patience=0)
    assert texts(urgent[0]) == ["a"]
    assert sum(len(texts(chat)) for chat in idle) == 29


async def test_only_a_send_of_unknown_outcome_repeats(world):
    lost, failed = people(world, 2)
    world.server.faults.drop(chat=lost, after=True)
    world.server.faults.fail(chat=failed, times=3)
    await post(world, [lost, failed], "ab")
    await world.deliver()
    assert (texts(lost), texts(failed)) == (["a", "a", "b"], ["a", "b"])
    assert world.app.sender.counts["unknown"] == 4


async def test_mail_that_can_never_be_sent_does_not_block_its_chat(world):
    world.expects_errors = True
    (chat,) = people(world, 1)
    await post(world, [chat], ["x" * 5000, "evicted", "garbled", "last"])
    queue = await world.store.redis.zrange(f"{keys.OUTBOX}{chat.id}:queue", 0, -1)
    await world.store.redis.hdel(f"{keys.OUTBOX}{chat.id}:mail", queue[1])
    await world.store.redis.hset(f"{keys.OUTBOX}{chat.id}:mail", queue[2], "10|{")
    await world.deliver()
    assert texts(chat) == ["last"]
    assert await world.store.redis.hlen(keys.ASIDE) == 2


async def test_redis_dying_between_a_claim_and_its_release_repeats_nothing(world, monkeypatch):
    (chat,), redis, sender = people(world, 1), world.store.redis, world.app.sender
    await post(world, [chat], "ab")

    async def away(*_, **__):
        raise exceptions.ConnectionError

    with monkeypatch.context() as patch:
        patch.setattr(world.store, "commit", away)
        await sender.dispatch()
        await world.server.until(lambda: texts(chat), 30)
        # What a minute away leaves behind; then another worker is the first to return.
        await redis.zincrby(LEASED, -60, chat.id)
        await redis.decrby(PULSE, 60)
        assert (await Outbox(world.store).claim(world.clock.now(), 9))[0] == []
    await world.deliver()
    assert texts(chat) == ["a", "b"]


async def test_a_lapsed_claim_is_taken_over_and_its_late_release_frees_nothing(world):
    (chat,), redis, outbox = people(world, 1), world.store.redis, Outbox(world.store)
    await post(world, [chat], "ab")
    (first,), _ = await outbox.claim(world.clock.now(), 9)
    assert 0 < await redis.zscore(LEASED, chat.id) - (await redis.time())[0] <= 5
    await redis.zadd(LEASED, {chat.id: 0})
    (second,), _ = await outbox.claim(world.clock.now(), 9)
    assert (second.body, outbox.lapsed) == (first.body, 1)
    write = Write()
    write.release(first, sent_at=world.clock.now(), retry_at=None)
    await world.store.commit(write)
    assert (await outbox.claim(world.clock.now(), 9))[0] == []


async def test_calls_that_stall_on_their_way_keep_their_places_among_the_thirty(world, monkeypatch):
    chats, sender, moving = people(world, 90), world.app.sender, asyncio.Event()
    deliver = mail_kinds.deliver

    async def stalling(delivery):
        await moving.wait()
        await deliver(delivery)

    monkeypatch.setattr(mail_kinds, "deliver", stalling)
    await post(world, chats, "a")
    for _ in range(3):
        await sender.dispatch()
        world.clock.skip(1.1)
    moving.set()
    await world.deliver(patience=2.1)
    assert not floods(world)
    assert all(texts(chat) == ["a"] for chat in chats)


def test_a_first_stall_is_not_taken_for_the_way_to_telegram():
    trips = RoundTrips()
    assert trips.lead == 0
    for _ in range(30):
        trips.note(0.8)
    assert trips.lead == 0.05
    for _ in range(100):
        trips.note(0.2)
    assert 0.15 < trips.lead < 0.2
