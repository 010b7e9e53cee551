"""Commands that are run together, forwarded or anonymous, and people who cannot be reached."""

import pytest

from tests.bot.features.desk.directing import Desk, enlist, is_muted, outsider
from tests.reading import FIVE, ballots, latest
from tests.world import heard, table_of


async def test_a_ballot_typed_as_on_a_chinese_phone(world):
    game = await table_of(world, ["Ann", "Bo", "张三", "Di", "Ed"], FIVE)
    forms = ["/投票张三", "/vote张三", "/vote@bansha_bot张三", "/投票：3", "/vote 3。", "/vote 3️⃣"]
    for typed in [*forms, "/vote 3号张三", "/vote \u200e3"]:
        await game.vote(game.seats[0], None)
        await game.say(game.seats[0], typed)
        assert await ballots(game) == [(1, 3)], typed
    (refusal,) = await game.say(game.seats[0], "/vote 2号张三")
    assert "Which one" in refusal.text
    assert await ballots(game) == [(1, 3)]


async def test_a_forwarded_ballot_is_not_the_forwarders(world):
    game = await world.game(FIVE)
    ann, bo = game.seats[:2]
    await game.say(ann, "/vote 4")
    ann.forward(bo.say("/vote 3", game.group), game.group)
    await world.settle()
    assert await ballots(game) == [(1, 4), (2, 3)]


async def test_a_forwarded_command_is_no_post_and_is_not_spoken_at_the_table(world):
    game = await world.game(FIVE, "masked=on lurking=on")
    killer = game.the("killer")
    await game.tap(killer, "Keep speaking")
    killer.forward(killer.say("/kill 3"), killer.chat)
    await world.settle()
    assert "forwarded" in killer.chat.last.text
    assert "/kill" not in heard(game.group)

    game = await world.game(FIVE, "lurking=on")
    game.seats[0].forward(game.seats[1].say("/status", game.group), game.group)
    await world.settle()
    assert (await game.state()).seat(1).posts == 0


async def test_a_question_about_a_command_does_not_run_it(world):
    game = await world.game(FIVE)
    await game.say(game.director, "/next是什么意思")
    await game.say(game.seats[0], "/abstain是弃票吗")
    assert ((await game.state()).window, await ballots(game)) == ("day", [])


async def test_a_ballot_that_waits_for_its_game_is_stale_the_next_day(world):
    game = await world.game(FIVE, "missed_skill=skip")
    ann = game.seats[0]
    other = world.server.group("Other", ann, bot="admin")
    for typed in f"/newgame table={FIVE}", "/join", "/fill", "/begin", "/pause":
        await world.say(ann, typed, other)
    (question,) = await world.say(ann, "/vote 3")
    await game.until("day")
    assert (await world.press(ann, question, "The Club")).toast
    assert await ballots(game) == []


@pytest.mark.parametrize("typed", ["/join", "/abort", "/takeover", "/free"])
async def test_an_anonymous_admin_gets_a_button_that_knows_him(world, typed):
    game = await world.game(FIVE)
    out, stranger = game.the("civilian"), await outsider(game)
    await Desk(game).do(out, "Out quietly")
    (asked,) = await game.say(game.director, typed, anonymous=True)
    (button,) = asked.buttons
    await world.press(stranger, asked, data=button.data)
    assert is_muted(game, out)
    assert bool((await game.match()).waiting) == (typed == "/join")
    press = await world.press(game.director, asked, data=button.data)
    assert "Only" not in press.toast
    assert is_muted(game, out) == (typed != "/free")


async def test_an_anonymous_ballot_is_told_where_else_to_go(world):
    game = await world.game(FIVE, host_plays=True)
    (answer,) = await game.say(game.director, "/vote 3", anonymous=True)
    assert "pinned boards" in answer.text


async def test_only_members_wait_for_a_seat(world):
    game = await world.game(FIVE)
    stranger, banned = world.server.user("Yan"), await outsider(game)
    await enlist(game, banned)
    assert (await game.match()).waiting
    stranger.start(f"wait_{game.id}")
    game.group.remove(banned)
    await world.settle()
    assert "Join the group first" in stranger.chat.last.text
    assert not (await game.match()).waiting


async def test_a_player_who_has_blocked_the_bot_can_be_taken_off_the_list(world):
    game = await world.lobby(players=8)
    game.people[0].block()
    (refusal,) = await game.say(game.director, "/begin")
    assert "Only" in (await world.press(game.people[1], refusal, "Take Ann off")).toast
    await world.press(game.director, refusal, "Take Ann off")
    await game.say(game.director, "/begin")
    assert len((await game.state()).seats) == 7


async def test_a_host_whose_group_is_gone_asks_the_living_in_private(world):
    game = await world.game(FIVE, host_plays=True)
    game.group.delete()
    await world.settle()
    await world.say(game.director, "/abort")
    for person in game.people[1:3]:
        assert not (await game.state()).over
        await world.press(person, latest(person, "host"), "agree")
    assert (await game.state()).over
