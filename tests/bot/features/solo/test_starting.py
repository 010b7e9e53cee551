"""Choosing a solo game, who may have one, and how it goes away."""

from msgspec import json

from bot.store import keys
from tests.bot.features.solo.alone import Alone
from tests.world import heard

DAY = 24 * 3600
SECRET = """
title: Hush
base: classic
secret: true
settings: {masked: true, lurking: true, pace: forum}
table: {werewolf: 2, seer: 1, villager: 4}
"""


async def test_typing_picks_the_rules_the_size_and_the_role(world):
    for typed, ruleset, seats, role in (
        ("预女猎白 女巫", "classic", 12, "witch"),
        ("m202 8", "m202", 8, None),
        ("seer", "classic", 9, "seer"),
    ):
        ann = Alone(world)
        await ann.say(f"/solo {typed}")
        match = await ann.match()
        assert (match.settings.ruleset, len(match.players)) == (ruleset, seats)
        assert role in (None, (await ann.seat()).role)


async def test_what_cannot_be_dealt_is_refused_and_stores_nothing(world):
    ann = Alone(world)
    assert "has no Guard" in await ann.say("/solo nine guard")
    assert "director" in await ann.say("/solo by-hand")
    assert "99" in await ann.say("/solo classic 99")
    assert "xyzzy" in await ann.say("/solo xyzzy")
    assert await ann.match() is None


async def test_buttons_reach_his_own_secret_setup_and_a_role_in_it(world):
    ann = Alone(world)
    await ann.say("/setups")
    await ann.say(SECRET)
    await ann.say("/solo")
    for label in "Other games", "Hush", "Pick my role", "Seer":
        await ann.tap(label)
    assert (await ann.seat()).role == "seer"
    assert not (await ann.match()).settings.masked


async def test_one_at_a_time_given_up_and_begun_again(world):
    ann = Alone(world)
    await ann.say("/solo six")
    first = await ann.match()
    assert "under way" in await ann.say("/solo m202")
    assert (await ann.match()).id == first.id
    await ann.tap("Give it up")
    assert "Who was who" in heard(ann.person)
    assert "No games counted" in await ann.say("/stats")
    await ann.tap("Play again")
    second = await ann.match()
    assert (second.id != first.id, len(second.players), second.game.over) == (True, 6, False)


async def test_an_abandoned_game_is_erased_without_a_word(world):
    ann = Alone(world)
    await ann.say("/solo seer")
    match, told = await ann.match(), len(ann.person.chat.history)
    await world.wait(7 * DAY - 60)
    assert (await ann.match()).entries == match.entries
    await world.wait(120)
    assert await ann.match() is None
    assert len(ann.person.chat.history) == told
    assert await world.store.redis.keys(f"{keys.PREFIX}*{match.id}*") == []


async def test_a_bot_kept_for_some_groups_plays_only_with_their_members(world):
    member, stranger = Alone(world), Alone(world)
    world.services.allowed_groups = frozenset({world.server.group("Ours", member.person).id, -7})
    assert "only their members" in await stranger.say("/solo nine")
    await member.say("/solo nine")
    assert (await stranger.match(), bool(await member.match())) == (None, True)


async def test_nobody_else_can_read_or_join_it(world):
    ann, bo = Alone(world), Alone(world)
    await ann.say("/solo nine")
    match = await ann.match()
    for purpose in "claims", "watch", "wait":
        assert match.id not in await bo.say(f"/start {purpose}_{match.id}")
    assert json.encode(await ann.match()) == json.encode(match)
