"""At a slow pace a masked post may be as long as a Telegram message."""

import re

from tests.reading import FIVE


async def test_long_posts_arrive_whole_and_in_order_among_short_ones(world):
    game = await world.game(FIVE, "masked=on")
    one, two, *_ = game.seats
    await world.say(one, "/act")
    await game.tap(one, "Sit at the table")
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
