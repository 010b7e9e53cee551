"""A letter goes to whoever has the seat, and nothing ties a masked seat to its account."""

from tests.bot.features.desk.directing import Desk, enlist, outsider
from tests.reading import FIVE, SIX, latest
from tests.world import heard


async def test_the_directors_answer_goes_to_whoever_has_the_seat_now(world):
    game = await world.game(FIVE)
    former, newcomer, desk = game.the("police"), await outsider(game), Desk(game)
    await world.say(former, "/ask What did my check show?")
    await enlist(game, newcomer)
    await desk.open()
    change = game.data("ask", "replace", game.number(former), newcomer.id)
    await world.press(game.director, desk.screen, data=change)
    await desk.tap("Yes")
    await desk.write("A killer.", "Inbox", "1) Answer")
    assert latest(newcomer, "A killer.").protected
    assert "A killer." not in heard(former)


async def test_behind_masks_a_host_cannot_match_a_rejoining_account_to_its_seat(world):
    game = await world.game(FIVE, "masked=on", host_plays=True)
    leaver, desk = game.people[1], Desk(game)
    await world.say(leaver, "/leave")
    await desk.open()
    before = desk.labels
    leaver.leave(game.group)
    leaver.join(game.group)
    await world.settle()
    await desk.open()
    assert desk.labels == before
    assert any("🔁" in label for label in before)


async def test_the_log_does_not_say_whose_letter_failed(world, caplog):
    world.expects_errors = True
    game = await world.game(SIX)
    killer, mate = game.all("killer")
    for status in 502, 400:
        world.server.faults.fail("sendMessage", chat=mate.chat, status=status)
        await world.say(killer, "/team hello")
    assert caplog.text.count("a private chat") == 2
    assert not any(str(mate.id) in str(vars(record)) for record in caplog.records)
