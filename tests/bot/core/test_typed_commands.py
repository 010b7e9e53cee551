"""Whatever a player plainly meant for the bot is done or answered."""

import pytest

from tests.reading import FIVE, M202, ballots


async def test_a_ballot_is_taken_back_by_command_or_button(world):
    game = await world.game(FIVE)
    ann = game.seats[0]
    for typed in "/unvote", "/撤票", "/vote off", "/Take back vote", None:
        await game.vote(ann, game.seats[2])
        assert "←" in game.board("vote").text
        if typed:
            await game.say(ann, typed)
        else:
            assert (await world.press(ann, game.board("vote"), "Take back")).toast
        assert await ballots(game) == [], typed
        assert "←" not in game.board("vote").text
    assert len(await game.say(ann, "/unvote")) == 1


async def test_a_caption_casts_a_ballot(world):
    game = await world.game(FIVE, "masked=on")
    ann = game.seats[0]
    ann.send_photo(caption="/vote 3")
    await world.settle()
    assert await ballots(game) == [(1, 3)]


async def test_the_words_of_the_desks_buttons_can_be_typed(world):
    game = await world.game(FIVE)
    (desk,) = await world.say(game.director, "/desk")
    label = desk.buttons[1].text
    (typed,) = await world.say(game.director, f"/{label.split(maxsplit=1)[1]}")
    await world.press(game.director, desk, label)
    assert typed.text == desk.text


async def test_a_director_can_type_his_way_through_any_page(world):
    game = await world.game(FIVE, "zh-Hans")
    await world.say(game.director, "/暂停")
    assert (await game.state()).paused
    for words in "/3号 Cy", "/判出局", "/确定":
        await world.say(game.director, words)
    assert not (await game.state()).seat(3).alive


async def test_a_slip_is_answered_and_another_bots_command_is_not(world):
    game = await world.game(FIVE)
    ann = game.seats[0]
    for typed, answer in {
        "/vtoe 3": "/vote?",
        "/头票 3": "/vote?",
        "/unvot": "/unvote?",
        "/foo@bansha_bot": "/help",
    }.items():
        assert answer in (await game.say(ann, typed))[0].text, typed
    told = len(ann.chat.bot_messages)
    for typed in "/roll", "/ban 3", "/vote@other_bot 3", "I vote with my heart", "a.com/vote":
        assert await game.say(ann, typed) == [], typed
    assert (len(ann.chat.bot_messages), await ballots(game)) == (told, [])


@pytest.mark.parametrize("typed", ["/kil 3", "/vtoe 3", "/taem hi"])
async def test_a_slip_that_shows_a_secret_is_deleted(world, typed):
    game = await world.game(FIVE, "secret_ballots=on")
    message = game.seats[0].say(typed, game.group)
    await world.settle()
    assert message.deleted
    assert "Did you mean" in game.group.last.text


async def test_what_only_looks_like_a_ballot_is_answered_in_private(world):
    game = await world.game(FIVE)
    ann = game.seats[0]
    forms = ["he lied\n/vote 3", "vote 3", "投3", "/ vote 3", "、投票 3", "撤票", "/3"]
    forms += ["@bansha_bot vote for 3", "/vote@wolfie", "我决定/投票 3"]
    for typed, reply_to in [*((one, None) for one in forms), ("3", game.board("vote"))]:
        told = len(ann.chat.bot_messages)
        assert await game.say(ann, typed, reply_to=reply_to) == [], typed
        assert ["changed nothing" in one.text for one in ann.chat.bot_messages[told:]] == [True], (
            typed
        )
    assert await ballots(game) == []


async def test_the_words_on_a_button_are_a_command(world):
    game = await world.game(FIVE)
    ann = game.seats[0]
    for typed, request in {
        "/一段加速": {1: "stage1"},
        "/二段加速": {1: "stage2"},
        "/Withdraw my request": {},
        "/shorter day": {1: "stage1"},
    }.items():
        await game.say(ann, typed)
        assert (await game.state()).clock.requests == request, typed
    await game.say(game.director, "/Next game")
    assert (await game.state()).window == "day"
    await world.say(ann, "/my role")
    assert game.roles[0] in ann.chat.last.text.lower()


async def test_a_public_move_is_typed_in_the_group(world):
    game = await world.game("whisperer,fox,face-changer,crow", M202)
    for person, typed in zip(game.seats, ["/上警", "/run", "/Run for sheriff"], strict=False):
        await game.say(person, typed)
    assert [seat.number for seat in (await game.state()).seats if "candidate" in seat.marks] == [
        1,
        2,
        3,
    ]
    await game.until("day")
    (answer,) = await game.say(game.seats[3], "/上警")
    assert "Run for sheriff" in answer.text and "private" not in answer.text


@pytest.mark.parametrize("made, other", [("/speedup", "/delay"), ("/delay", "/speedup")])
async def test_off_withdraws_only_its_own_kind_of_request(world, made, other):
    game = await world.game(FIVE)
    ann = game.seats[0]
    await game.say(ann, made)
    assert "stands" in (await game.say(ann, f"{other} off"))[0].text
    assert 1 in (await game.state()).clock.requests
    await game.say(ann, f"{made} off")
    assert (await game.state()).clock.requests == {}


async def test_a_player_alone_sees_his_secret_ballot(world):
    game = await world.game(FIVE, "secret_ballots=on")
    ann, bo, cy = game.seats[:3]
    await game.vote(ann, cy)
    assert game.label(cy) in (await world.press(ann, game.board("vote"), "My vote")).toast
    assert "haven't voted" in (await world.press(bo, game.board("vote"), "My vote")).toast
    assert game.label(cy) in (await world.say(ann, "/vote"))[0].text
    assert await game.say(ann, "/my vote") == []
    assert f"vote is on {game.label(cy)}" in ann.chat.last.text


async def test_refused_settings_are_answered_in_the_words_of_their_rule_set(world):
    dora = world.server.user("Dora")
    group = world.server.group("Club", dora, bot="admin")
    (answer,) = await world.say(dora, "/newgame m202 table=stalker,seer,crow,doctor", group)
    assert "leader" in answer.text
    assert "refusal" not in answer.text
    assert "简体中文" in (await world.say(dora, "/newgame language=klingon", group))[0].text
