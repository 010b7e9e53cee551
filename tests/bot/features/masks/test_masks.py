"""Masked play (C18)."""

import json
import random
import re

from tests.bot.features.muting.test_silence import confirm, put_out
from tests.world import heard

TABLE = "killer:2,police,civilian:4"


async def aliases(game):
    return [player.alias for player in (await game.match()).players]


async def test_the_directors_aliases_in_an_order_unrelated_to_joining(world):
    game = await world.lobby(f"masked=on table={TABLE}", 7)
    await world.say(game.director, "/aliases Fox, fox, Ｆｏｘ, Owl，Elk\nYak, Emu, Cod")
    await game.say(game.director, "/begin")
    assert await game.state() is None
    names = ["Fox", "Owl", "Elk", "Yak", "Emu", "Cod", "Bee"]
    await world.say(game.director, "/aliases " + ", ".join(names))
    await game.say(game.director, "/begin")
    await game.learn_the_deal()
    dealt = await aliases(game)
    assert sorted(dealt) == sorted(names)
    assert game.seats != game.people
    assert [dealt[game.number(person) - 1] for person in game.people] != names
    for number, person in enumerate(game.seats, 1):
        assert f"You are {number}. {dealt[number - 1]}" in heard(person)


async def test_posts_are_numbered_quoted_and_limited(world):
    game = await world.game(TABLE, "masked=on live")
    (one, two, *_), names = game.seats, await aliases(game)
    await world.say(one, "/say Seat 2 is <b>lying</b>")
    assert game.group.last.text == f"#1 · 1. {names[0]}\nSeat 2 is <b>lying</b>"
    await world.say(two, "/say #1 Am not")
    await world.wait(10)
    assert game.group.last.text == f"#2 · 2. {names[1]}\n↪ #1 “Seat 2 is <b>lying</b>”\nAm not"
    assert "no post #9" in (await world.say(two, "/say #9 What?"))[0].text
    assert "limit is 250" in (await world.say(two, "/say " + "x" * 251))[0].text
    for text in "last", "words":
        await world.say(one, f"/say {text}")
    await confirm(game, "abort")
    assert f"#4 · 1. {names[0]}\nwords" in heard(game.group)


async def test_sitting_at_the_table_until_he_leaves_or_is_out(world):
    game = await world.game(TABLE, "masked=on")
    person = game.the("civilian")
    await world.say(person, "not yet")
    await game.tap(person, "Keep speaking")
    await world.say(person, "good morning")
    await world.press(person, person.chat.last, data=game.data("write", "diary"))
    await world.say(person, "for my diary")
    await game.tap(person, "Keep speaking", "Stop speaking")
    await world.say(person, "no longer")
    await game.tap(person, "Keep speaking")
    await put_out(game, person)
    await world.say(person, "from the grave")
    assert "Where should this go?" in (await world.say(person, "boo"))[0].text
    assert (await game.match()).posts == 1
    assert "good morning" in heard(game.group)


async def test_posts_count_for_lurking_and_nothing_in_the_group_does(world):
    game = await world.game(TABLE, "masked=on lurking=on")
    talker, own_name = game.seats[:2]
    said = [own_name.say(text, game.group) for text in [*"abcde", "/vote 3", "/speedup"]]
    for text in "abcde":
        talker.say(f"/say {text}")
    await world.settle()
    state = await game.state()
    assert all(message.deleted for message in said)
    assert not state.ballots
    assert not state.clock.requests
    for person in talker, own_name:
        person.say("/abstain")
        person.say("/speedup")
    await world.settle()
    assert (await game.state()).clock.requests == {1: "stage1", 2: "stage1"}
    await game.close()
    assert [seat.cards.yellow for seat in (await game.state()).seats[:3]] == [0, 1, 2]


async def test_no_account_shows_until_the_masks_come_off(world):
    game = await world.lobby(f"masked=on quiet_nights=on table={TABLE}", 7)
    newcomer = world.server.user("Zoe", username="zoe_z")
    game.group.add(newcomer)
    await game.say(game.director, "/begin")
    await game.learn_the_deal()
    since, (killer, mate) = len(world.server.calls), game.all("killer")
    alias = (await aliases(game))[game.number(mate) - 1]
    await put_out(game, game.the("civilian"))
    newcomer.start(f"wait_{game.id}")
    await world.settle()
    await confirm(game, "replace", game.number(mate), newcomer.id)
    await world.say(newcomer, "/team I am new")
    await world.say(newcomer, "/say hello")
    await world.say(newcomer, f"/vote {game.number(killer)}")
    await world.say(killer, "/me")
    await game.until("night")
    assert "quiet" in (await world.say(killer, "/say psst"))[0].text
    calls = [one for one in world.server.calls[since:] if one.chat_id in (game.group.id, killer.id)]
    sent = json.dumps([call.params for call in calls if call.method != "getChatMember"])
    assert "I am new" in sent
    for person in {*game.people, newcomer} - {killer}:
        assert not re.search(rf"\b({person.first_name}|{person.id}|zoe_z)\b", sent)
    assert not world.server.calls_to("restrictChatMember")
    await confirm(game, "abort")
    assert f"Zoe, masked as {alias}" in heard(game.group)


async def test_a_host_fills_a_seat_without_learning_with_whom(world):
    game = await world.game(TABLE, "masked=on", host_plays=True)
    host, leaver, newcomer = game.director, game.people[1], world.server.user("Zoe")
    game.group.add(newcomer)
    newcomer.start(f"wait_{game.id}")
    await world.say(leaver, "/leave")
    await game.tap(host, "Find a substitute")
    choice = game.board("ask", host.chat)
    await world.press(host, choice, data=choice.buttons[0].data)
    await game.tap(host, "Yes")
    assert (await game.match()).players[game.number(leaver) - 1].account.id == newcomer.id
    sent = json.dumps([call.params for call in world.server.calls if call.chat_id == host.id])
    assert "Zoe" not in sent
    assert str(newcomer.id) not in sent


async def test_thirteen_busy_players_are_heard_within_ten_seconds(world):
    """For 80 s each posts 200 characters every 10 s, with a ballot every second."""
    game = await world.game("killer:3,police:2,civilian:8", "masked=on")
    dice, start, spoken = random.Random(1), world.clock.now(), {}
    for person in game.seats[:6]:
        person.say("/help", game.group)
    for second in range(90):
        if second < 80:
            for number, person in enumerate(game.seats):
                if (second + number) % 10 == 0:
                    mark = f"[{second}/{number}]"
                    spoken[mark] = world.clock.now()
                    person.say(f"/say {mark:.<200}")
            voter, target = dice.sample(game.seats, 2)
            voter.press(game.board("vote"), data=game.ballot(game.number(target)))
        await world.settle(patience=start + second + 1 - world.clock.now())
        world.clock.skip(max(0, start + second + 1 - world.clock.now()))
    calls = [call for call in world.server.calls if call.chat_id == game.group.id]
    posted = [
        (mark, call.at)
        for call in calls
        for mark in re.findall(r"\[\d+/\d+\]", call.params.get("text", ""))
    ]
    assert [mark for mark, _ in posted] == list(spoken)
    assert max(at - spoken[mark] for mark, at in posted) <= 10
    assert all(call.status == 200 for call in calls)
    edits = [call for call in calls if call.method == "editMessageText" and call.at > start]
    assert len(edits) >= 3
