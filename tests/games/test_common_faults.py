"""Faults that are common in game and group bots, each with the right result."""

from datetime import datetime
from zoneinfo import ZoneInfo

import msgspec

from bot.text.library import RuleLibrary
from tests.operations.running import held_poll
from tests.plugins.installing import example, installed
from tests.reading import FIVE, FOUR, ballots, exile, latest, skip_to, status_board
from tests.world import NAMES, heard, table_of


async def test_leak_a_killer_who_is_out_hears_nothing_of_the_pack(world):
    game = await world.game("killer:3,civilian:3", "missed_skill=skip")
    out, one, two = game.all("killer")
    await game.until("day")
    await exile(game, out)
    before = heard(out)
    await world.say(one, "/team the cellar")
    await game.act(one, "kill", game.the("civilian"))
    await game.until("day")
    assert "the cellar" in heard(two)
    assert heard(out) == before
    await world.say(out, "/team boo")
    assert "boo" not in heard(one)


async def test_leak_private_commands_in_the_group_get_one_answer_for_all(world):
    game = await world.game(FOUR)
    await game.until("night")
    answers = set()
    for typed in "/act kill 1", "/kill 1", "/me", "/desk":
        for person in game.the("killer"), game.the("civilian"), game.director:
            message = person.say(typed, game.group)
            await world.settle()
            answers.add((game.group.last.text, game.group.last.buttons[0].url))
            assert message.deleted == (" " in typed)
    assert len(answers) == 1
    assert not (await game.state()).orders


async def test_leak_nothing_in_the_group_shows_who_is_dying(world):
    game = await world.game(FIVE, "missed_skill=skip")
    killer, (victim, other, _) = game.the("killer"), game.all("civilian")
    await game.act(killer, "kill", victim)
    await game.until("dawn")
    assert "you're out" in heard(victim)
    assert "5 of 5 still in" in status_board(game).text
    assert "💀" not in heard(game.group)
    assert not world.server.calls_to("restrictChatMember")
    for typed in "/vote 1", "/speedup", "/status":
        (his,), (hers,) = await game.say(victim, typed), await game.say(other, typed)
        assert his.text == hers.text
    talk = victim.say("Still here", game.group)
    await game.close()
    assert not talk.deleted
    assert "4 of 5 still in" in status_board(game).text


async def test_stuck_a_doctor_who_vanishes_holds_nothing_up(world):
    game = await world.game("killer,doctor,civilian:3", "missed_skill=skip")
    doctor = game.the("doctor")
    await game.until("night")
    before = heard(game.group)
    doctor.leave(game.group)
    await world.settle()
    doctor.block()
    await world.settle()
    assert heard(game.director).count("has left the group") == 1
    assert heard(game.director).count("can't write to") == 1
    assert heard(game.group) == before
    await game.close()
    assert (await game.state()).window == "dawn"
    doctor.unblock()
    dossier, _ = await world.say(doctor, "/me")
    assert "Doctor" in dossier.text


async def test_late_a_ballot_after_the_deadline_counts_on_no_day(world):
    game = await world.game(FOUR, "missed_skill=skip")
    ann, bo, *_ = game.seats
    await skip_to(game, (await game.state()).clock.deadline - 5)
    async with held_poll(world):
        world.clock.skip(6)
        ann.say("/vote 3", game.group)
        press = bo.press(game.board("vote"), game.label(ann))
    await world.settle()
    assert "after the close" in press.toast
    assert "after the close" in heard(game.group)
    assert "←" not in latest(game.group, "Prologue is over").text
    await game.until("day")
    assert not await ballots(game)


async def test_late_a_ballot_typed_during_a_restart_counts(world):
    game = await world.game(FOUR)
    await skip_to(game, (await game.state()).clock.deadline - 20)
    await world.stop()
    world.clock.skip(10)
    game.seats[0].say("/vote 3", game.group)
    world.clock.skip(25)
    await world.start()
    await world.settle()
    assert "3. Cy ▮ 1 vote ← 1" in latest(game.group, "Prologue is over").text


