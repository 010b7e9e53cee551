"""Announcements, questions and answers, and reading diaries."""

from tests.bot.features.desk.directing import (
    SMALL,
    Desk,
    co_director,
)
from tests.world import heard


async def test_announcing_the_inbox_and_diaries(world):
    game = await world.game(SMALL)
    desk, asker = Desk(game), game.seats[0]
    await desk.write("Be <b>kind</b>", "Announce")
    assert "Be <b>kind</b>" in game.group.last.text
    for question in "Am I safe?", "When is dusk?", "Hello?":
        await world.say(asker, f"/ask {question}")
    assert "Hello?" in game.director.chat.last.text
    await desk.write("No", "Inbox", "1) Answer")
    assert asker.chat.last.text.endswith("No")
    assert "Am I safe?" not in heard(game.group)

    await desk.open("Inbox")
    await world.press(game.director, desk.screen, data=desk.screen.keyboard[0][1].data)
    await world.say(game.director, "At nine")
    assert all(words in game.group.last.text for words in ("When is dusk?", "At nine"))
    assert asker.first_name not in game.group.last.text
    assert "Open questions: 0" in await desk.open("Inbox", "Dismiss")

    await world.say(asker, "/diary I suspect Bo")
    assert "I suspect Bo" in await desk.open("Diaries", asker)


async def test_a_question_is_answered_by_one_director(world):
    game = await world.game(SMALL)
    zoe = await co_director(game)
    await world.say(game.seats[0], "/ask May I lie?")
    for director in game.director, zoe:
        await game.tap(director, "Answer for all")
    await world.say(game.director, "Of course")
    (refusal,) = await world.say(zoe, "Never")
    assert "Dora" in refusal.text
    assert "Of course" in refusal.text
    assert "Never" not in heard(game.group) + heard(game.seats[0])

    await game.tap(game.director, "Answer for all")
    await world.say(game.director, "But only by day")
    assert "only by day" in heard(game.group)
