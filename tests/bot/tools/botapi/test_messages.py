import pytest
from telegram import InlineKeyboardButton, InlineKeyboardMarkup
from telegram.error import BadRequest, Forbidden

from bot.tools.botapi import Button, NotPossible


def keyboard(rows=1, columns=1, data="x"):
    button = InlineKeyboardButton("Go", callback_data=data, style="danger")
    return InlineKeyboardMarkup([[button] * columns] * rows)


def refused(description):
    return pytest.raises(BadRequest, match=f"(?i){description}")


async def test_a_message_as_people_see_it(bot, clock, group):
    sent = await bot.send_message(
        group.id, "Dusk", reply_markup=keyboard(), disable_notification=True, protect_content=True
    )
    seen = group.last
    assert (seen.id, seen.text, seen.silent, seen.protected) == (sent.id, "Dusk", True, True)
    assert seen.buttons == [Button("Go", data="x", style="danger")]
    assert sent.date.timestamp() == clock.now()


@pytest.mark.parametrize(
    ("fits", "too_much", "error"),
    [
        (keyboard(columns=8), keyboard(columns=9), "reply markup is too long"),
        (keyboard(rows=100), keyboard(rows=101), "reply markup is too long"),
        (keyboard(data="x" * 64), keyboard(data="狼" * 22), "button_data_invalid"),
        (keyboard(), keyboard(data=None), "text buttons are unallowed"),
    ],
)
async def test_keyboard_limits(bot, group, fits, too_much, error):
    assert (await bot.send_message(group.id, "x", reply_markup=fits)).reply_markup == fits
    with refused(error):
        await bot.send_message(group.id, "x", reply_markup=too_much)


async def test_a_document_can_be_uploaded_and_sent_again(bot, alice, group):
    sent = await bot.send_document(
        group.id, b"log", filename="记录.txt", caption="<b>End</b>", parse_mode="HTML"
    )
    assert (sent.document.file_name, sent.caption_html) == ("记录.txt", "<b>End</b>")
    await bot.send_document(alice.id, sent.document.file_id)
    assert alice.chat.last.document.content == b"log"
    with refused("caption is too long"):
        await bot.send_document(group.id, b"log", caption="x" * 1025)
    with refused("no text in the message to edit"):
        await sent.edit_text("x")


async def test_an_edit_must_change_something(bot, group):
    sent = await bot.send_message(group.id, "<b>a</b>", "HTML", reply_markup=keyboard())
    with refused("message is not modified"):
        await sent.edit_text("<strong>a</strong>\n", "HTML", reply_markup=keyboard())
    await sent.edit_reply_markup(keyboard(data="y"))
    assert (group.last.html, group.last.button("Go").data) == ("<b>a</b>", "y")
    await sent.edit_text("b")
    assert (group.last.text, group.last.buttons, group.last.edits) == ("b", [], 2)


async def test_only_the_bots_own_living_messages_can_be_edited(bot, alice, bob, group):
    with refused("message can't be edited"):
        await bot.edit_message_text("x", group.id, bob.say("mine", group).id)
    sent = await bot.send_message(group.id, "board")
    with pytest.raises(NotPossible):
        bob.delete(group.last)
    alice.delete(group.last)
    with refused("message to edit not found"):
        await sent.edit_text("x")
    with refused("message to delete not found"):
        await sent.delete()


async def test_after_48_hours_a_message_can_be_edited_but_not_deleted(bot, clock, group):
    first, second = [await bot.send_message(group.id, text) for text in "ab"]
    clock.skip(48 * 3600 - 1)
    await first.delete()
    clock.skip(1)
    with refused("message can't be deleted"):
        await second.delete()
    await second.edit_text("c")
    assert [message.text for message in group.messages] == ["c"]


async def test_deleting_a_members_message_takes_the_right(bot, bob, group):
    said = bob.say("/me", group)
    with refused("message can't be deleted"):
        await bot.delete_message(group.id, said.id)
    group.promote_bot()
    await bot.delete_message(group.id, said.id)
    assert said.deleted


async def test_pinning_takes_the_right(bot, group):
    first, second = [await bot.send_message(group.id, text) for text in "ab"]
    group.promote_bot(without=["can_pin_messages"])
    with refused("not enough rights"):
        await first.pin()
    group.promote_bot()
    await first.pin()
    await second.pin()
    assert (await bot.get_chat(group.id)).pinned_message.text == "b"
    await bot.unpin_chat_message(group.id)
    assert [message.text for message in group.pinned] == ["a"]
    await first.unpin()
    assert group.pinned == []


async def test_topics(server, bot, receive, alice):
    forum = server.group("Forum", alice, kind="forum")
    topic = forum.open_topic("Game 1")
    alice.say("/status", forum, topic=topic)
    opening, command = [update.message for update in await receive()]
    assert (command.is_topic_message, command.message_thread_id) == (True, topic)
    assert command.reply_to_message == opening
    await command.reply_text("Day 1")
    assert forum.last.topic == topic
    forum.delete_topic(topic)
    assert forum.messages == []
    with refused("message thread not found"):
        await bot.send_message(forum.id, "x", message_thread_id=topic)


async def test_a_plain_reply_has_a_thread_id_that_is_no_topic(bot, receive, bob, group):
    sent = await bot.send_message(group.id, "board")
    bob.say("nice", reply_to=group.last)
    [update] = await receive()
    assert update.message.message_thread_id == sent.id
    assert not update.message.is_topic_message
    with refused("message thread not found"):
        await bot.send_message(group.id, "x", message_thread_id=sent.id)


async def test_a_reply_to_a_deleted_message(bot, bob, group):
    said = bob.say("oops", group)
    bob.delete(said)
    with refused("message to be replied not found"):
        await bot.send_message(group.id, "x", reply_to_message_id=said.id)
    await bot.send_message(
        group.id, "x", reply_to_message_id=said.id, allow_sending_without_reply=True
    )
    assert group.last.reply_to is None


async def test_who_can_be_written_to(bot, receive, bob):
    with refused("chat not found"):
        await bot.send_message(12, "x")
    with pytest.raises(Forbidden, match="can't initiate conversation"):
        await bot.send_message(bob.id, "x")
    bob.start()
    assert await bot.send_chat_action(bob.id, "typing")
    bob.block()
    with pytest.raises(Forbidden, match="blocked by the user"):
        await bot.send_message(bob.id, "x")
    bob.unblock()
    await bot.send_message(bob.id, "welcome back")
    changes = [update.my_chat_member for update in (await receive())[1:]]
    assert [change.new_chat_member.status for change in changes] == ["kicked", "member"]
    bob.deactivated = True
    with pytest.raises(Forbidden, match="user is deactivated"):
        await bot.send_message(bob.id, "x")