async def test_stale_buttons_get_a_toast_and_change_nothing(world):
    game = await world.game(FIVE, "missed_skill=skip")
    killer, (victim, other, _) = game.the("killer"), game.all("civilian")
    await game.until("night")
    panel = killer.chat.last
    last_night = panel.button(game.label(other)).data
    await game.tap(killer, game.label(victim))
    await game.until("day")
    board, abstain = game.board("vote"), game.ballot(0)

    async def everything(person):
        return msgspec.json.encode(await game.match()), heard(game.group), heard(person)

    async def refused(person, message, data):
        before = await everything(person)
        press = await world.press(person, message, data=data)
        assert await everything(person) == before
        return press.toast

    before = await game.state()
    assert "out of date" in (await world.press(killer, panel, data=last_night)).toast
    assert msgspec.json.encode(await game.state()) == msgspec.json.encode(before)
    assert "has closed" in await refused(other, board, game.data("vote", "for", 1, 1))
    assert "already out" in await refused(other, board, game.ballot(game.number(victim)))
    assert "You're out" in await refused(victim, board, abstain)
    assert "is over" in await refused(other, board, game.data("join"))
    for data in ("", "vote", "vote:nosuch:1:1", game.data("vote", "x"), game.data("pick", 1)):
        assert "out of date" in await refused(other, board, data)

    await world.say(game.director, "/abort")
    await game.tap(game.director, "Abort the game")
    await game.say(game.director, "/newgame")
    assert "game is over" in await refused(other, board, abstain)


async def test_race_three_join_for_the_last_seat(world):
    game = await world.lobby(f"table={FOUR}", 3)
    late = [world.server.user(name) for name in NAMES[3:6]]
    for person in late:
        person.join(game.group)
        person.start()
    presses = [person.press(game.board("join"), "Join") for person in late]
    await world.settle()
    assert sorted(press.toast[:9] for press in presses) == ["Sorry, al", "Sorry, al", "You're in"]
    assert "Players: 4" in game.board("join").text


async def test_clock_summer_time_leaves_the_hour_alone(world):
    berlin = ZoneInfo("Europe/Berlin")
    await world.wait(datetime(2027, 3, 27, 9, tzinfo=berlin).timestamp() - world.clock.now())
    game = await world.game(FOUR, "zone=Europe/Berlin")
    assert "Sun 28 Mar 21:00 UTC+2 (" in status_board(game).text
    await skip_to(game, datetime(2027, 3, 28, 20, 59, tzinfo=berlin).timestamp())
    assert (await game.state()).window == "day"
    await world.wait(60)
    assert (await game.state()).window == "night"


async def test_clock_a_pause_outlasts_its_deadline_and_a_restart(world):
    game = await world.game(FOUR)
    deadline = (await game.state()).clock.deadline
    await skip_to(game, deadline - 3600)
    world.clock.skip(deadline - 40 * 60 - world.clock.now())
    await world.say(game.director, "/pause")
    await world.restart(down_for=3600)
    (status,) = await game.say(game.seats[0], "/status")
    assert "Paused, with 40 min" in status.text
    assert "Your vote" in (await game.vote(*game.seats[:2])).toast
    resumed = world.clock.now()
    await world.say(game.director, "/resume")
    assert abs((await game.state()).clock.deadline - resumed - 40 * 60) < 1


async def test_flood_and_size_thirty_ballots_and_thirty_long_names(world):
    names = [f"{number:02}" + "𠮷" * 62 for number in range(30)]
    game = await table_of(world, names, "killer:5,police:3,civilian:22")
    await world.wait(60)
    board, start = game.board("vote"), world.clock.now()
    world.server.faults.flood("editMessageText", chat=game.group, retry_after=35)
    presses = []
    for person in game.seats:
        target = 2 if person is game.seats[0] else 1
        presses.append(person.press(board, data=game.ballot(target)))
        world.clock.skip(1 / 3)
        await world.settle(patience=0)
    game.director.say("/help")
    await world.settle(patience=0)
    assert all("Your vote is on" in press.toast for press in presses)
    assert len(await ballots(game)) == 30
    assert "/desk —" in game.director.chat.last.text
    assert board.edits == 0
    await world.settle()
    assert board.edits == 1
    assert board.edit_date >= int(start) + 35
    assert f"29 votes ← {', '.join(map(str, range(2, 31)))}" in board.text
    assert "Longer day" in board.text

    await world.say(game.director, "/abort")
    before = len(game.group.bot_messages)
    await game.tap(game.director, "Abort the game")
    report = [one.text for one in game.group.bot_messages[before:] if "survived" in one.text]
    assert len(report) > 1
    assert all(name in "".join(report) for name in names)


