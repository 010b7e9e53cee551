"""`/claim` and `/claims` in Telegram."""

from bot.text.setup_reader import SetupReader
from phases.resolve.claims import BAD, GOOD, SAVED
from tests.own_setups import give_setup
from tests.world import heard

TABLE = "werewolf:2,seer,witch,silencer,villager:3"
SECRET = """
title: Fog
secret: true
settings: {first: day}
camps: {town: outlast, mob: parity}
roles:
  thug: {camp: mob, abilities: [kill]}
  oracle: {camp: town, abilities: [inspect]}
  citizen: {camp: town}
table: {thug: 1, oracle: 1, citizen: 3}
"""
UNDERSTOOD = {
    "预言家 3 查杀": ("seer", [(3, BAD)]),
    "seer 3 wolf 5 good": ("seer", [(3, BAD), (5, GOOD)]),
    "我是預言家，昨晚驗了３號查殺，5号金水": ("seer", [(3, BAD), (5, GOOD)]),
    "预言家查杀3金水5 6": ("seer", [(3, BAD), (5, GOOD), (6, GOOD)]),
    "女巫 4 银水": ("witch", [(4, SAVED)]),
    "I'm the Seer: N1 Cy is not a wolf": ("seer", [(3, GOOD)]),
    "psychic 3 wolf king, 4 and 5 villager": (
        "psychic",
        [(3, "wolf-king"), (4, "villager"), (5, "villager")],
    ),
    "wolf": ("werewolf", []),
}
REFUSED = {
    "seeer 3 bad": "Did you mean Seer?",
    "3 bad": "Begin with the role",
    "seer 3": "which result goes with which seat",
    "seer bad 3 5 good": "which result goes with which seat",
    "seer 3 not good": "“not”",
    "seer 33 bad": "33",
}


async def last_claim(game):
    claim = (await game.state()).claims[-1]
    return claim.role, [(one.seat, one.result) for one in claim.findings]


async def test_claims_as_people_type_them_are_posted_listed_and_logged(world):
    game = await world.game(TABLE, "classic sheriff=off")
    await game.until("day")
    ann = game.people[0]
    for typed, words in REFUSED.items():
        (answer,) = await world.say(ann, f"/claim {typed}")
        assert words in answer.text
    for person, (typed, meant) in zip(game.people, UNDERSTOOD.items(), strict=True):
        await game.say(person, f"/claim {typed}")
        assert await last_claim(game) == meant
    await game.say(ann, "/claim 6 金水")
    assert f"{game.label(ann)}, as Seer, adds\n↳ 6. Flo: good" in game.group.last.text
    await game.say(ann, "/跳 猎人")
    (page,) = await world.say(game.director, "/claims")
    history = "Day 1 · claimed Seer\nDay 1 · 3. Cy: bad\nDay 1 · 6. Flo: good\nDay 1 · changed to"
    assert f"1. Ann · Hunter\n{history} Hunter" in page.text
    await world.say(game.people[1], "/log")
    assert "1. Ann claims Hunter" in heard(game.people[1])


async def test_a_claim_by_buttons_behind_a_mask(world):
    game = await world.game(TABLE, "classic sheriff=off masked=on")
    await game.until("day")
    wolf = game.the("werewolf")
    await game.say(wolf, "/claim seer")
    assert not (await game.state()).claims
    (page,) = await world.say(wolf, "/claim")
    assert {one.text for one in page.buttons} == {
        "Seer",
        "Witch",
        "Silencer",
        "Villager",
        "Werewolf",
    }
    target = game.number(game.the("witch"))
    await game.tap(wolf, "Seer", "Add a result", f"{target}. ", "bad")
    assert not (await game.state()).claims
    await game.tap(wolf, "Claim it")
    assert await last_claim(game) == ("seer", [(target, BAD)])
    alias = (await game.match()).players[game.number(wolf) - 1].alias
    assert f"{alias} claims Seer" in game.group.last.text


async def test_the_silenced_and_the_out_have_no_voice_but_last_words(world):
    game = await world.game(TABLE, "classic sheriff=off mute=off")
    seer, hushed, witch = game.the("seer"), game.the("villager"), game.the("witch")
    await game.until("night")
    await game.act(game.the("werewolf"), "kill", seer)
    await game.act(game.the("silencer"), "silence", hushed)
    await game.until("dawn")
    answers = [await game.say(person, "/claim seer") for person in (seer, witch)]
    assert answers[0][0].text == answers[1][0].text
    before = heard(game.group)
    await world.say(seer, "/claim seer 1 bad")
    assert heard(game.group) == before
    await game.until("day")
    assert f"{game.label(seer)} claims Seer" in heard(game.group)
    for person in seer, hushed:
        await world.say(person, "/claim witch")
    assert "silenced" in hushed.chat.last.text
    assert len((await game.state()).claims) == 1


async def test_a_secret_set_up_answers_alike_for_roles_that_it_has_and_lacks(world):
    game = await world.lobby("", 5)
    await give_setup(game, SetupReader(world.library).read(SECRET))
    await game.say(game.director, "/begin")
    await game.tap(game.director, "Deal")
    await game.learn_the_deal()
    first, second, third = game.all("citizen")
    (page,) = await world.say(third, "/claim")
    assert [one.text for one in page.buttons] == ["citizen"]
    seen = []
    for person, word in (first, "oracle"), (second, "pirate"):
        answers = await world.say(person, f"/claim {word} 1 {word}")
        answers += await world.say(person, f"/claim {word} 1 bad")
        texts = [one.text for one in (*answers, game.group.last)]
        seen.append([text.replace(word, "X").replace(game.label(person), "P", 1) for text in texts])
    assert seen[0] == seen[1]
    assert await last_claim(game) == ("pirate", [(1, BAD)])
    await world.press(
        third, page, data=game.data("claim", (await game.state()).turn, "send", "oracle", "", 0)
    )
    assert len((await game.state()).claims) == 2
