"""Nobody who is banned speaks in the group through the bot, and nothing shows who he is."""

import pytest

from tests.bot.features.muting.test_silence import confirm, put_out
from tests.reading import FIVE, M202, SIX, latest
from tests.world import heard

BARRED = "can't speak in the group"


async def test_a_ban_stops_posts_but_not_play_and_ends_when_he_is_back(world):
    game = await world.game(SIX, "masked=on")
    killer, mate = game.all("killer")
    await game.tap(killer, "Keep speaking")
    game.group.ban(killer)
    before = heard(game.group)
    for text in "spam", "/say spam", "/will spam":
        assert BARRED in (await world.say(killer, text))[0].text
    assert heard(game.group) == before
    await world.say(killer, "/team they banned me")
    assert "they banned me" in heard(mate)
    game.group.unban(killer)
    killer.join(game.group)
    await world.say(killer, "/say sorry")
    assert "sorry" in heard(game.group)


@pytest.mark.parametrize("bot", ["admin", "member"])
async def test_a_ban_during_an_outage_stops_what_was_waiting(world, bot):
    game = await world.game(SIX, "masked=on", bot=bot)
    await world.stop()
    game.seats[0].say("/say spam")
    game.group.ban(game.seats[0])
    await world.start()
    await world.settle()
    assert BARRED in heard(game.seats[0])
    assert "spam" not in heard(game.group)


async def test_where_telegram_cannot_say_what_was_last_seen_decides(world):
    game = await world.game(SIX, "masked=on", bot="member")
    banned, back, other = game.seats[:3]
    for person in banned, back:
        game.group.remove(person)
    game.group.add(back)
    await world.say(back, "/say I am back")
    world.server.faults.fail("getChatMember", times=3, status=400, reason="CHAT_ADMIN_REQUIRED")
    for person, text in (banned, "spam"), (back, "still here"), (other, "hello"):
        await world.say(person, f"/say {text}")
    await world.wait(10)
    assert "spam" not in heard(game.group)
    assert "still here" in heard(game.group)
    assert "hello" in heard(game.group)


async def test_a_moderators_mute_is_a_bar_but_leaving_is_none(world):
    game = await world.game(SIX, "masked=on")
    muted, leaver = game.seats[:2]
    game.group.restrict(muted)
    leaver.leave(game.group)
    assert BARRED in (await world.say(muted, "/say spam"))[0].text
    assert "Posted" in (await world.say(leaver, "/say hello"))[0].text


@pytest.mark.parametrize("director_rewrites", [False, True])
async def test_last_words_from_before_the_ban_look_waived(world, director_rewrites):
    game = await world.game(FIVE, "masked=on missed_skill=skip")
    victim = game.the("civilian")
    await world.say(victim, "/will spam")
    await game.act(game.the("killer"), "kill", victim)
    await game.until("dawn")
    game.group.ban(victim)
    if director_rewrites:
        await world.say(game.director, f"/for {game.number(victim)} will Farewell")
    await game.close()
    post = latest(game.group, "☀️ Day 1").text
    assert ("Farewell" if director_rewrites else "leaves no last words") in post
    assert "spam" not in heard(game.group)


@pytest.mark.parametrize("will", ["", "spam"])
async def test_a_claim_saved_for_last_words_is_not_read_after_a_ban(world, will):
    game = await world.game(FIVE, "missed_skill=skip")
    victim = game.the("civilian")
    await game.act(game.the("killer"), "kill", victim)
    await game.until("dawn")
    await world.say(victim, "/claim police 1 bad")
    assert len((await game.state()).parting_claims) == 1
    if will:
        await world.say(victim, f"/will {will}")
    game.group.ban(victim)
    await game.close()
    post = latest(game.group, "☀️ Day 1").text
    assert post.count("leaves no last words") == 1
    assert not any(word in post for word in ("claims", "↳", "spam"))
    assert not (await game.state()).claims


@pytest.mark.parametrize("banned", [False, True])
async def test_a_proclamation_is_not_read_for_one_who_is_banned(world, banned):
    game = await world.game("whisperer,swordsman,seer,crow,doctor", M202)
    swordsman = game.the("swordsman")
    await game.until("night")
    await game.act(swordsman, "proclaim", "hear ye")
    if banned:
        game.group.ban(swordsman)
    await game.until("day")
    assert ("hear ye" in heard(game.group)) != banned


async def test_a_banned_players_question_is_answered_only_in_private(world):
    game = await world.game(FIVE)
    asker = game.seats[0]
    await world.say(asker, "/ask spam?")
    game.group.ban(asker)
    assert BARRED in (await world.say(game.director, "/answer 0 public No"))[-1].text
    await world.say(game.director, "/answer 0 private No")
    assert "answers:\nNo" in asker.chat.last.text
    assert "spam" not in heard(game.group)


async def test_a_banned_players_diary_stays_shut(world):
    game = await world.game(FIVE)
    banned, muted = game.all("civilian")[:2]
    await world.say(banned, "/diary spam")
    await world.say(muted, "/diary dear diary")
    await put_out(game, muted)
    game.group.ban(banned)
    await confirm(game, "abort")
    await confirm(game, "finish")
    chronicle = [one for one in game.group.bot_messages if one.document][-1]
    for text in heard(game.group), chronicle.document.content.decode():
        assert "dear diary" in text
        assert "spam" not in text


async def test_a_banned_director_has_no_voice_either(world):
    game = await world.game(FIVE, "missed_skill=skip")
    director, owner = game.director, world.server.user("Olga")
    await world.say(game.seats[0], "/ask why?")
    await game.until("night")
    await world.say(director, "/for 1 post spam")
    game.group.members[owner] = game.group.members[director]
    game.group.members[director], game.group.owner = game.group.members[game.seats[0]], owner
    game.group.ban(director)
    for text in "/announce", "/for 1 post", "/for 1 will", "/answer 0 public":
        assert BARRED in (await world.say(director, f"{text} spam"))[-1].text
    await game.until("day")
    assert "spam" not in heard(game.group)


async def test_one_who_is_banned_is_neither_muted_nor_unmuted_until_he_is_back(world):
    game = await world.game("killer,police,civilian:5")
    early, late = game.all("civilian")[:2]
    game.group.ban(early)
    for person in early, late:
        await put_out(game, person)
    game.group.ban(late)
    game.group.unban(early)
    early.join(game.group)
    await world.settle()
    assert not game.group.member(early).may("can_send_messages")
    game.group.ban(early)
    await confirm(game, "abort")
    await game.say(game.director, "/free")
    assert len(world.server.calls_to("restrictChatMember")) == 2
    assert [game.group.member(one).role for one in (early, late)] == ["kicked"] * 2


async def test_behind_masks_too_the_director_hears_of_a_ban_once(world):
    game = await world.game("killer,civilian:3", "masked=on")
    game.group.ban(game.seats[0])
    await world.settle()
    assert heard(game.director).count("left the group") == 1
