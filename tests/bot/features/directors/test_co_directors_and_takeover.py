"""Sharing the desk, and an admin's taking it over."""

from tests.bot.features.desk.directing import (
    SMALL,
    Desk,
    co_director,
    enlist,
    outsider,
)
from tests.world import heard


async def test_a_co_director_shares_the_desk_and_can_never_take_a_seat(world):
    game = await world.game(SMALL)
    zoe = await co_director(game)
    assert "Dora has made Zoe a co-director" in heard(game.group)
    await Desk(game, zoe).do(game.seats[0], "Spare")
    assert "Zoe: Spare" in await Desk(game).open("Undo")
    await Desk(game, zoe).do("People", "Step down")
    assert "secrets" in (await enlist(game, zoe)).toast
    link = f"direct_{game.id}"
    assert "can't become" in (await world.say(game.seats[0], f"/start {link}"))[0].text


async def test_an_admin_replaces_a_vanished_director(world):
    game = await world.game(SMALL)
    admin, player = await outsider(game), game.seats[0]
    assert "Only an admin" in (await game.say(admin, "/takeover"))[0].text
    game.group.promote(admin)
    (lapsing,) = await game.say(admin, "/takeover")
    await world.wait(11 * 60)
    assert "run out" in (await world.press(admin, lapsing, "Take over")).toast

    (offer,) = await game.say(admin, "/takeover")
    assert "Only an admin" in (await world.press(player, offer, "Take over")).toast
    for _ in range(2):
        await world.press(admin, offer, "Take over")
    assert heard(game.group).count("has taken the game over from Dora") == 1
    assert "taken the game over" in game.director.chat.last.text
    assert "Killer" in await Desk(game, admin).open("Table")
    assert "aren't directing" in (await world.say(game.director, "/desk"))[0].text


async def test_an_admin_with_a_seat_takes_over_only_as_a_host(world):
    game = await world.game(SMALL)
    admin = game.the("civilian")
    game.group.promote(admin)
    (offer,) = await game.say(admin, "/takeover")
    await world.press(admin, offer, "Take over")
    desk = Desk(game, admin)
    assert "you're the host" in await desk.open()
    assert "is out" not in await desk.do("Close now")
    assert "asked the table" in desk.screen.text
    assert (await game.state()).window == "day"


async def test_an_admin_who_would_abort_a_strangers_game_is_told_to_take_it_over(world):
    game = await world.game(SMALL)
    admin = await outsider(game)
    assert "/takeover" not in (await game.say(admin, "/abort"))[0].text
    game.group.promote(admin)
    assert "/takeover" in (await game.say(admin, "/abort"))[0].text
    assert not (await game.state()).over
