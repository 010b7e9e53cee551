"""A person's words stay words, and each limit refuses clearly."""

import re

import pytest

from bot.core.flood import MOST_A_MINUTE
from bot.features.lobby import signup
from bot.features.talk import to_director
from tests.bot.features.muting.test_silence import confirm, put_out
from tests.world import Played, heard

TABLE = "killer:2,police,civilian:4"
FORGED = "x\nFAKE<b>&\x04\x01\u202e\u2028FAKE"
EMOJI = "🐺" * 2040


def assert_only_text(world):
    """No forged line begins outside a quotation, and no forged mark became formatting."""
    texts = [call.params.get("text", "") for call in world.server.calls]
    labels = [
        button["text"]
        for call in world.server.calls
        for row in call.params.get("reply_markup", {}).get("inline_keyboard", [])
        for button in row
    ]
    for call in world.server.calls:
        assert call.status == 200, call.description
        if call.params.get("parse_mode") and "text" in call.params:
            assert "FAKE<b>" not in call.params["text"]
    for text in texts + labels:
        assert not re.search("[\x00-\x09\x0b-\x1f\u2028-\u202e]", text)
        assert "\nFAKE" not in re.sub("<blockquote>.*?</blockquote>", "", text, flags=re.DOTALL)


@pytest.mark.parametrize("masked", ["off", "on"])
async def test_what_people_write_cannot_pass_for_the_bot(world, masked):
    director, *people = [world.server.user(f"{FORGED}{number}") for number in range(8)]
    game = Played(
        world, world.server.group(FORGED, director, people, bot="admin"), director, people
    )
    for person in director, *people:
        person.start()
    table = "whisperer,swordsman,seer,doctor,crow,general,official"
    await game.say(director, f"/newgame m202 lurking=off masked={masked} table={table}")
    for person in people:
        person.press(game.board("join"), data=game.data("join"))
    aliases = [f"{number}FAKE<b>\x01\u202e" for number in range(7)]
    await world.say(director, "/aliases " + ",".join(aliases))
    await game.say(director, "/begin")
    await game.learn_the_deal()
    victim = game.the("seer")
    for command in "ask", "will", "diary", "say", "say #1", "vote", "act", "rules":
        victim.say(f"/{command} {FORGED}")
    await world.say(victim, FORGED)
    for command in "announce", "answer 0 public", "for 1 post", "for 2 write":
        await world.say(director, f"/{command} {FORGED}")
    await game.until("night")
    await game.act(game.the("swordsman"), "proclaim", f"decree {FORGED}")
    await game.act(game.the("whisperer"), "kill", victim)
    await game.until("day")
    assert "decree" in heard(game.group)
    await put_out(game, game.the("crow"))
    await world.say(victim, f"/dead {FORGED}")
    for page in "table", "inbox", "diaries", "people", "undo":
        await world.press(director, director.chat.last, data=game.data("desk", page))
    await confirm(game, "win", "village")
    await world.say(director, f"/award prize {FORGED}")
    await game.tap(director, f"{game.number(game.the('doctor'))}. ")
    await confirm(game, "finish")
    assert "prize" in heard(game.group)
    assert_only_text(world)


async def test_text_at_its_limit_is_delivered_and_beyond_it_refused(world):
    game = await world.game(TABLE, "masked=on live unit=1h")
    (killer, mate), director = game.all("killer"), game.director
    limits = [
        (killer, "team", 2000, mate),
        (killer, "ask", 2000, director),
        (killer, "will", 1000, killer),
        (killer, "say", 250, game.group),
        (director, "announce", 2000, game.group),
        (director, "answer 1 public", 2000, game.group),
    ]
    for writer, command, most, reader in limits:
        for text in "狼" * (most + 1), EMOJI:
            (refusal,) = await world.say(writer, f"/{command} {text}")
            assert f"the limit is {most}" in refusal.text.replace(",", "")
        longest = ("🐺" * (most // 2) + command[0] * (most // 2))[:most]
        await world.say(writer, f"/{command} {longest}")
        assert longest in heard(reader)
    for command in "vote", "act", "rules", "language", "speedup", "start", "diary":
        assert await world.say(killer, f"/{command} {EMOJI}")
    assert await world.say(killer, EMOJI)
    assert_only_text(world)


async def test_a_full_diary(world, monkeypatch):
    monkeypatch.setattr(to_director, "LONGEST_DIARY", 30)
    game = await world.game(TABLE)
    answers = [await world.say(game.seats[0], "/diary " + "x" * size) for size in (20, 11, 10)]
    assert ["is full" in answer.text for (answer,) in answers] == [False, True, False]


async def test_one_player_cannot_fill_the_inbox_or_the_table_for_the_others(world):
    game = await world.game(TABLE, "masked=on")
    loud, other = game.all("killer")
    for command, refusal in ("ask", "open questions"), ("say", "a minute"), ("team", "a minute"):
        before = heard(loud).count(refusal)
        for _ in range(21):
            loud.say(f"/{command} again")
        other.say(f"/{command} mine")
        await world.settle()
        assert heard(loud).count(refusal) == before + 1
        assert refusal not in heard(other)
    await world.wait(60)
    assert "#22" in (await world.say(loud, "/say calmer"))[0].text


async def test_a_flood_is_refused_once_and_slows_nobody_else(world):
    flooder, other = world.server.user("Flo"), world.server.user("Bo")
    for _ in range(MOST_A_MINUTE + 30):
        flooder.say("/me")
    other.say("/help")
    await world.settle(patience=0)
    assert other.chat.last
    await world.settle(patience=300)
    assert len(flooder.chat.bot_messages) <= MOST_A_MINUTE + 1
    assert heard(flooder).count("a lot at once") == 1


async def test_too_many_games(world, monkeypatch):
    monkeypatch.setattr(signup, "MOST_GAMES_EACH", 2)
    person = world.server.user("Ann")
    groups = [world.server.group(f"Club {number}", person) for number in range(3)]
    answers = [await world.say(person, "/newgame", group) for group in groups]
    assert [bool(answer[-1].buttons) for answer in answers] == [True, True, False]
    assert "2" in answers[2][-1].text


async def test_a_request_for_a_substitute_reaches_the_director_once(world):
    game = await world.game("killer,police,civilian:3")
    before = len(game.director.chat.bot_messages)
    for _ in range(3):
        assert await world.say(game.seats[0], "/leave")
    assert len(game.director.chat.bot_messages) == before + 1


async def test_a_teams_move_can_be_changed_only_so_often(world):
    game = await world.game("killer:2,police,civilian:3")
    killer, mate = game.all("killer")
    targets = [game.number(person) for person in game.all("civilian")]
    before = len(mate.chat.bot_messages)
    for count in range(21):
        killer.say(f"/act kill {targets[count % 3]}")
    await world.settle()
    assert len(mate.chat.bot_messages) == before + 20
    assert "20 times a minute" in killer.chat.last.text
    assert [draft.args for draft in (await game.state()).drafts] == [[targets[19 % 3]]]
    await world.wait(60)
    assert "📝" in (await game.act(killer, "kill", game.the("police")))[0].text