async def test_names_are_shown_as_they_are_and_told_apart(world):
    names = ["mo_on", "<b>Kit", "A&B [x]*", "مريم", "\u3164", "Sam", "Sam", "\u202eEve"]
    game = await table_of(world, names, "killer:2,civilian:6")
    shown = ["mo_on", "<b>Kit", "A&B [x]*", "\u2068مريم\u2069", "—", "Sam", "Sam", "Eve"]
    for number, name in enumerate(shown, 1):
        assert f"{number}. {name}\n" in status_board(game).text
    first = game.seats[0]
    (question,) = await game.say(first, "/vote sam")
    assert "6. Sam, 7. Sam" in question.text
    first.first_name = "Sam"
    await game.say(first, "/vote <b>kit")
    assert "2. <b>Kit ▮ 1 vote ← 1" in game.board("vote").text
    assert "1. Sam\n" in (await game.say(first, "/status"))[0].text


async def test_names_a_whole_name_beats_a_beginning_and_a_doubt_is_asked(world):
    game = await table_of(world, ["Ann", "Mara", "Mar", "Marek"], FOUR)
    await game.say(game.seats[0], "/vote mar")
    (question,) = await game.say(game.seats[0], "/vote ma")
    assert "2. Mara, 3. Mar, 4. Marek" in question.text
    assert await ballots(game) == [(1, 3)]


async def test_typing_a_ballot_in_many_ways(world):
    game = await world.game(FOUR)
    ann, post = game.seats[0], game.seats[2].say("It isn't me", game.group)
    for typed in ("/vote ３", "/vote 3号", "/VOTE@bansha_bot #3", "/投票 3", "／投票3號", "/vote"):
        await game.say(ann, "/abstain")
        await game.say(ann, typed, reply_to=post if typed == "/vote" else None)
        assert await ballots(game) == [(1, 3)], typed
    assert not await game.say(ann, "/vote@otherbot 2")
    assert await ballots(game) == [(1, 3)]


async def test_authority_an_anonymous_admin_is_asked_to_press(world):
    dora = world.server.user("Dora")
    dora.start()
    group = world.server.group("Club", dora, bot="admin")
    (question,) = await world.say(dora, "/newgame m202", group, anonymous=True)
    await world.press(dora, question, question.buttons[0].text)
    board = latest(group, "M202: sign-up")
    assert "Director: Dora" in board.text
    assert not question.buttons
    (question,) = await world.say(dora, "/join", group, anonymous=True)
    assert "Players: 0" in board.text
    await world.press(dora, question, "Join")
    assert "Players: 1\n1. Dora" in board.text


async def test_set_up_a_table_that_is_already_won_is_refused(world):
    with installed(example()):
        world.library = RuleLibrary()
        await world.restart()
        game = await world.lobby("werewolf table=werewolf:2,villager:2", 4)
        (answer,) = await game.say(game.director, "/begin")
        assert "won before the game began" in answer.text
        (answer,) = await game.say(game.director, "/set three-body table=killer:4")
        assert "at least one player for the Town" in answer.text
    assert "You are" not in "".join(map(heard, game.people))


async def test_a_silenced_player_cannot_talk_through_a_refusal(world):
    game = await world.game(FIVE, "missed_skill=skip", kind="basic")
    out = game.the("civilian")
    await game.until("day")
    await exile(game, out)
    for typed in "/vote Ann did it", "/rules Ann did it":
        assert not await game.say(out, typed)
    assert not [message for message in game.group.messages if "did it" in message.text]
