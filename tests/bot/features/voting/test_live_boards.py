"""In a live game, changes that crowd make one edit, and no board is left behind."""

from datetime import datetime
from math import ceil
from zoneinfo import ZoneInfo

from tests.reading import FIVE, latest, skip_to
from tests.world import heard


async def test_crowding_ballots_make_one_edit_but_not_near_the_close(world):
    game = await world.game(FIVE, "live")
    board, (first, second, third, fourth, target) = game.board("vote"), game.seats
    for voter in first, second, third:
        await game.vote(voter, target)
    assert (board.edits, "1 vote" in board.text) == (1, True)
    await world.restart()
    await world.wait(60)
    assert (board.edits, "3 votes" in board.text) == (2, True)

    await skip_to(game, (await game.state()).clock.remind_at)
    for voter, shown in (fourth, "4 votes"), (first, "3 votes"):
        await game.vote(voter, None if voter is first else target)
        assert shown in board.text


async def test_a_table_that_has_voted_is_not_warned_and_its_board_gives_way_to_the_post(world):
    game = await world.game(FIVE, "live")
    board, (*others, target) = game.board("vote"), game.seats
    for voter in game.seats:
        await game.vote(voter, None if voter is target else target)
    await skip_to(game, (await game.state()).clock.remind_at)
    assert "⏰" not in heard(game.group)
    await game.close()
    assert board not in game.group.messages
    assert f"{len(others)} votes" in latest(game.group, "is over").text


async def test_a_secret_ballot_is_counted_at_once(world):
    game = await world.game(FIVE, "live secret_ballots=on")
    for voter in game.seats[:3]:
        await game.vote(voter, game.seats[-1])
    assert game.board("vote").edits == 3


async def test_the_list_of_those_who_have_joined_catches_up(world):
    game = await world.lobby("live", 2)
    late = world.server.user("Zoe")
    game.group.add(late)
    late.start()
    board = game.board("join")
    await world.press(late, board, data=game.data("join"))
    assert "Zoe" not in board.text
    await world.wait(30)
    assert "Zoe" in board.text


async def test_the_status_board_stands_through_a_night_and_says_when_it_ends(world):
    game = await world.game("whisperer,seer,witch,knight,crow", "m202 live")
    board = latest(game.group, "still in\n")
    await game.until("dusk")
    edits, text = board.edits, board.text
    await game.until("dawn")
    assert (board.edits, board.text) == (edits, text)
    ends = (await game.state()).clock.deadline
    assert f"{datetime.fromtimestamp(ceil(ends / 10) * 10, ZoneInfo('Asia/Shanghai')):%T}" in text
