"""What the group hears of ballots, beside the board."""

import pytest

from bot.store import keys
from tests.bot.features.desk.directing import Desk
from tests.reading import FIVE, SIX, ballots, labels, latest, skip_to
from tests.world import heard, table_of


def mentioned(message):
    return [one["user"]["id"] for one in message.entities if one["type"] == "text_mention"]


async def test_pressed_ballots_get_lines_which_merge_and_come_before_the_close(world):
    game = await world.game(SIX)
    ann, bo, cy, di, *_ = game.seats
    await game.vote(ann, bo)
    first = game.group.last
    assert first.text == "🗳 1. Ann votes for 2. Bo."
    await game.vote(ann, bo)
    await game.vote(cy, None)
    await world.press(ann, game.board("vote"), "Take back")
    assert "Seat 1 moved: 2 → no vote" in game.board("vote").text
    assert game.group.last is first
    await world.wait(60)
    assert game.group.last.text == "🗳 3. Cy abstains.\n↩️ 1. Ann takes their vote back."
    await world.say(di, "/vote 1")
    await game.say(game.director, "/next")
    told = heard(game.group)
    assert 0 < told.index("4. Di votes for 1. Ann") < told.index("Prologue is over")


@pytest.mark.parametrize("setting", ["", "secret_ballots=on"])
async def test_a_ballot_that_the_director_casts_gets_a_line_unless_it_is_secret(world, setting):
    game = await world.game(FIVE, setting)
    desk = Desk(game)
    await desk.open(game.seats[0], "Vote", game.seats[1])
    await desk.tap("Yes")
    assert ("1. Ann votes for 2. Bo. (by the director)" in heard(game.group)) == (not setting)


async def test_a_typed_ballot_gets_a_reaction_or_else_a_private_receipt(world):
    game = await world.game(FIVE)
    ann, posts = game.seats[0], len(game.group.bot_messages)
    typed = ann.say("/vote 2", game.group)
    await world.settle()
    assert (typed.reaction, "Your vote is on" in heard(ann)) == ("👌", False)
    game.group.allows_reactions = False
    await game.say(ann, "/vote 3")
    assert "Your vote is on 3. Cy" in ann.chat.last.text
    assert len(game.group.bot_messages) == posts


async def test_a_live_game_spends_no_posts_on_ballots(world):
    game = await world.game(FIVE, "live")
    posts = len(game.group.bot_messages)
    await game.vote(*game.seats[:2])
    assert len(game.group.bot_messages) == posts


async def test_the_warning_mentions_those_who_owe_a_ballot(world):
    game = await world.game(FIVE)
    assert mentioned(latest(game.group, "☀️ Prologue")) == [one.id for one in game.seats]
    await game.vote(*game.seats[:2])
    await skip_to(game, (await game.state()).clock.remind_at)
    assert mentioned(latest(game.group, "⏰ Prologue closes")) == [one.id for one in game.seats[1:]]


async def test_secret_ballots_leave_no_trace_even_when_refused(world):
    game = await world.game(FIVE, "secret_ballots=on")
    ann, bo, cy, *_ = game.seats
    posts = len(game.group.bot_messages)
    await game.vote(ann, bo)
    await game.vote(ann, cy)
    refused = bo.say("/vote 2", game.group)
    await world.settle()
    assert refused.deleted
    assert "yourself" in bo.chat.last.text
    assert len(game.group.bot_messages) == posts
    assert "moved" not in game.board("vote").text
    await skip_to(game, (await game.state()).clock.remind_at)
    assert game.group.last.text.startswith("⏰ Prologue closes")
    assert "Yet to vote" not in heard(game.group)


async def test_a_silenced_seat_still_votes_but_gives_no_reason(world):
    game = await world.game("werewolf,silencer,villager:3", "classic sheriff=off", kind="forum")
    quiet, wolf = game.the("villager"), game.the("werewolf")
    await game.until("night")
    await game.act(game.the("silencer"), "silence", quiet)
    await game.until("day")
    typed = quiet.say(f"/vote {game.number(wolf)} he is the wolf", game.group)
    await world.settle()
    assert typed.deleted
    assert await ballots(game) == [(game.number(quiet), game.number(wolf))]
    assert (await world.store.record(game.id))[-1].command.reason == ""


async def test_long_names_give_way_to_numbers_on_the_groups_board(world):
    names = [f"很长很长的名字{number}" for number in range(13)]
    game = await table_of(world, names, "killer:3,police:2,civilian:8")
    board = game.board("vote")
    assert labels(board)[:13] == [str(number) for number in range(1, 14)]
    assert "13. 很长很长的…" in board.text


async def test_a_button_that_holds_a_days_number_brings_its_board_up_to_date(world):
    game = await world.game(FIVE)
    board, state = game.board("vote"), await game.state()
    await world.app.bot.edit_message_text("An older board", game.group.id, board.id)
    await world.store.redis.hset(keys.boards(game.id), "day-0", f"{game.group.id}:{board.id}:older")
    await world.press(game.seats[0], board, data=game.data("vote", state.turn, 2))
    assert await ballots(game) == []
    assert game.board("vote") is board
    await game.close()
    assert "at the close" in board.text
