"""What the front page and the table show."""

from tests.bot.features.desk.directing import (
    M202,
    SMALL,
    Desk,
)


async def test_the_table_and_who_still_owes_something(world):
    game = await world.game(M202, "m202")
    desk, witch, crow = Desk(game), game.the("witch"), game.the("crow")
    await desk.do(witch, "Statuses", "Dazed")
    await world.say(game.director, f"/card {game.number(witch)} blue")
    await game.vote(witch, None)
    crow.block()
    await world.settle()

    row = next(one for one in (await desk.open("Table")).splitlines() if game.label(witch) in one)
    assert all(fact in row for fact in ("Witch", "Poison ×1", "Dazed", "🟦"))
    home = dict(line.split(": ") for line in (await desk.open()).splitlines() if ": " in line)
    assert game.label(crow) in home["Yet to vote"]
    assert game.label(witch) not in home["Yet to vote"]
    assert game.label(witch) in home["Too few posts"]
    assert home["📵 I can't reach"] == game.label(crow)


async def test_a_director_of_two_games_picks_a_desk(world):
    game = await world.game(SMALL)
    other = world.server.group("Other Club", game.director, [], bot="admin")
    await world.say(game.director, "/newgame", other)
    desk = Desk(game)
    await desk.open("The Club")
    assert "Desk · Prologue" in desk.screen.text


async def test_a_released_button_works_or_brings_a_fresh_desk_and_a_label_can_be_typed(world):
    game = await world.game(SMALL)
    director, desk = game.director, Desk(game)
    for data in "desk:seat:1", "desk:undo", "desk:clock", "ask:out:1:0", "ask:extend:600":
        await desk.open()
        verb, *args = data.split(":")
        assert not (await world.press(director, desk.screen, data=game.data(verb, *args))).toast
    for data in "do:spare:1:1.0~", "desk:role:1":
        verb, *args = data.split(":")
        await world.press(director, desk.screen, data=game.data(verb, *args))
        assert director.chat.last is not desk.screen
        assert director.chat.last.button("Preview")
    assert "Killer" in (await world.say(director, "/table"))[0].text
