"""Any draft can rank seats, so that an exile does not waste it (C2)."""

from tests.reading import exile, latest

TABLE = "werewolf:2,seer,magician,villager:4"


async def test_the_first_seats_that_are_left_are_used(world):
    game = await world.game(TABLE, "classic sheriff=off")
    seer, magician, wolf = map(game.the, ("seer", "magician", "werewolf"))
    first, second, third, _ = game.all("villager")
    a, b, c = map(game.number, (first, second, third))
    await game.until("day")
    await world.say(seer, "/act")
    await game.tap(seer, "📝 Check", "backup", game.label(first), game.label(second), "That's all")
    assert f"{game.label(first)} › {game.label(second)}" in seer.chat.last.text
    await world.say(magician, f"/swap {a}，{b}、{c}")
    await world.say(wolf, f"/kill {first.first_name} > {c}")
    await exile(game, first)
    await game.until("night")
    sent = {order.move: order.args for order in (await game.state()).orders}
    assert sent == {"check": [b], "swap": [b, c], "kill": [c]}

    await world.say(wolf, f"/kill {b}>{c}")
    assert latest(wolf, "Only a draft can list backup choices") is wolf.chat.last


async def test_a_ranking_that_the_night_overtakes_becomes_the_move(world):
    game = await world.game(TABLE, "classic sheriff=off")
    seer, villager = game.the("seer"), game.the("villager")
    await world.say(seer, "/check")
    await game.tap(seer, "backup", game.label(villager))
    ranking = seer.chat.last
    enough = ranking.button("That's all").data
    await game.until("night")
    await world.press(seer, ranking, data=enough)
    assert [order.args for order in (await game.state()).orders] == [[game.number(villager)]]
