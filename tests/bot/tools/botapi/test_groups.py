import pytest
from telegram import ChatPermissions
from telegram.error import BadRequest, ChatMigrated, Forbidden

from bot.tools.botapi import NotPossible

MUTED = ChatPermissions.no_permissions()


async def test_privacy_mode(bot, receive, bob, group):
    await bot.send_message(group.id, "board")
    for text in ("chat", "/投票 3", "/vote@otherbot 3", "a /vote", "/vote 3", "/VOTE@Bansha_Bot 3"):
        bob.say(text, group)
    bob.say("reply", reply_to=group.last)
    heard = [update.message.text for update in await receive()]
    assert heard == ["/vote 3", "/VOTE@Bansha_Bot 3", "reply"]


async def test_an_admin_bot_hears_everything(server, receive, alice):
    group = server.group("Open", alice, bot="admin")
    alice.say("🐺 /vote @alice /投票", group)
    alice.send_sticker(group)
    text, sticker = [update.message for update in await receive()]
    found = [(entity.type, part) for entity, part in text.parse_entities().items()]
    assert found == [("bot_command", "/vote"), ("mention", "@alice")]
    assert sticker.sticker.emoji == "🐺"


async def test_an_anonymous_admin(receive, alice, bob, group):
    alice.say("/newgame", group, anonymous=True)
    [update] = await receive()
    assert (update.message.from_user.id, update.message.sender_chat.id) == (1087968824, group.id)
    with pytest.raises(NotPossible):
        bob.say("/newgame", group, anonymous=True)


async def test_the_bot_is_added_promoted_and_removed(server, bot, receive, alice):
    group = server.group("New", alice, bot=None)
    with pytest.raises(BadRequest, match="not found"):
        await bot.send_message(group.id, "x")
    group.add_bot()
    group.promote_bot()
    admins = await bot.get_chat_administrators(group.id)
    assert [admin.user.id for admin in admins] == [alice.id, bot.id]
    group.remove_bot()
    alice.say("/status", group)
    updates = await receive()
    changes = [each.my_chat_member.new_chat_member.status for each in updates if not each.message]
    assert changes == ["member", "administrator", "kicked"]
    assert not any(each.message.text for each in updates if each.message)
    with pytest.raises(Forbidden, match="kicked from the supergroup"):
        await bot.send_message(group.id, "x")


async def test_leaving_and_deletion(bot, group):
    await bot.leave_chat(group.id)
    with pytest.raises(Forbidden, match="not a member"):
        await bot.get_chat(group.id)
    group.add_bot()
    group.delete()
    with pytest.raises(Forbidden, match="group chat was deleted"):
        await bot.send_message(group.id, "x")


@pytest.mark.parametrize(
    ("standing", "asked", "told"),
    [("admin", True, True), ("admin", False, False), ("member", True, False)],
)
async def test_chat_member_takes_asking_and_rights(server, bot, alice, bob, standing, asked, told):
    group = server.group("Village", alice, bot=standing)
    await bot.get_updates(allowed_updates=["message", "chat_member"] if asked else None)
    bob.join(group)
    bob.leave(group)
    updates = await bot.get_updates()
    changes = [each.chat_member.new_chat_member.status for each in updates if each.chat_member]
    assert changes == (["member", "left"] if told else [])
    joined, left = [each.message for each in updates if each.message]
    assert joined.new_chat_members[0].id == left.left_chat_member.id == bob.id


async def test_an_upgrade(server, bot, receive, alice):
    old = server.group("Small", alice, kind="basic")
    board = await bot.send_message(old.id, "board")
    new = old.upgrade()
    farewell, greeting, _ = [update.message for update in await receive()]
    assert (farewell.chat.id, farewell.migrate_to_chat_id) == (old.id, new.id)
    assert (greeting.chat.id, greeting.migrate_from_chat_id) == (new.id, old.id)
    with pytest.raises(ChatMigrated) as moved:
        await board.edit_text("x")
    assert moved.value.new_chat_id == new.id
    assert new.messages == []
    assert (await bot.get_chat(new.id)).type == "supergroup"


async def test_a_mute_outlasts_rejoining_until_it_is_lifted(bot, bob, group):
    group.promote_bot()
    await bot.restrict_chat_member(group.id, bob.id, MUTED)
    bob.leave(group)
    assert not (await bot.get_chat_member(group.id, bob.id)).is_member
    bob.join(group)
    with pytest.raises(NotPossible):
        bob.say("boo", group)
    await bot.restrict_chat_member(group.id, bob.id, ChatPermissions.all_permissions())
    assert (await bot.get_chat_member(group.id, bob.id)).status == "member"
    assert bob.say("back", group) in group.messages


