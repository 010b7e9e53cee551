"""A player takes leave, comes back, or is refused."""

from tests.bot.features.desk.directing import SMALL, Desk, enlist, outsider, seat
from tests.world import heard


async def test_leave_spares_lurking_cards_unless_it_is_refused(world):
    game = await world.game(SMALL, "daily lurking=on")
    typist, presser, refused = game.all("civilian")
    assert "/away friday" in (await world.say(typist, "/away soon"))[0].text
    assert "14 days" in (await world.say(typist, "/away 3-1"))[0].text
    await game.say(typist, "/请假到周五，考试")
    assert "on leave until Fri 8 Jan 23:59" in heard(game.group)
    assert "考试" in game.director.chat.last.text
    assert "01-08 23:59" in (await world.say(presser, "/status"))[0].text
    await world.say(presser, "/act")
    await game.tap(presser, "Take leave", "Tomorrow")
    assert "Tue 5 Jan 23:59" in presser.chat.last.text

    await world.say(refused, "/away 3 days")
    await game.tap(game.director, "Refuse leave", "Yes")
    assert "turned down" in refused.chat.last.text
    assert "aren't on leave until" in (await world.say(refused, "/away 2 days"))[0].text
    await game.close()
    cards = [(await seat(game, one)).cards.yellow for one in (typist, presser, refused)]
    assert cards == [0, 0, 2]

    await game.tap(game.director, "Grant it")
    assert "You're on leave" in refused.chat.last.text
    await game.tap(presser, "I'm back")
    assert f"{game.label(presser)} is back" in heard(game.group)
    await game.say(typist, "/I'm back")
    assert f"{game.label(typist)} is back" in heard(game.group)


async def test_leave_outlasts_an_undo_but_not_a_substitution_and_cannot_flood_the_group(world):
    game = await world.game(SMALL, "masked=on")
    desk, away = Desk(game), game.the("civilian")
    for days in range(1, 7):
        answers = await world.say(away, f"/away {days}d")
    assert "5 times" in answers[0].text
    assert away.first_name not in heard(game.group).split("on leave", 1)[1]
    until = (await seat(game, away)).away_until
    await desk.open("Undo", "Prologue", "clear")
    assert (await seat(game, away)).away_until == until > world.clock.now()

    await enlist(game, await outsider(game))
    await world.say(away, "/leave")
    await game.tap(game.director, "Find a substitute", "Zoe", "Yes")
    assert (await seat(game, away)).away_until <= world.clock.now()
