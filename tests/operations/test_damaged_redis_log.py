"""The embedded Redis's log after a power cut or a bad copy."""

from dataclasses import replace

import pytest

from tests.operations.running import SMALL
from tests.world import heard


@pytest.mark.parametrize(("cut", "zeros"), [(0, 0), (40, 0), (0, 70_000), (40, 4096)])
async def test_games_load_and_are_paused_only_if_the_end_is_spoilt(
    world, tmp_path, caplog, cut, zeros
):
    world.config = replace(world.config, redis_url=None, data_dir=tmp_path)
    await world.restart()
    game = await world.game(SMALL)
    await game.vote(game.seats[0], game.seats[1])
    await world.wait(10)
    await world.stop()
    (log,) = tmp_path.rglob("*.incr.aof")
    whole = log.read_bytes()
    log.write_bytes(whole[: len(whole) - cut] + bytes(zeros))

    # Started twice, since the first to open the folder may be `bansha games`.
    await world.start()
    await world.restart()
    await world.settle()
    state, spoilt = await game.state(), bool(cut or zeros)
    assert len(state.ballots) == 1
    assert state.paused == spoilt
    assert ("cut off" in caplog.text) == spoilt
    assert heard(game.group).count("check your own moves") == spoilt
