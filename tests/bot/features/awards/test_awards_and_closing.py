"""Awards, diaries and closing for good."""

import pytest

from tests.bot.features.desk.directing import SMALL, Desk, News
from tests.world import heard


async def name_award(desk, name, kind="➕ Award"):
    (desk.screen,) = await desk.write(name, "Awards", kind)


async def test_awards_are_given_or_voted_on_within_the_cards_limits(world):
    game = await world.game(SMALL)
    desk, (yellow, red, clean) = Desk(game), game.all("civilian")
    killer, police = game.the("killer"), game.the("police")
    await world.say(game.director, f"/card {game.number(yellow)} yellow")
    await world.say(game.director, f"/card {game.number(red)} red")
    assert "after the game" in (await world.say(game.director, "/award Early"))[0].text
    await desk.do("End", "Town")

    await name_award(desk, "Best player")
    assert not {game.label(yellow), game.label(red)} & set(desk.labels)
    barred = game.data("award", 0, game.number(yellow), 1)
    assert "rule out" in (await world.press(game.director, desk.screen, data=barred)).toast
    await desk.tap(killer, police, clean, killer)

    await name_award(desk, "Funniest", "Honorary")
    await desk.tap("Put it to a vote")
    poll = game.board("nominate")
    assert game.label(red) not in [button.text for button in poll.buttons]
    for voter, nominee in (killer, yellow), (red, yellow), (yellow, clean), (clean, clean):
        await world.press(voter, poll, game.label(nominee))
    assert "no seat" in (await world.press(game.director, poll, game.label(clean))).toast
    assert "Best player" not in heard(game.group)

    group = News(game.group)
    await desk.do("Close for good")
    shared = ", ".join(map(game.label, sorted((police, clean), key=game.number)))
    assert f"Best player: {shared}\nFunniest: {game.label(yellow)}" in group.text
    assert "closed for good" in (await world.press(killer, poll, game.label(clean))).toast


@pytest.mark.parametrize(("pace", "wait"), [("forum", 24 * 3600), ("live", 15 * 60)])
async def test_the_game_closes_by_itself_and_only_then_opens_the_diaries(world, pace, wait):
    game = await world.game(SMALL, pace)
    (prompt,) = await world.say(game.seats[0], "/diary")
    assert "everyone will after the game" in prompt.text
    await world.say(game.seats[0], "It was me")
    await Desk(game).do("End", "Draw")
    await world.wait(wait - 120)
    assert "It was me" not in heard(game.group)
    await world.wait(120)
    assert "It was me" in heard(game.group)
    assert "aren't directing" in (await world.say(game.director, "/desk"))[0].text


async def test_with_only_a_host_it_closes_at_once(world):
    game = await world.game(SMALL, host_plays=True)
    await world.say(game.seats[0], "/diary It was me")
    await Desk(game).do("Abort")
    for person in [one for one in game.seats if one is not game.director][:2]:
        await world.press(person, game.board("agree"), "I agree")
    assert (await game.match()).closed
    assert "It was me" in heard(game.group)


async def test_long_diaries_are_opened_in_the_chronicle(world):
    game = await world.game(SMALL)
    for page in range(5):
        await world.say(game.seats[0], f"/diary Page {page} " + "la " * 600)
    desk = Desk(game)
    assert "Page 4" in await desk.open("Diaries", game.seats[0])
    await desk.tap("Older")
    assert "Page 3" in desk.screen.text
    await desk.do("End", "Draw")
    await desk.do("Close for good")
    assert "find them in the chronicle" in heard(game.group)
    files = b"".join(one.document.content for one in game.group.bot_messages if one.document)
    assert all(f"Page {page} la".encode() in files for page in range(5))
