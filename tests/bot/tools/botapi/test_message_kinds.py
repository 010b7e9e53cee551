async def test_a_caption_can_be_a_command_and_can_be_edited(receive, bob, group):
    photo = bob.send_photo(group, caption="/vote 2")
    bob.edit(photo, "/vote 3")
    sent, edited = await receive()
    assert (sent.message.text, sent.message.caption) == (None, "/vote 2")
    assert list(edited.edited_message.parse_caption_entities().values()) == ["/vote"]
    assert (edited.edited_message.id, edited.edited_message.caption) == (photo.id, "/vote 3")


async def test_an_edit_is_not_sent_unless_it_is_allowed(bot, receive, alice):
    await bot.get_updates(allowed_updates=["message"])
    alice.edit(alice.say("one"), "two")
    assert [update.effective_message.text for update in await receive()] == ["one"]


async def test_an_album_is_several_messages_with_one_group_id(receive, alice):
    alice.send_album(3, caption="Look")
    alice.send_album(2)
    messages = [update.message for update in await receive()]
    first, second = messages[0].media_group_id, messages[-1].media_group_id
    assert first != second
    assert [each.media_group_id for each in messages] == [first] * 3 + [second] * 2
    assert [each.caption for each in messages] == ["Look", None, None, None, None]
    assert len({each.photo[0].file_id for each in messages}) == 5


async def test_a_checklist_and_a_kind_yet_to_be_invented(receive, alice):
    alice.send_checklist(title="Wolves")
    alice.say("What is that?", reply_to=alice.send_unknown())
    checklist, unknown, _ = [update.message for update in await receive()]
    assert checklist.checklist.title == "Wolves"
    assert (unknown.text, unknown.effective_attachment) == (None, None)
    assert "hologram" in unknown.api_kwargs


async def test_a_mention_carries_an_account_whatever_it_reads(receive, alice, bob):
    alice.say("🐺 @alice 🦊Sam", mentions={"🦊Sam": bob})
    [update] = await receive()
    found = update.message.parse_entities().items()
    assert [(entity.type, entity.user and entity.user.id, words) for entity, words in found] == [
        ("mention", None, "@alice"),
        ("text_mention", bob.id, "🦊Sam"),
    ]


async def test_the_language_can_go_missing(receive, alice):
    alice.say("one")
    alice.language = ""
    alice.say("two")
    assert [update.effective_user.language_code for update in await receive()] == ["en", None]
