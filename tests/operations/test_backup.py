"""`bansha backup` and `bansha restore`."""

import asyncio
import gzip
import stat
from dataclasses import replace

import pytest

from bot.app import archive, backup, exclusive, listing, restore
from bot.runtime.errors import StartupError
from bot.store import dump, keys
from bot.store.leader import LeaderLease
from bot.store.migrations import FORMAT
from tests.operations.running import SMALL, everything
from tests.world import heard


async def save(world, path):
    archive.write(await backup.take(world.store, world.clock.now()), path)
    return path


async def lynch(game, victim):
    for voter in game.seats:
        if voter is not victim and game.group.member(voter).may("can_send_messages"):
            await game.vote(voter, victim)
    await game.until("night")


async def test_yesterdays_backup_comes_back_paused_and_sends_nothing_again(world, tmp_path):
    game, lobby = await world.game(SMALL), await world.lobby(players=1)
    await game.vote(game.seats[0], game.seats[1])
    game.director.say("/help")
    await world.take_updates()
    then = await game.state()
    left = then.clock.deadline - world.clock.now()
    path = await save(world, tmp_path / "backup")
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    await world.wait(24 * 3600)
    old = len(game.director.chat.bot_messages)

    await world.store.redis.flushall()
    await restore.restore(world.services, archive.read(path), force=False)
    await world.restart()
    await world.settle()

    state = await game.state()
    assert (state.paused, state.turn, state.ballots) == (True, then.turn, then.ballots)
    assert "restored" in heard(game.group)
    assert "restored" in heard(lobby.group)
    assert all("restored" in one.text for one in game.director.chat.bot_messages[old:][:1])
    assert not any("/rules" in one.text for one in game.director.chat.bot_messages[old:])
    assert state.clock.deadline - state.clock.paused_at == pytest.approx(left)
    await game.say(game.director, "/resume")
    await game.until("night")
    assert (await game.state()).window == "night"


async def test_a_backup_of_a_stopped_bot_has_the_time_that_was_left_when_it_stopped(world):
    game = await world.game(SMALL)
    await world.wait(60)
    left = (await game.state()).clock.deadline - world.clock.now()
    world.clock.skip(left + 3600)
    made = await backup.take(world.store, world.clock.now())
    await restore.restore(world.services, made, force=True)
    await world.restart()
    await world.settle()
    clock = (await game.state()).clock
    assert clock.deadline - clock.paused_at == pytest.approx(left, abs=2)


async def test_a_restored_day_has_its_board_pinned_again(world):
    game = await world.game(SMALL)
    board, made = game.board("vote"), await backup.take(world.store, world.clock.now())
    await game.until("night")
    assert not board.pinned
    await restore.restore(world.services, made, force=True)
    await world.settle()
    assert board.pinned


@pytest.mark.parametrize(
    ("then", "since"),
    [
        ("🎭 Keep speaking", "👥 Team chat"),
        ("🎭 Speak", "👥 Team chat"),
        ("👥 Team chat", "🌳 Diary"),
    ],
)
@pytest.mark.parametrize("loss", ["restore", "cut-off"])
async def test_plain_text_does_not_go_back_to_an_earlier_destination(world, then, since, loss):
    game = await world.game("killer:2,police,civilian:3", "masked=on")
    killer, mate = game.all("killer")
    panel = game.board("write", killer.chat)
    await world.press(killer, panel, then)
    made = await backup.take(world.store, world.clock.now())
    await world.press(killer, panel, since)
    if loss == "restore":
        await restore.restore(world.services, made, force=True)
    else:
        await world.store.redis.flushall()
        await dump.load(world.store, erase=[], put=made.keys, to_pause={})
        await world.store.redis.copy(keys.HEARD, keys.CUT_OFF)
    await world.app.sweep()
    await world.say(killer, "I am a killer")
    assert "I am a killer" not in heard(game.group) + heard(mate)
    await game.tap(killer, "👥 Team chat")
    assert "I am a killer" in heard(mate)


async def test_a_backup_made_before_an_upgrade_is_one_that_the_earlier_release_takes(world):
    await world.store.redis.set(keys.FORMAT, 1)
    assert (await backup.take(world.store, 0)).format == 1
    await world.restart()
    assert (await backup.take(world.store, 0)).format == FORMAT


async def test_a_backup_by_a_slow_clock_keeps_the_time_that_was_left(world):
    game = await world.game(SMALL)
    await world.wait(10 * 3600)
    left = (await game.state()).clock.deadline - world.clock.now()
    made = await backup.take(world.store, world.clock.now() - 8 * 3600)
    await restore.restore(world.services, made, force=True)
    clock = (await game.state()).clock
    assert clock.deadline - clock.paused_at == pytest.approx(left, abs=70)


