"""A silenced seat cannot talk on that day, by any route, and still votes (W26)."""

import pytest

from tests.bot.features.muting.test_silence import talks
from tests.reading import ballots, exile
from tests.world import heard

TABLE = "werewolf:2,silencer,seer,villager:4"


async def silenced_in(world, settings, **group):
    game = await world.game(TABLE, f"classic sheriff=off lurking=off {settings}", **group)
    silenced = game.the("seer")
    await game.until("night")
    await game.act(game.the("silencer"), "silence", silenced)
    assert talks(game, silenced)
    await game.until("day")
    return game, silenced


async def test_he_is_muted_for_the_day_and_exiled_he_still_has_last_words(world):
    game, silenced = await silenced_in(world, "mute=off")
    assert not talks(game, silenced)
    await game.vote(silenced, game.the("werewolf"))
    assert len(await ballots(game)) == 1
    await exile(game, silenced)
    assert talks(game, silenced)
    await world.say(silenced, "/will I was the seer")
    assert "I was the seer" not in heard(game.group)
    await game.close()
    assert "I was the seer" in heard(game.group)


@pytest.mark.parametrize("settings", ["", "masked=on"])
async def test_no_route_carries_his_words(world, settings):
    game, silenced = await silenced_in(world, settings, kind="forum")
    said = silenced.say("psst", game.group)
    for text in "/say psst", "/vote 1 psst", "/vote 2 psst":
        silenced.say(text)
    silenced.send_photo(caption="/say psst")
    game.director.say(f"/for {game.number(silenced)} post psst")
    await world.settle()
    for text in f"/posts {game.number(silenced)}", "/votes":
        assert "psst" not in (await world.say(game.the("werewolf"), text))[0].text
    await world.wait(60)
    assert said.deleted and "psst" not in heard(game.group)
    assert "silenced today" in heard(silenced)
