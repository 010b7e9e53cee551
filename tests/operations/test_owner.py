"""A store belongs to one bot, and its games go to another only by `bansha move`."""

import asyncio
from dataclasses import replace

import pytest

from bot.app import archive, backup, exclusive, move, restore
from bot.app.application import assemble
from bot.runtime.errors import StartupError
from bot.store import keys, owner
from bot.store.leader import LeaderLease
from bot.store.mail import Edit, Lane, Rank, Screen
from bot.store.migrations import FORMAT
from bot.store.write import Write
from bot.tools.botapi import BotApiServer
from tests.operations.running import SMALL, everything
from tests.world import Played, World, heard


@pytest.fixture
async def game(world):
    return await world.game(SMALL)


@pytest.fixture
async def other(world):
    """A second bot with the same store, which has not started."""
    async with BotApiServer(world.clock, token="777:other", username="other_bot") as server:
        config = replace(world.config, token=server.token, api_url=server.url)
        other = World(server, world.clock, config, world.library)
        yield other
        await other.stop()


@pytest.fixture(autouse=True)
def commands_go_by_the_stopped_clock(world, monkeypatch):
    monkeypatch.setattr(type(world.config), "clock", lambda _: world.clock)


@pytest.fixture
async def saved(game, world, tmp_path):
    await asyncio.to_thread(backup.run, world.config, tmp_path / "backup")
    return tmp_path / "backup"


def meet_again(other, game, bot="admin"):
    """The loopback server numbers people and groups in order, so they get their old ids."""
    director, *people = [other.server.user(one.first_name) for one in (game.director, *game.people)]
    moved = Played(other, other.server.group("Club", director, people, bot=bot), director, people)
    moved._id = game.id
    return moved


async def test_another_bot_is_refused_in_one_line_and_changes_nothing(world, game, other):
    before = await everything(world)
    with pytest.raises(StartupError, match=r"belongs to @bansha_bot .*bansha move") as refusal:
        await other.start()
    assert "\n" not in str(refusal.value)
    assert await everything(world) == before
    assert [call.method for call in other.server.calls] == ["getMe"]


async def test_a_new_token_and_a_new_name_are_the_same_bot(world, game):
    async with BotApiServer(world.clock, token="4242:reissued", username="renamed_bot") as server:
        config = replace(world.config, token=server.token, api_url=server.url)
        async with assemble(config, world.clock, world.library):
            assert await owner.read(world.store) == (4242, "renamed_bot")


async def test_a_store_with_no_owner_goes_whole_to_the_first_bot(world, game, other):
    await world.store.redis.delete(keys.OWNER)
    before = await everything(world)
    await other.start()
    assert await everything(world) == before | {keys.OWNER: [b"777 other_bot"]}
    with pytest.raises(StartupError, match="belongs to @other_bot"):
        async with assemble(world.config, world.clock, world.library):
            pass


async def test_another_bot_can_neither_back_up_nor_restore(world, other, saved):
    before, file = await everything(world), saved.read_bytes()
    with pytest.raises(StartupError, match="store belongs to"):
        await asyncio.to_thread(backup.run, other.config, saved)
    for to_new_bot in False, True:
        with pytest.raises(StartupError, match="store belongs to"):
            await asyncio.to_thread(
                restore.run, other.config, saved, force=True, to_new_bot=to_new_bot
            )
    assert (await everything(world), saved.read_bytes()) == (before, file)


@pytest.mark.parametrize("known_by", ["token", "store"])
async def test_another_bots_backup_is_refused_even_by_force(world, other, saved, known_by):
    await world.store.redis.flushall()
    if known_by == "store":
        await other.start()
    config = other.config if known_by == "token" else replace(other.config, token=None)
    before = await everything(world)
    with pytest.raises(StartupError, match=r"backup belongs to @bansha_bot .*--move"):
        await asyncio.to_thread(restore.run, config, saved, force=True)
    assert await everything(world) == before


