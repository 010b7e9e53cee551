"""Stored data that cannot be read is kept aside, and holds up nothing else."""

import pytest

from bot.core import unreadable
from bot.store import keys
from bot.store.migrations import FORMAT
from phases.commands import Cast
from tests.bot.features.desk.directing import M202, Desk, News, is_muted
from tests.operations.running import SMALL
from tests.world import heard


async def casts(world, game):
    return [e.command for e in await world.store.record(game.id) if isinstance(e.command, Cast)]


async def hide(world, game, seconds=3 * 24 * 3600):
    """Gives what was stored, after the game has been unreadable for so long."""
    world.expects_errors = True
    whole = await world.store.redis.get(keys.match(game.id))
    await world.store.redis.set(keys.match(game.id), b"%02d" % (FORMAT + 1) + whole[2:])
    await world.wait(seconds)
    return whole


async def bring_back(world, game, whole):
    await world.store.redis.set(keys.match(game.id), whole)
    await unreadable.retry(world.services)
    await world.settle()


@pytest.mark.parametrize(
    "spoilt", [b"01:0123456789ab:{", b"\xff\xfe", b"%02d:0123456789ab:{}" % (FORMAT + 1)]
)
async def test_an_unreadable_game_is_kept_aside_and_others_go_on(world, spoilt):
    world.expects_errors = True
    bad, good, redis = await world.game(SMALL), await world.game(SMALL), world.store.redis
    key = keys.match(bad.id)
    whole, turn = await redis.get(key), (await good.state()).turn
    await redis.set(key, spoilt)
    await good.close()
    await world.wait(3600)
    assert (await good.state()).turn > turn
    assert await redis.get(key) == spoilt
    assert await redis.hexists(keys.ASIDE, key)
    assert not await bad.say(bad.seats[0], "hello")
    assert await bad.say(bad.director, "/status")

    await redis.set(key, whole)
    await unreadable.retry(world.services)
    await world.wait(1)
    assert (await bad.state()).turn == turn
    await bad.close()
    assert (await bad.state()).turn > turn
    assert not await redis.exists(keys.ASIDE, keys.UNREADABLE)
    await bad.say(bad.director, "/pause")
    assert (await bad.state()).paused


async def test_an_unreadable_game_says_so_and_holds_nobody_mute(world):
    game = await world.game(SMALL, "quiet_nights=on")
    await game.until("night")
    whole = await hide(world, game)
    assert "can't read what is stored" in game.group.last.text
    assert not any(is_muted(game, person) for person in game.seats)
    (answer,) = await world.say(game.seats[0], "/me")
    assert "can't read what is stored" in answer.text
    await bring_back(world, game, whole)
    assert all(is_muted(game, person) for person in game.seats)


async def test_a_day_that_could_not_be_read_gives_no_lurking_cards(world):
    game = await world.game(M202, "m202")
    await bring_back(world, game, await hide(world, game))
    await game.close()
    assert not any(seat.cards.yellow for seat in (await game.state()).seats)


async def test_a_game_whose_rule_set_is_gone_holds_nobody_mute(world, monkeypatch):
    world.expects_errors = True
    game = await world.game(M202, "m202 quiet_nights=on")
    await game.until("night")
    assert all(is_muted(game, person) for person in game.seats)
    monkeypatch.delitem(world.library.bases, "m202")
    await game.close()
    assert not any(is_muted(game, person) for person in game.seats)


@pytest.mark.parametrize("seconds", [60, 3 * 24 * 3600])
async def test_a_game_that_comes_back_waits_for_its_successor_to_end(world, seconds):
    game = await world.game(SMALL)
    out = game.all("civilian")[-1]
    await Desk(game).do(out, "Out quietly")
    whole = await hide(world, game, seconds)
    await game.say(game.director, "/newgame")
    told = News(game.group)
    await bring_back(world, game, whole)
    assert (await game.state()).paused
    assert not told.text
    assert not is_muted(game, out)
    await world.say(game.director, "/resume")
    assert "another game" in (await game.tap(game.director, game.id)).toast
    await game.say(game.director, "/abort")
    await world.say(game.director, "/resume")
    await game.say(game.the("killer"), "/abstain")
    assert not (await game.state()).paused
    assert is_muted(game, out)
    assert len(await casts(world, game)) == 1


@pytest.mark.parametrize("key", [keys.record, keys.notes, keys.snapshots, keys.rights_before])
async def test_a_damaged_line_keeps_no_game_from_ending_and_nobody_mute(world, key):
    world.expects_errors = True
    game, redis = await world.game(SMALL), world.store.redis
    out = game.the("civilian")
    await world.say(out, "/diary dear diary")
    await Desk(game).do(out, "Out quietly")
    assert is_muted(game, out)
    if key is keys.rights_before:
        await redis.hset(key(game.group.id), out.id, "junk")
    else:
        await redis.lset(key(game.id), 0, "junk")
    await world.say(game.director, "/abort")
    await game.tap(game.director, "Abort the game")
    await world.wait(2 * 24 * 3600)
    assert (await game.match()).closed
    assert not is_muted(game, out)


async def test_damaged_notes_of_outages_stop_no_group(world):
    world.expects_errors = True
    game = await world.game(SMALL)
    await world.store.redis.rpush(keys.OUTAGES, "junk")
    await world.store.redis.set(keys.HEARD, "junk")
    await world.restart()
    await game.say(game.seats[0], "/vote 2")
    assert len(await casts(world, game)) == 1


async def test_a_group_whose_game_is_unreadable_can_open_another(world):
    world.expects_errors = True
    game = await world.game(SMALL)
    await world.store.redis.set(keys.match(game.id), b"junk")
    await game.say(game.director, "/newgame")
    assert game.id not in game.board("join").buttons[0].data


async def test_a_damaged_person_and_group_are_made_anew(world):
    world.expects_errors = True
    game, redis = await world.game(SMALL), world.store.redis
    ann = game.seats[0]
    await redis.mset({keys.person(ann.id): b"\xffjunk", keys.group(game.group.id): b"01:junk"})
    await world.say(ann, "/vote 2")
    await game.say(game.seats[1], "/vote 3")
    assert len(await casts(world, game)) == 2
    assert set(await redis.hvals(keys.DAMAGED)) == {b"\xffjunk", b"01:junk"}
    assert "can't read" not in heard(ann) + heard(game.group)
