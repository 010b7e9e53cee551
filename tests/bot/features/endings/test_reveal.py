"""The reveal names the winning seats, and all that has changed since the deal."""

from tests.bot.features.desk.directing import Desk, enlist, outsider, seat, skip_to
from tests.world import heard


async def test_lovers_a_thief_and_a_convert(world):
    game = await world.lobby("classic sheriff=off table=werewolf:2,thief,cupid,seer,villager:4", 7)
    await game.say(game.director, "/begin")
    await game.learn_the_deal()
    desk, (thief, cupid, wolf) = Desk(game), map(game.the, ("thief", "cupid", "werewolf"))
    lover, convert, *_ = game.all("villager")
    cards = (await seat(game, thief)).hand
    await game.act(cupid, "link", wolf, lover)
    await skip_to(game, "night")
    await world.say(lover, "/team My love")
    await enlist(game, zoe := await outsider(game))
    await desk.do(lover, "Substitute", "Zoe")
    assert "My love" in heard(zoe)
    assert "Lovers" in await desk.open(wolf)

    await desk.do(convert, "Camp", "Piper")
    winners = sorted(map(game.number, (cupid, wolf, lover)))
    assert "Zoe" in await desk.do("End", "Lovers")
    reveal = next(one.text for one in game.group.bot_messages if "Who was who" in one.text)
    lines = reveal.splitlines()
    assert (
        sorted(int(line[2]) for line in lines if line[:2] == "🏆 " and line[2].isdigit()) == winners
    )
    assert any(line.startswith("💞 Lovers") and "Zoe" in line for line in lines)
    hand = next(line for line in lines if f"{game.label(thief)} began as Thief" in line)
    assert all(card in hand.lower() for card in cards)
    assert f"{game.label(convert)} changed sides" in reveal
