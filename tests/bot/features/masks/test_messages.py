"""Masked posts as the group sees them: how long they may be, and which post they answer."""

import re

from bot.features.posts.reading import open_posts
from tests.reading import FIVE, SIX


async def test_long_posts_arrive_whole_and_in_order_among_short_ones(world):
    game = await world.game(FIVE, "masked=on")
    one, two, *_ = game.seats
    await world.say(one, "/act")
    await game.tap(one, "Keep speaking")
    before = len(game.group.bot_messages)
    written = [(two, "首"), (one, "甲" * 4096), (two, "乙"), (one, "🐺" * 4096), (two, "丙" * 3950)]
    for person, text in written:
        person.say(text if person is one else f"/say {text}")
        await world.take_updates()
    await world.wait(10)
    await world.wait(60)
    shown = [message.text for message in game.group.bot_messages[before:]]
    assert all(text.startswith("#") and len(text.encode("utf-16-le")) <= 8192 for text in shown)
    words = re.sub(r"^#.*$|\n", "", "\n".join(shown), flags=re.MULTILINE)
    assert words == "".join(text for _, text in written)

    for _ in range(7):
        two.say("/say " + "长" * 1001)
    await world.settle()
    assert "room for 6" in two.chat.last.text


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
