"""Posts outlast damage to their counts, and those that format 1 kept as notes are taken over."""

import pytest

from bot.features.posts.keys import counts
from bot.store import keys
from bot.store.record import Note
from tests.bot.features.desk.directing import Desk
from tests.reading import FIVE
from tests.world import heard


async def test_earlier_posts_can_be_read_and_answered_and_those_waiting_are_sent(world):
    game = await world.game(FIVE, "masked=on")

    async def as_format_1_left_them(tx):
        room = await tx.room(game.id)
        for number, text in enumerate(["was heard", "still waits"], 1):
            room.keep(
                Note("post", tx.now, 0, 1, room.match.players[0].account, text, number=number)
            )
        room.match.posts = 2
        tx.write.put_field(keys.boards(game.id), "heard", 1)

    await world.services.run(as_format_1_left_them)
    await world.say(game.seats[1], "/say #1 indeed")
    said = heard(game.group)
    assert "\nwas heard" not in said and said.count("still waits") == 1
    assert "#3" in said and "↪ #1 “was heard”\nindeed" in said
    (page,) = await world.say(game.director, "/posts 1")
    assert "was heard" in page.text and "still waits" in page.text


@pytest.mark.parametrize("first", ["/say third", "/posts 1"])
async def test_damaged_counts_are_made_anew_from_the_posts(world, first):
    world.expects_errors = True
    game = await world.game(FIVE, "masked=on")
    writer = game.seats[0]
    for text in "/say first", "/say second":
        await world.say(writer, text)
    await world.store.redis.set(counts(game.id), b"damaged")
    await world.say(writer, first)
    await world.say(writer, "/say last")
    await world.wait(10)
    (page,) = await world.say(writer, "/posts 1")
    assert all(
        word in page.text and word in heard(game.group) for word in ("first", "second", "last")
    )


async def test_the_posts_of_a_day_that_was_undone_can_still_be_read(world):
    game = await world.game(FIVE, "missed_skill=skip")
    await game.until("day")
    await game.say(game.seats[0], "said on day 1")
    await Desk(game).open("Undo", "Prologue", "clear")
    assert "said on day 1" in (await world.say(game.seats[1], "/posts 1 1"))[0].text
