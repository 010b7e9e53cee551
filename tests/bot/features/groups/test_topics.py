"""A topic that is closed or deleted, and a group that stops taking the bot's posts."""

import pytest

from tests.reading import FOUR, vote_together
from tests.world import Played, heard

M202 = "whisperer,witch,hunter,doctor,knight,crow,seer,general"


async def second_game(first, topic):
    game = Played(first.world, first.group, first.director, first.people)
    game.topic = topic
    await game.say(game.director, f"/newgame table={FOUR}")
    for person in game.people:
        person.press(game.board("join"), data=game.data("join"))
    await game.world.settle()
    await game.say(game.director, "/begin")
    await game.learn_the_deal()
    return game


async def test_a_reply_in_a_closed_topic_is_dropped(world):
    game = await world.game(FOUR, kind="forum", topic="Game")
    news = game.group.open_topic("News")
    game.group.closed_topics.add(news)
    assert not await world.say(game.director, "/help", game.group, topic=news)
    assert not (await game.state()).paused
    assert await game.say(game.director, "/help")


async def test_a_closed_topic_pauses_its_own_game_alone_until_it_is_resumed(world):
    game = await world.game(FOUR, kind="forum", topic="A")
    other = await second_game(game, game.group.open_topic("B"))
    game.group.closed_topics.add(game.topic)
    await game.close()
    assert (await game.state()).paused
    assert heard(game.director).count("topic is closed") == 1
    assert "Please pass it on" in heard(game.director)
    assert not (await other.state()).paused
    assert await other.say(game.director, "/help")
    game.group.closed_topics.clear()
    await game.say(game.director, "/resume")
    assert not (await game.state()).paused
    assert "We're back on" in heard(game.group)


async def test_a_game_moves_from_a_deleted_topic_to_general_with_no_cards_for_posts(world):
    game = await world.game(M202, "m202", kind="forum", topic="A")
    game.group.delete_topic(game.topic)
    game.topic = None
    await world.say(game.seats[0], "/abstain")
    await world.wait(60)
    assert "we'll go on here" in heard(game.group)
    for person in game.seats[1:]:
        await game.say(person, "/abstain")
    assert len((await game.state()).ballots) == len(game.seats)
    await game.close()
    assert not any(seat.cards.yellow for seat in (await game.state()).seats)


async def test_a_game_whose_topic_is_deleted_waits_while_general_is_taken(world):
    game = await world.game(FOUR, kind="forum", topic="A")
    other = await second_game(game, None)
    game.group.delete_topic(game.topic)
    before = len(game.group.bot_messages)

    async def announce(tx):
        (await tx.room(game.id)).post("News of the game")

    await world.services.run(announce)
    await world.settle()
    assert "News of the game" in heard(game.director)
    assert (await game.state()).paused
    assert not (await other.state()).paused
    assert "General has a game of its own" in heard(game.director)
    assert len(game.group.bot_messages) == before


async def test_a_game_goes_on_once_the_bot_may_post_again(world):
    game = await world.game(FOUR)
    refusal = world.server.faults.fail(
        "sendMessage", chat=game.group, times=99, status=400, reason="have no rights to send"
    )
    await game.say(game.director, "/help")
    assert (await game.state()).paused
    refusal.release()
    await world.wait(700)
    assert not (await game.state()).paused
    assert "We're back on" in heard(game.group)


@pytest.mark.parametrize("topic", ["A", None])
async def test_a_day_on_which_the_topic_was_closed_has_no_cards_for_posts(world, topic):
    game = await world.game(M202, "m202", kind="forum", topic=topic)

    async def cards_after_a_silent_day():
        await vote_together(game, game.seats, None)
        await game.close()
        return {seat.cards.yellow for seat in (await game.state()).seats}

    game.group.close_topic(game.topic)
    await world.wait(3600)
    game.group.reopen_topic(game.topic)
    assert await cards_after_a_silent_day() == {0}
    game.group.close_topic(game.topic)
    game.group.reopen_topic(game.topic)
    await game.until("day")
    assert await cards_after_a_silent_day() == {1}
