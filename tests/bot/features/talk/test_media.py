"""Photos, stickers and voice are passed on with nothing that names the account."""

import json
from collections import Counter

import pytest

from tests.bot.features.muting.test_silence import put_out
from tests.reading import labels
from tests.world import heard

TABLE = "killer:2,police,civilian:5"


@pytest.fixture
async def game(world):
    return await world.game(TABLE, "masked=on lurking=on")


async def answers(world, person, send):
    before = len(person.chat.bot_messages)
    send()
    await world.settle()
    await world.wait(10)
    return person.chat.bot_messages[before:]


def album_sizes(chat):
    albums = [one.media.get("media_group_id") for one in chat.bot_messages if one.file]
    return list(Counter(albums).values())


async def test_each_kind_passes_through_each_channel(world, game):
    killer, mate = game.all("killer")
    ghost, other = [await put_out(game, one) for one in game.all("civilian")[:2]]
    routes = [
        (killer, "team", mate.chat),
        (ghost, "dead", other.chat),
        (killer, "ask", game.director.chat),
        (mate, "say", game.group),
    ]
    for writer, command, chat in routes:
        before = len(chat.bot_messages)
        writer.send_photo(caption=f"/{command} look <here>")
        if command == "say":
            await world.say(writer, "/act")
            await game.tap(writer, "Keep speaking")
        else:
            await world.say(writer, f"/{command}")
        writer.send_sticker(sticker_set=f"by_{writer.first_name}")
        writer.send_voice()
        await world.settle()
        if command != "ask":
            assert not any(one.file.kind == "voice" for one in chat.bot_messages if one.file)
            await game.tap(writer, "Send it")
        await world.wait(10)
        photo, sticker, voice = [one for one in chat.bot_messages[before:] if one.file]
        assert [one.file.kind for one in (photo, sticker, voice)] == ["photo", "sticker", "voice"]
        assert photo.text.endswith("look <here>") and f"{game.number(writer)}. " in voice.text
        assert sticker.file.upload.content == "🐺".encode() and not sticker.file.sticker_set
        shown = json.dumps([one.to_json() for one in chat.bot_messages[before:] if one.file])
        assert writer.first_name not in shown and str(writer.id) not in shown
    # A sticker is no post (C12).
    assert (await game.state()).seat(game.number(mate)).posts == 2
    (receipt,) = await answers(world, mate, mate.send_voice)
    assert "#4" in receipt.text


async def test_an_album_gets_one_answer_and_is_one_post(world, game):
    killer, mate = game.all("killer")
    (question,) = await answers(world, killer, lambda: killer.send_album(4, caption="maps"))
    assert "[photo] maps" in question.text and not any("Diary" in one for one in labels(question))
    await world.press(killer, question, "Team chat")
    await world.wait(10)
    words, *photos = mate.chat.bot_messages[-5:]
    assert words.text.endswith("maps") and album_sizes(mate.chat) == [4]
    await world.say(mate, "which one?", reply_to=photos[2])
    assert killer.chat.last.text.endswith("which one?")

    (receipt,) = await answers(world, killer, lambda: killer.send_album(3, caption="/say see"))
    assert "#1" in receipt.text
    assert [one.text[:2] for one in game.group.bot_messages if one.file] == ["#1", "", ""]
    assert album_sizes(game.group) == [3]
    assert "1–1 of 1" in (await world.say(mate, f"/posts {game.number(killer)}"))[0].text
    assert (await game.state()).seat(game.number(killer)).posts == 1

    (refusal,) = await answers(world, killer, lambda: killer.send_album(3, caption="/diary no"))
    assert "only text" in refusal.text
    assert sum(bool(one.file) for one in mate.chat.bot_messages) == 4
    stranger = world.server.user("Stranger")
    assert len(await answers(world, stranger, lambda: stranger.send_album(5))) == 1


async def test_a_command_on_a_later_photo_takes_the_whole_album_from_the_table(world, game):
    killer, mate = game.all("killer")
    for album, command in enumerate(["/team the plan", "/dead refused"], 1):
        await world.press(killer, killer.chat.last, data=game.data("at-table", 1))
        for caption in "", command, "":
            killer.send_photo(caption=caption, album=str(album))
        await world.settle()
        await world.wait(10)
    assert album_sizes(mate.chat) == [3] and "the plan" in heard(mate)
    assert not any(one.file for one in game.group.bot_messages)


async def test_what_carries_a_name_or_may_not_be_posted_is_refused(world, game):
    killer, mate = game.all("killer")
    await world.say(killer, "/team")
    for send in killer.send_contact, lambda: killer.send_document("Ann's CV.pdf", b"%PDF"):
        (refusal,) = await answers(world, killer, send)
        assert "can carry your name" in refusal.text
    assert not any(one.file or one.media for one in mate.chat.bot_messages)

    game.group.restrict(killer, ["can_send_photos"])
    (refusal,) = await answers(world, killer, lambda: killer.send_photo(caption="/say look"))
    assert "doesn't let you" in refusal.text

    world.server.faults.fail("sendVoice", chat=mate.chat, status=400)
    await answers(world, killer, lambda: killer.send_voice(caption="listen"))
    await game.tap(killer, "Send it")
    assert mate.chat.last.text.endswith("listen\n[voice] couldn't be passed on.")