async def test_a_backup_brings_its_owner_and_one_with_none_leaves_the_stores(world, saved):
    made, tokenless = archive.read(saved), replace(world.config, token=None)
    await world.store.redis.flushall()
    await asyncio.to_thread(restore.run, tokenless, saved, force=False)
    assert await owner.read(world.store) == (4242, "bansha_bot")
    made.keys = [key for key in made.keys if key.name != keys.OWNER]
    await restore.restore(world.services, made, force=True)
    assert await owner.read(world.store) == (4242, "bansha_bot")


@pytest.mark.parametrize("from_backup", [False, True])
async def test_a_moved_game_goes_on_with_the_time_it_had(world, game, other, tmp_path, from_backup):
    await game.vote(game.seats[0], game.seats[1])
    await world.wait(10)
    then = await game.state()
    left = then.clock.deadline - world.clock.now()
    world.clock.skip(left + 3600)
    if from_backup:
        await asyncio.to_thread(backup.run, world.config, path := tmp_path / "backup")
        await world.store.redis.flushall()
        await asyncio.to_thread(restore.run, other.config, path, force=False, to_new_bot=True)
    else:
        await asyncio.to_thread(move.run, other.config)
    moved = meet_again(other, game)
    await other.start()
    await other.settle()

    state = await moved.state()
    assert (state.paused, state.ballots) == (True, then.ballots)
    assert state.clock.deadline - state.clock.paused_at == pytest.approx(left, abs=2)
    assert "taken this game over" in heard(moved.group)
    assert moved.board("vote").pinned
    assert not [call for call in other.server.calls_to("editMessageText") if call.status != 200]
    assert all(player.unreachable for player in (await moved.match()).players)
    await moved.learn_the_deal()
    await moved.say(moved.director, "/resume")
    await moved.vote(moved.seats[2], moved.seats[1])
    assert len((await moved.state()).ballots) == 2
    with pytest.raises(StartupError, match="belongs to @other_bot"):
        async with assemble(world.config, world.clock, world.library):
            pass


async def test_a_move_shuts_out_a_release_that_cannot_read_what_it_wrote(world, game, other):
    await world.store.redis.set(keys.FORMAT, 1)
    await asyncio.to_thread(move.run, other.config)
    assert int(await world.store.raw(keys.FORMAT)) == FORMAT


async def test_a_waiting_letter_is_kept_until_its_reader_meets_the_new_bot(world, other):
    game = await world.lobby(f"table={SMALL}", 7)
    game.director.say("/begin", game.group)
    await world.take_updates()
    await asyncio.to_thread(move.run, other.config)
    moved = meet_again(other, game)
    await other.start()
    await other.wait(3600)
    await moved.learn_the_deal()
    doctor = moved.the("doctor")
    doctor.start()
    await other.settle()
    assert "doctor" in doctor.chat.bot_messages[0].text.lower()
    assert not (await moved.match()).players[moved.number(doctor) - 1].unreachable


async def test_a_group_gets_its_news_when_the_new_bot_is_added(world, game, other):
    person = game.seats[0]
    write = Write()
    write.post(person.id, Edit(1, Screen("stale")), Lane.REPLY, Rank.PRIVATE)
    await world.store.commit(write)
    await asyncio.to_thread(move.run, other.config)
    moved = meet_again(other, game, bot=None)
    await other.start()
    await other.wait(3600)
    moved.group.add_bot()
    moved.people[game.people.index(person)].start()
    await other.settle()
    assert "taken this game over" in heard(moved.group)
    assert "/newgame" not in heard(moved.group)
    match = await moved.match()
    assert match.game.paused
    assert not match.rights.pin
    assert "stale" not in heard(moved.people[game.people.index(person)])


async def test_no_move_by_a_bad_token_or_under_a_running_bot(world, game, other, monkeypatch):
    before = await everything(world)
    with pytest.raises(StartupError, match="rejected"):
        await asyncio.to_thread(move.run, replace(other.config, token="777:mistyped"))
    await asyncio.to_thread(move.run, world.config)
    monkeypatch.setattr(exclusive, "LEASE_SECONDS", 0)
    assert await LeaderLease(world.store).take()
    with pytest.raises(StartupError, match="Stop it first"):
        await asyncio.to_thread(move.run, other.config)
    assert await everything(world) == before
