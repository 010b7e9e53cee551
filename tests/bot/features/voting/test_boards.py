"""The group's boards, and the clock as players meet it."""

from tests.bot.features.desk.directing import Desk
from tests.reading import (
    FIVE,
    FOUR,
    SIX,
    ballots,
    exile,
    labels,
    latest,
    skip_to,
    status_board,
    vote_together,
)
from tests.world import heard, table_of

HOUR = 3600


async def test_ballots_are_toasted_and_tallied_on_a_pinned_board(world):
    game = await world.game(SIX, "missed_skill=skip")
    await game.until("day")
    ann, bo, cy, di, ed, _ = game.seats
    board = game.board("vote")
    assert game.group.pinned == [status_board(game), board]
    assert "Votes needed to exile: 3" in board.text

    presses = await vote_together(game, [ann, bo, cy], di)
    assert {press.toast for press in presses} == {"🗳 Your vote is on 4. Di."}
    assert board.edits == 1
    await game.vote(ann, ed)
    await game.say(di, "/abstain")
    assert "4. Di ▮▮ 2 votes ← 2, 3\n5. Ed ▮ 1 vote ← 1\nAbstaining: 4" in board.text
    assert "Seat 1 moved: 4 → 5" in board.text
    assert "Yet to vote: 5, 6" in board.text
    assert "yourself" in (await game.vote(ed, ed)).toast
    assert "no seat" in (await game.vote(game.director, ed)).toast

    await game.close()
    assert game.group.pinned == [status_board(game)]
    assert not board.buttons
    assert "Night 2" in status_board(game).text


async def test_pace_requests_are_counted_withdrawn_and_passed(world):
    game = await world.game(FOUR)
    ann, bo, *_ = game.seats
    board = game.board("vote")
    await world.press(ann, board, "Shorter day")
    assert "Shorter day: 1 of 2 needed (seats 1)" in board.text
    await game.say(ann, "/speedup off")
    assert "Shorter day: 0 of 2" in board.text
    await game.say(ann, "/speedup 2")
    await world.press(bo, board, "Early close")
    assert "Mon 4 Jan 21:00" in status_board(game).text
    assert "Agreed: Early close" in board.text
    await vote_together(game, game.seats, None)
    assert "Last chance" in game.group.last.text
    await world.wait(60)
    assert (await game.state()).window == "night"


async def test_a_deleted_board_comes_back(world):
    game = await world.game(FOUR)
    game.director.delete(game.board("vote"))
    await game.say(game.seats[0], "/vote 2")
    assert "2. Bo ▮ 1 vote ← 1" in game.board("vote").text
    assert game.board("vote").pinned


async def test_reminders_go_to_those_who_owe_and_make_no_sound_at_night(world):
    game = await world.game(FIVE)
    killer, police, civilian = game.the("killer"), game.the("police"), game.the("civilian")
    await game.vote(killer, None)
    await skip_to(game, (await game.state()).clock.remind_at)
    assert "⏰" not in heard(killer)
    assert not latest(police, "haven't voted yet").silent
    await game.tap(police, "Vote", "Abstain")
    assert (game.number(police), None) in await ballots(game)

    await game.close()
    await game.act(killer, "kill", civilian)
    await skip_to(game, (await game.state()).clock.remind_at)
    reminder = latest(police, "still waiting for your choice")
    assert reminder.silent
    assert labels(reminder) == ["🎛 My moves"]
    assert "still waiting" not in heard(killer) + heard(civilian) + heard(game.group)


async def test_after_an_outage_of_days_the_day_stays_open_six_hours_more(world):
    game = await world.game(FOUR)
    await world.restart(down_for=5 * 24 * HOUR)
    await world.settle()
    assert "please press it again" in game.group.last.text
    state = await game.state()
    assert (state.day, state.window) == (0, "day")
    assert 6 * HOUR - 10 < state.clock.deadline - world.clock.now() <= 6 * HOUR
    assert "Your vote" in (await game.vote(*game.seats[:2])).toast
    await game.close()
    assert (await game.state()).window == "night"


async def test_secret_ballots_are_shown_only_at_the_close(world):
    for table, settings in (
        (FIVE, "missed_skill=skip"),
        ("whisperer,seer,crow,agent,knight", "m202 lurking=off"),
    ):
        game = await world.game(table, f"{settings} secret_ballots=on")
        await game.until("day")
        state = await game.state()
        one, two, three = [game.seats[seat.number - 1] for seat in state.seats if seat.alive][:3]
        board = game.board("vote")
        await game.vote(one, two)
        typed = three.say(f"/vote {game.number(two)}", game.group)
        (status,) = await game.say(one, "/status")
        assert typed.deleted
        for text in board.text, status.text:
            assert "Voted today: 2" in text
            assert "←" not in text
        await game.close()
        assert f"{game.label(two)} ▮▮ 2 votes" in board.text


async def test_reveal_can_be_turned_round_in_both_rule_sets(world):
    for table, settings, role, shown in (
        (FIVE, "missed_skill=skip", "civilian", True),
        (FIVE, "missed_skill=skip reveal=off", "civilian", False),
        ("whisperer,seer,crow,agent", "m202 lurking=off", "crow", False),
        ("whisperer,seer,crow,agent", "m202 lurking=off reveal=on", "crow", True),
    ):
        game = await world.game(table, settings)
        await game.until("day")
        await exile(game, game.the(role))
        assert f"💀 {game.label(game.the(role))}" in status_board(game).text
        assert (role.title() in status_board(game).text) == shown
        assert (role.title() in latest(game.group, "is out.").text) == shown


async def test_the_count_of_secret_ballots_does_not_show_how_many_were_on_a_seat(world):
    game = await world.game(SIX, "secret_ballots=on")
    target, *others = game.all("civilian")
    await vote_together(game, others, target)
    await Desk(game).do(target, "Out quietly")
    assert await ballots(game) == []
    assert "Voted today: 2" in game.board("vote").text
    await vote_together(game, [others[0], game.the("police")], None)
    assert "Voted today: 3" in game.board("vote").text
    await game.until("day")
    assert "Voted today" not in game.board("vote").text


async def test_a_full_table_of_long_names_has_every_ballot_on_its_board(world):
    game = await table_of(world, ["م" + "𠮷" * 63] * 30, "killer:5,police:3,civilian:22")
    for number, person in enumerate(game.seats, 1):
        person.press(game.board("vote"), data=game.ballot(number % 30 + 1))
    await world.settle()
    assert game.board("vote").text.count("←") == 30
    assert "Longer day" in game.board("vote").text
