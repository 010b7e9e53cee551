"""A button that no longer parses, or whose time is past, is answered with one that works."""

import pytest

from bot.store import keys

TABLE = "killer,police,civilian:3"


@pytest.mark.parametrize("words", [("gone", 1), ("vote", "x", "y", "z"), ("vote", 1, 2)])
async def test_a_player_gets_his_panel(world, words):
    game = await world.game(TABLE)
    await game.until("night")
    killer = game.the("killer")
    before = killer.chat.last
    await world.press(killer, before, data=game.data(*words))
    assert killer.chat.last is not before
    assert any(button.data.startswith("pick:") for button in killer.chat.last.buttons)


async def test_a_director_gets_his_desk_and_a_stranger_nothing(world):
    game = await world.game(TABLE)
    stranger = world.server.user("Sam")
    stranger.start()
    await world.settle()
    for person in game.director, stranger:
        before = person.chat.last
        await world.press(person, before, data=game.data("gone"))
        assert (person.chat.last is before) == (person is stranger)
    assert game.director.chat.last.button("Preview")


async def test_a_board_that_another_release_drew_is_drawn_again(world):
    game = await world.game(TABLE)
    board, key = game.board("wait"), keys.boards(game.id)
    text = board.text
    await world.app.bot.edit_message_text("An older board", game.group.id, board.id)
    await world.store.redis.hset(key, "status", f"{game.group.id}:{board.id}:older")
    await world.press(game.people[0], board, data=game.data("gone"))
    assert board.text == text


async def test_what_follows_it_is_not_spoken_at_the_table_unasked(world):
    game = await world.game(TABLE, "masked=on")
    killer = game.the("killer")
    await world.press(killer, killer.chat.last, data=game.data("at-table", 1))
    await world.press(killer, killer.chat.last, data=game.data("gone"))
    (answer,) = await world.say(killer, "I am the killer")
    assert "Where should this go?" in answer.text