@pytest.mark.parametrize(
    ("seconds", "later"),
    [(29, "restricted"), (30, "member"), (366 * 86400, "member"), (367 * 86400, "restricted")],
)
async def test_a_mute_too_short_or_too_long_is_for_ever(bot, clock, bob, group, seconds, later):
    group.promote_bot()
    await bot.restrict_chat_member(group.id, bob.id, MUTED, until_date=int(clock.now()) + seconds)
    clock.skip(seconds)
    assert (await bot.get_chat_member(group.id, bob.id)).status == later


async def test_a_moderators_restriction_can_be_read(bot, clock, bob, group):
    friday = clock.now() + 86400
    group.restrict(bob, ["can_send_other_messages"], until=friday)
    member = await bot.get_chat_member(group.id, bob.id)
    assert (member.can_send_messages, member.can_send_other_messages) == (True, False)
    assert member.until_date.timestamp() == friday
    with pytest.raises(NotPossible):
        bob.send_sticker(group)


@pytest.mark.parametrize("independent", [True, False])
async def test_permissions_imply_others_unless_independent(bot, bob, group, independent):
    group.promote_bot()
    stickers = ChatPermissions(can_send_other_messages=True)
    await bot.restrict_chat_member(
        group.id, bob.id, stickers, use_independent_chat_permissions=independent
    )
    assert (await bot.get_chat_member(group.id, bob.id)).can_send_photos is not independent


async def test_who_cannot_be_muted(server, bot, alice, bob, group):
    async def refused(chat, person, description):
        with pytest.raises(BadRequest, match=f"(?i){description}"):
            await bot.restrict_chat_member(chat.id, person.id, MUTED)

    basic = server.group("Small", alice, [bob], kind="basic", bot="admin")
    await refused(basic, bob, "available only for supergroups")
    await refused(group, bob, "not enough rights")
    group.promote_bot()
    await refused(group, alice, "can't remove chat owner")
    group.promote(bob)
    await refused(group, bob, "user is an administrator of the chat")


async def test_a_muted_bot_cannot_post(server, bot, group):
    group.restrict(server.bot)
    with pytest.raises(BadRequest, match=r"(?i)not enough rights"):
        await bot.send_message(group.id, "x")


@pytest.mark.parametrize(("join_first", "place"), [(True, 0), (False, 2)])
async def test_an_upgrade_comes_with_a_join(server, receive, alice, join_first, place):
    new = server.group("Small", alice, kind="basic").upgrade(join_first=join_first)
    join = (await receive())[place].my_chat_member
    assert (join.chat.id, join.difference()["status"]) == (new.id, ("left", "member"))


async def test_beside_another_bot_a_bare_command_goes_to_the_last_to_post(
    server, bot, receive, bob, group
):
    group.add(other := server.other_bot())
    await bot.send_message(group.id, "board")
    bob.say("/vote 1", group)
    other.say("/vote@bansha_bot 9", group)
    bob.say("/vote 2", group)
    bob.say("/vote@bansha_bot 3", group)
    assert group.last.text == "board"
    await bot.send_message(group.id, "board")
    bob.say("/vote 4", group)
    heard = [update.message.text for update in await receive()]
    assert heard == [None, "/vote 1", "/vote@bansha_bot 3", "/vote 4"]


@pytest.mark.parametrize("has_left", [False, True])
async def test_a_ban(bot, bob, group, has_left):
    if has_left:
        bob.leave(group)
    group.ban(bob)
    assert (await bot.get_chat_member(group.id, bob.id)).status == "kicked"
    with pytest.raises(NotPossible):
        bob.join(group)
    group.unban(bob)
    bob.join(group)
    assert (await bot.get_chat_member(group.id, bob.id)).status == "member"


@pytest.mark.parametrize(
    "words", ["CHAT_RESTRICTED", "CHAT_WRITE_FORBIDDEN", "have no write access to the chat"]
)
async def test_a_group_that_cannot_be_written_to(bot, group, words):
    board = await bot.send_message(group.id, "board")
    group.write_error = words
    for call in (bot.send_message(group.id, "x"), board.edit_text("x"), board.pin()):
        with pytest.raises(BadRequest, match=f"(?i){words}"):
            await call
    group.write_error = ""
    assert (await board.edit_text("x")).text == "x"


@pytest.mark.parametrize(("cached", "words"), [(True, "message_id_invalid"), (False, "not found")])
async def test_editing_a_deleted_message(bot, alice, group, cached, words):
    board = await bot.send_message(group.id, "board")
    alice.delete(group.last, cached=cached)
    with pytest.raises(BadRequest, match=f"(?i){words}"):
        await board.edit_text("x")
