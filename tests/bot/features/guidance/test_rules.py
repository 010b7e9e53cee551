"""/rules."""

import re

from bot.features.guidance.clauses import clause
from locales import LANGUAGES
from tests.reading import FOUR, labels


async def test_rules_explain_the_set_this_game_and_any_role(world):
    game = await world.game(FOUR, "missed_skill=skip")
    ann = game.seats[0]
    (rules,) = await game.say(ann, "/rules")
    for words in ("Three-Body", "🎯 Town", "Civilian ×3", "Missed moves", "Forum pace"):
        assert words in rules.text
    assert [button.text for button in rules.buttons] == ["Killer", "Civilian", "⚙️ House rules"]
    press = await world.press(ann, rules, "Civilian")
    ann.open(press.url)
    await world.settle()
    assert "Civilian · Town" in ann.chat.last.text
    assert game.group.last is rules

    for typed, words in {
        "地雷": "Mine ·",
        "FOX SPIRIT": "Fox Spirit ·",
        "x": "can't find a role",
    }.items():
        (answer,) = await world.say(ann, f"/rules {typed}")
        assert words in answer.text


async def test_rules_need_no_game(world):
    ann = world.server.user("Ann")
    (choice,) = await world.say(ann, "/rules")
    await world.press(ann, choice, "M202")
    assert len(labels(choice)) == 23


async def test_a_role_a_rule_set_or_a_clause_can_be_asked_for(world):
    ann = world.server.user("Ann")

    async def titles(typed):
        (answer,) = await world.say(ann, f"/rules {typed}")
        return re.findall(r"^\w+ · .+ · (\S+)", answer.text, re.MULTILINE) or answer.text

    assert await titles("doctor") == ["M202", "Three-Body", "Mafia", "NewD3"]
    for typed in "m202 doctor", "doctor M202", "m202医生":
        assert await titles(typed) == ["M202"]
    assert "Try: Doctor" in await titles("m202 docter")
    assert "Wolves (4): Werewolf ×4" in await titles("预女猎白")
    assert "no rule numbered" in await titles("T99")
    assert (await titles("t24")).startswith("T24\n")
    await world.say(ann, "/language traditional")
    assert "攻擊" in await titles("T24")


def test_every_clause_that_the_rules_cite_can_be_read(library):
    cited = {role.clause for book in library.books.values() for role in book.roles.values()}
    for number in cited | {"C12", "W8", "W11"}:
        texts = [clause(number, language) for language in LANGUAGES]
        assert all(texts), number
        assert len(set(texts)) == 3
        assert not re.search(r"[*`]|\]\(", "".join(texts))
    assert "4. village" in clause("W8", "en")


async def test_a_setups_rules_are_worded_from_its_keys(world):
    game = await world.lobby("newd3", 1)
    ann = game.people[0]
    (rules,) = await game.say(ann, "/rules")
    for words in "NewD3", "Exile by: Majority only", "Starts with: Day", "one of these 9 tables":
        assert words in rules.text
    ann.open((await world.press(ann, rules, "Jailkeeper")).url)
    await world.settle()
    assert "Jailkeeper · Town · NewD3" in ann.chat.last.text
