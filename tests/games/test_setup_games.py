"""Games of a host's own set-up, as their players meet them."""

from tests.own_setups import setup_game
from tests.reading import labels, latest, vote_together
from tests.world import heard

LONG = "一个名字长得放不进按钮数据里面去的技能"
SETUP = f"""
title: Noon
settings: {{first: day, vote: majority}}
camps: {{town: outlast, gang: parity}}
teams:
  crew:
    abilities: [{{do: manual, name: {LONG}, label: Dark deed, words: true}}]
roles:
  gunner:
    camp: town
    abilities: [{{do: kill, at: day, label: Quick draw, text: One bullet., uses: 1}}]
  bard:
    camp: town
    abilities: [{{do: manual, name: sing, at: day, targets: 2, words: true}}]
  jester: {{camp: town, wins: exiled}}
  farmer: {{camp: town}}
  thug: {{camp: gang, teams: [crew]}}
table: {{gunner: 1, bard: 1, jester: 1, farmer: 3, thug: 2}}
"""


async def test_day_moves_a_majority_and_manual_moves(world):
    game = await setup_game(world, SETUP, 8)
    gunner, bard, jester = map(game.the, ("gunner", "bard", "jester"))
    (thug, mate), farmers = game.all("thug"), game.all("farmer")
    assert "Day 1: ballots" in game.board("vote").text
    assert "5 votes on one player exile them at once" in game.board("vote").text
    goal = latest(farmers[0], "🎯").text.partition("🎯 town. ")[2]
    assert goal
    assert goal not in heard(jester)

    seen = len(game.group.history), game.board("vote").edits
    await game.tap(bard, "sing", game.label(thug), game.label(mate))
    (receipt,) = await world.say(bard, "off they go, <b>both</b>")
    assert "off they go, <b>both</b>" in receipt.text
    assert (len(game.group.history), game.board("vote").edits) == seen

    assert "One bullet." in gunner.chat.last.text
    await world.say(gunner, f"/act quick draw {game.number(farmers[0])}")
    await game.tap(gunner, "Yes, do it")
    assert "4 votes on one player" in game.board("vote").text
    await vote_together(game, [thug, mate, bard, gunner], jester)
    assert "4 votes ←" in latest(game.group, "Day 1 is over").text
    assert "you're out" in heard(jester)

    await game.tap(thug, f"Lead → {game.label(mate)}", game.label(bard))
    await world.say(thug, "by 1 and 2 > 3")
    (order,) = (await game.state()).orders
    assert (order.args, order.lead) == ([game.number(bard), "by 1 and 2 > 3"], game.number(mate))
    assert "↩️ Withdraw Dark deed" in labels(latest(mate, "Night 1 ·"))