async def test_a_backup_holds_every_key_whatever_its_type(world):
    game = await world.game(SMALL)
    await game.say(game.director, "/abort")
    await game.world.press(
        game.director, game.group.last, data=game.data("abort", (await game.state()).turn)
    )
    await world.store.set_aside("update:1", "a fault")
    await world.store.redis.sadd(keys.UNREADABLE, "gone00")
    made, before = await backup.take(world.store, world.clock.now()), await everything(world)
    assert {key.kind for key in made.keys} == {"string", "list", "set", "hash", "zset"}
    await world.store.redis.flushall()
    await restore.restore(world.services, made, force=False)
    after, passing = await everything(world), (keys.OUTBOX, keys.HEARD, keys.boards(game.id))
    assert all(after[name] == before[name] for name in before if not name.startswith(passing))
    assert await world.store.redis.ttl(next(name for name in after if ":seen:" in name)) > 0


async def test_mutes_from_before_and_after_the_backup_are_lifted(world):
    game = await world.game("killer,police,doctor,civilian:6", "lurking=off")
    first, second = game.all("civilian")[:2]
    await game.until("day")
    await lynch(game, first)
    await game.until("day")
    made = await backup.take(world.store, world.clock.now())
    await lynch(game, second)

    def can_talk():
        return [game.group.member(one).may("can_send_messages") for one in (first, second)]

    assert can_talk() == [False, False]
    await restore.restore(world.services, made, force=True)
    await world.settle()
    assert can_talk() == [False, True]
    await world.press(
        game.director, game.group.last, data=game.data("abort", (await game.state()).turn)
    )
    assert can_talk() == [True, True]


async def test_restore_replaces_nothing_unasked_and_nothing_under_a_running_bot(
    world, tmp_path, monkeypatch
):
    await world.lobby()
    path, before = await save(world, tmp_path / "backup"), await everything(world)
    with pytest.raises(StartupError, match="--force"):
        await asyncio.to_thread(restore.run, world.config, path, force=False)
    monkeypatch.setattr(exclusive, "LEASE_SECONDS", 0)
    assert await LeaderLease(world.store).take()
    with pytest.raises(StartupError, match="Stop it first"):
        await asyncio.to_thread(restore.run, world.config, path, force=True)
    assert await everything(world) == before


def rewritten(old, new):
    return lambda packed: gzip.compress(gzip.decompress(packed).replace(old, new, 1))


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda packed: packed[:-9], "damaged"),
        (lambda packed: packed[:99] + bytes([packed[99] ^ 1]) + packed[100:], "damaged"),
        (lambda packed: b"", "damaged"),
        (rewritten(b'"name":"bansha:', b'"name":"other:'), "damaged"),
        (rewritten(b'"format":%d' % FORMAT, b'"format":%d' % (FORMAT + 1)), "newer"),
        (rewritten(b'"bansha_backup":1', b'"bansha_backup":2'), "newer"),
    ],
)
async def test_a_damaged_or_newer_file_is_refused_untouched(world, tmp_path, spoil, words):
    await world.lobby()
    path, before = await save(world, tmp_path / "backup"), await everything(world)
    path.write_bytes(spoil(path.read_bytes()))
    with pytest.raises(StartupError, match=words):
        await asyncio.to_thread(restore.run, world.config, path, force=True)
    assert await everything(world) == before


async def test_backup_writes_over_a_backup_and_over_nothing_else(world, tmp_path):
    await save(world, await save(world, tmp_path / "backup"))
    (tmp_path / "notes").write_text("mine")
    for path in tmp_path / "notes", tmp_path, tmp_path / "nowhere" / "backup":
        with pytest.raises(StartupError):
            await save(world, path)
    assert (tmp_path / "notes").read_text() == "mine"


async def test_a_mistyped_data_folder_does_not_replace_a_backup_with_nothing(world, tmp_path):
    await world.lobby()
    path = await save(world, tmp_path / "backup")
    mistyped = replace(world.config, redis_url=None, data_dir=tmp_path / "dtaa")
    with pytest.raises(StartupError, match="BANSHA_DATA_DIR"):
        await asyncio.to_thread(backup.run, mistyped, path)
    assert archive.read(path).games == 1


async def test_the_commands_move_a_game_to_another_redis(world, tmp_path, capsys):
    game, path = await world.game(SMALL), tmp_path / "backup"
    elsewhere = replace(world.config, redis_url=None, data_dir=tmp_path / "data")
    assert await asyncio.to_thread(backup.run, world.config, path) == 0
    assert await asyncio.to_thread(restore.run, elsewhere, path, force=False) == 0
    await asyncio.to_thread(listing.run, elsewhere, as_json=False)
    line = capsys.readouterr().out.splitlines()[-1]
    assert line.startswith(game.id)
    assert line.endswith("7 living  paused")
