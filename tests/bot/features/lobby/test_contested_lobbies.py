"""A race for the last seat, an opener with no name, and a table that cannot be played."""

from bot.text.library import RuleLibrary
from tests.plugins.installing import example, installed
from tests.reading import FOUR, latest
from tests.world import NAMES, heard


async def test_three_join_for_the_last_seat(world):
    game = await world.lobby(f"table={FOUR}", 3)
    late = [world.server.user(name) for name in NAMES[3:6]]
    for person in late:
        person.join(game.group)
        person.start()
    presses = [person.press(game.board("join"), "Join") for person in late]
    await world.settle()
    assert sorted(press.toast[:9] for press in presses) == ["Sorry, al", "Sorry, al", "You're in"]
    assert "Players: 4" in game.board("join").text


async def test_an_anonymous_admin_is_asked_to_press(world):
    dora = world.server.user("Dora")
    dora.start()
    group = world.server.group("Club", dora, bot="admin")
    (question,) = await world.say(dora, "/newgame m202", group, anonymous=True)
    await world.press(dora, question, question.buttons[0].text)
    board = latest(group, "M202: sign-up")
    assert "Director: Dora" in board.text
    assert not question.buttons
    (question,) = await world.say(dora, "/join", group, anonymous=True)
    assert "Players: 0" in board.text
    await world.press(dora, question, "Join")
    assert "Players: 1\n1. Dora" in board.text


async def test_a_table_that_is_already_won_is_refused(world):
    with installed(example()):
        world.library = RuleLibrary()
        await world.restart()
        game = await world.lobby("werewolf table=werewolf:2,villager:2", 4)
        (answer,) = await game.say(game.director, "/begin")
        assert "won before the game began" in answer.text
        (answer,) = await game.say(game.director, "/set three-body table=killer:4")
        assert "at least one player for the Town" in answer.text
    assert "You are" not in "".join(map(heard, game.people))
