"""How fast talk is passed on, and which post a post answers."""

import pytest

from bot.features.posts.reading import open_posts
from tests.bot.features.muting.test_silence import put_out
from tests.reading import SIX
from tests.world import heard


@pytest.mark.parametrize("command", ["team", "dead", "say"])
@pytest.mark.parametrize(("apart", "passed"), [(240, 25), (1, 20)])
async def test_the_rate_of_a_backlog_goes_by_when_it_was_sent(world, command, apart, passed):
    game = await world.game("killer:2,police,civilian:5", "masked=on")
    writer, reader = game.all("killer")
    if command == "dead":
        writer, reader = [await put_out(game, one) for one in game.all("civilian")[:2]]
    await world.stop()
    for count in range(25):
        writer.say(f"/{command} line {count}")
        world.clock.skip(apart)
    await world.start()
    await world.settle()
    await world.wait(10)
    assert heard(game.group if command == "say" else reader).count("\nline ") == passed


async def test_a_posts_number_is_read_as_people_type_it(world):
    game = await world.game(SIX, "masked=on")
    await world.say(game.seats[0], "/say first")
    expected = {
        "#1你是狼": (1, "你是狼"),
        "#1：why": (1, "why"),
        "＃１楼，不对": (1, "不对"),
        "#1, no": (1, "no"),
        ">>1 3 lied": (1, "3 lied"),
        "#1 ...well": (1, "...well"),
        "#1号是狼": (0, "#1号是狼"),
        "#1st place": (0, "#1st place"),
        ">50% sure": (0, ">50% sure"),
        "#12": (0, "#12"),
    }
    for typed in expected:
        await world.say(game.seats[1], f"/say {typed}")
    posts = await (await open_posts(world.services, await game.match())).of_seat(2, None, 0, 99)
    assert [(post.answers, post.text) for post in posts] == list(expected.values())
