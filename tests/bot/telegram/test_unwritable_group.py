"""A game waits while its group takes no posts, but not for one bad message or a slow pin."""

import pytest

from bot.store import keys
from bot.store.mail import Button, Lane, Rank, Screen, TextMessage
from bot.store.write import Write
from tests.bot.features.desk.directing import Desk, News, is_muted
from tests.reading import FIVE, FOUR, latest, status_board
from tests.world import heard

FOR_EVER = 10**6
SETTINGS = "missed_skill=skip"


async def announce(game, screen):
    write = Write()
    letter = TextMessage(screen, queued=game.world.clock.now())
    write.post(game.group.id, letter, Lane.ANNOUNCEMENT, Rank.GROUP)
    await game.world.store.commit(write)
    await game.world.settle()


@pytest.mark.parametrize(
    ("status", "words"),
    [
        (400, "CHAT_RESTRICTED"),
        (400, "CHAT_WRITE_FORBIDDEN"),
        (400, "have no write access to the chat"),
        (400, "WORDS_NEVER_SEEN_BEFORE"),
        (403, "words never seen before"),
        (404, ""),
        (500, ""),
    ],
)
async def test_a_lasting_failure_pauses_the_game_and_loses_no_post(world, status, words):
    game = await world.game(FOUR, SETTINGS)
    fault = world.server.faults.fail(chat=game.group, times=FOR_EVER, status=status, reason=words)
    await game.close()
    for _ in range(3):
        await world.wait(4 * 24 * 3600)
    state = await game.state()
    assert (state.paused, state.day, state.window) == (True, 1, "night")
    assert heard(game.director).count("paused the game") == 1

    fault.release()
    news = News(game.group)
    await world.wait(600)
    assert not (await game.state()).paused
    assert news.text.count("Prologue is over") == 1
    assert "We're back on" in news.text
    assert not await world.store.redis.hlen(keys.ASIDE)


async def test_resume_tries_the_group_at_once_and_pauses_again_if_it_must(world):
    game = await world.game(FOUR, SETTINGS)
    game.group.write_error = "WORDS_NEVER_SEEN_BEFORE"
    await game.close()
    await world.say(game.director, "/resume")
    assert (await game.state()).paused
    game.group.write_error = ""
    await world.say(game.director, "/resume")
    assert not (await game.state()).paused
    assert "Prologue is over" in heard(game.group)


async def test_a_board_that_cannot_be_drawn_pauses_the_day_before_it_closes(world):
    game = await world.game(FOUR)
    world.server.faults.fail(chat=game.group, times=FOR_EVER, status=400, reason="NEW_WORDS")
    await world.say(game.seats[0], "/vote 2")
    assert (await game.state()).paused


async def test_a_long_flood_wait_pauses_the_game_until_it_is_over(world):
    game = await world.game(FOUR, SETTINGS)
    world.server.faults.flood("sendMessage", chat=game.group, retry_after=7200)
    await game.close()
    assert (await game.state()).paused
    await world.wait(7201)
    assert not (await game.state()).paused
    assert "Prologue is over" in heard(game.group)


async def test_posts_that_fail_while_updates_still_come_pause_the_game(world):
    game = await world.game(FOUR, SETTINGS)
    for method in "sendMessage", "getMe":
        world.server.faults.fail(method, times=FOR_EVER)
    await game.close()
    await world.wait(60)
    assert (await game.state()).paused


@pytest.mark.parametrize(("status", "times"), [(400, 2), (502, 5)])
async def test_a_passing_failure_pauses_nothing_and_loses_nothing(world, status, times):
    game = await world.game(FOUR)
    world.server.faults.fail("sendMessage", chat=game.group, times=times, status=status)
    await game.close()
    assert heard(game.group).count("Prologue is over") == 1
    assert "paused the game" not in heard(game.director)


async def test_a_post_with_a_bad_button_goes_out_without_it(world):
    game = await world.game(FOUR)
    await announce(game, Screen("Hear ye", [[Button("Press", "x" * 99)]]))
    world.server.violations.clear()
    assert game.group.last.text == "Hear ye"
    assert "paused the game" not in heard(game.director)


async def test_a_post_that_is_never_taken_goes_to_the_director_and_the_game_goes_on(world):
    world.expects_errors = True
    game = await world.game(FOUR)
    news = News(game.group)
    await announce(game, Screen("Hear ye.\n" * 500))
    world.server.violations.clear()
    assert "Please pass it on" in heard(game.director)
    assert heard(game.director).count("Hear ye.") == 500
    assert not news.text
    assert "paused the game" not in heard(game.director)


@pytest.mark.parametrize("words", ["MESSAGE_ID_INVALID", "WORDS_NEVER_SEEN_BEFORE"])
async def test_a_board_that_cannot_be_edited_is_posted_again(world, words):
    game = await world.game(FOUR)
    old = game.board("vote")
    world.server.faults.fail("editMessageText", times=FOR_EVER, status=400, reason=words)
    await world.say(game.seats[0], "/vote 2")
    assert game.board("vote") is not old
    assert "2. Bo ▮ 1 vote" in game.board("vote").text
    assert not (await game.state()).paused


async def test_a_pin_that_must_wait_holds_up_no_post_and_is_made_later(world):
    game = await world.lobby(f"table={FOUR}", 4)
    world.server.faults.flood("pinChatMessage", chat=game.group, retry_after=300)
    await game.say(game.director, "/begin")
    assert await game.say(game.director, "/status")
    assert status_board(game) not in game.group.pinned
    await world.restart()
    await world.wait(300)
    assert status_board(game) in game.group.pinned


async def test_a_pin_that_waits_is_dropped_once_its_board_is_closed(world):
    game = await world.lobby(f"table={FOUR}", 4)
    world.server.faults.flood("pinChatMessage", chat=game.group, times=2, retry_after=300)
    await game.say(game.director, "/begin")
    await world.say(game.director, "/next")
    await world.wait(300)
    assert game.group.pinned == [status_board(game)]


async def test_a_mute_that_must_wait_holds_up_no_post(world):
    game = await world.game(FIVE)
    person = game.the("civilian")
    world.server.faults.flood("restrictChatMember", chat=game.group, retry_after=300)
    await Desk(game).do(person, "Out quietly")
    await game.say(game.director, "/status")
    assert latest(game.group, "4 of 5 still in") is game.group.last
    assert not is_muted(game, person)
    await world.wait(300)
    assert is_muted(game, person)
