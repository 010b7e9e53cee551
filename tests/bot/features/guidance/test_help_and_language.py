"""/help, the menus and /language."""

import re

from bot.core.access import Where
from bot.features import load_features
from bot.telegram import menus
from tests.reading import FOUR, status_board
from tests.world import heard


async def test_help_and_menus_offer_only_what_works_in_that_chat(world):
    game = await world.lobby()
    await menus.publish(world.app.bot, world.library, world.services.features)
    for chat, scope, where in (
        (game.group, "all_group_chats", Where.GROUP),
        (game.director.chat, "all_private_chats", Where.PRIVATE),
    ):
        (answer,) = await world.say(game.director, "/help", chat)
        listed = re.findall(r"^/(\w+) — ", answer.text, re.MULTILINE)
        assert all(where in load_features().commands[name].where for name in listed)
        for code in "", "zh":
            menu = world.server.world.menus[scope, None, None, code]
            assert {one["command"] for one in menu} <= set(listed)
            assert all(one["description"].isascii() == (not code) for one in menu)


async def test_the_director_changes_a_running_games_language(world):
    game = await world.game(FOUR)
    ann, board = game.seats[0], status_board(game)
    (answer,) = await game.say(ann, "/language zh-Hans")
    assert "Only this game's director" in answer.text
    (choice,) = await game.say(game.director, "/language")
    await world.press(game.director, choice, "简体")
    assert "still in" not in board.text
    assert "Ann" in board.text
    assert "Your vote" not in (await game.vote(ann, game.seats[1])).toast

    (answer,) = await world.say(ann, "/language en")
    assert "Each game still speaks" in answer.text


async def test_a_stranger_is_answered_in_the_language_of_his_app(world):
    person = world.server.user("明", language="zh-hant")
    await world.say(person, "/start")
    assert "遊戲" in heard(person) or "群組" in heard(person)
    await world.say(person, "/language en")
    (answer,) = await world.say(person, "/me")
    assert "no seat" in answer.text
