import pytest
from telegram import InlineKeyboardButton, InlineKeyboardMarkup
from telegram.error import BadRequest

from bot.tools.botapi import NotPossible


@pytest.fixture
async def board(bot, group):
    row = [InlineKeyboardButton(text, callback_data=text) for text in ("1 Mar", "2 Mara", "Join")]
    await bot.send_message(group.id, "Lobby", reply_markup=InlineKeyboardMarkup([row]))
    return group.last


async def test_the_answer_appears_on_the_press(receive, board, bob):
    press = bob.press(board, "Mara")
    [update] = await receive()
    query = update.callback_query
    assert (query.data, query.from_user.id, query.message.text) == ("2 Mara", bob.id, "Lobby")
    assert not press.answered
    with pytest.raises(BadRequest, match=r"(?i)message_too_long"):
        await query.answer("x" * 201)
    await query.answer("x" * 200, show_alert=True)
    assert (press.answered, press.toast, press.alert) == (True, "x" * 200, True)
    with pytest.raises(BadRequest, match="too old"):
        await query.answer("again")


async def test_a_press_is_too_old_15_seconds_after_delivery(bot, receive, clock, board, bob):
    first, second = bob.press(board, "Join"), bob.press(board, "Join")
    clock.skip(100)
    await receive()
    clock.skip(15)
    await bot.answer_callback_query(first.id)
    clock.skip(1)
    with pytest.raises(BadRequest, match="too old"):
        await bot.answer_callback_query(second.id)
    assert (first.answered, second.answered) == (True, False)


async def test_an_answer_may_carry_a_start_link(bot, receive, board, bob):
    press = bob.press(board, "Join")
    await receive()
    for url in ("other_bot?start=a", "bansha_bot?start=a:b", "bansha_bot?start=" + "a" * 65):
        with pytest.raises(BadRequest, match=r"(?i)url_invalid"):
            await bot.answer_callback_query(press.id, url=f"https://t.me/{url}")
    await bot.answer_callback_query(press.id, url="https://t.me/bansha_bot?start=join-7")
    bob.open(press.url)
    [update] = await receive()
    assert (update.message.text, update.message.chat.id) == ("/start join-7", bob.id)


async def test_any_data_can_be_sent_even_from_a_deleted_message(receive, board, alice, bob):
    alice.delete(board)
    bob.press(board, data="stale")
    [update] = await receive()
    assert update.callback_query.data == "stale"
    assert not update.callback_query.message.is_accessible


async def test_a_press_needs_one_button_in_sight(server, board, bob):
    with pytest.raises(LookupError, match="2 buttons match"):
        bob.press(board, "Mar")
    with pytest.raises(NotPossible):
        server.user("Stranger").press(board, "Join")
