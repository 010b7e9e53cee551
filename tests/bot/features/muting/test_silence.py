"""Who is out cannot talk, and always gets his earlier rights back (C14)."""

import pytest

from bot.store import keys
from tests.world import heard

TABLE = "killer,police,civilian:3"
DAY = 24 * 3600


def talks(game, person):
    return game.group.member(person).may("can_send_messages")


async def put_out(game, person):
    await game.world.say(game.director, f"/card {game.number(person)} red")
    assert not (await game.state()).seat(game.number(person)).alive
    return person


async def confirm(game, *data):
    director = game.director
    await game.world.press(director, director.chat.last, data=game.data("ask", *data))
    await game.world.press(director, game.board("ask", director.chat), "Yes")


async def undo_the_last_override(game):
    director = game.director
    await game.world.press(director, director.chat.last, data=game.data("desk", "undo"))
    await game.tap(director, "↩️", "Yes")


@pytest.fixture
async def game(world):
    return await world.game(TABLE)


@pytest.fixture
async def muted(game):
    person = await put_out(game, game.the("civilian"))
    assert not talks(game, person)
    return person


async def by_a_win(game, _):
    await put_out(game, game.the("killer"))
    assert (await game.state()).winner == "town"


async def by_an_abort(game, _):
    await confirm(game, "abort")


async def by_an_undo(game, _):
    await undo_the_last_override(game)


async def by_a_substitution(game, person):
    await confirm(game, "replace", game.number(person), 0)


async def by_hand(game, _):
    await game.say(game.director, "/free")


@pytest.mark.parametrize("ending", [by_a_win, by_an_abort, by_an_undo, by_a_substitution, by_hand])
async def test_rights_come_back(world, game, muted, ending):
    await ending(game, muted)
    assert game.group.member(muted).status == "member"
    assert not await world.store.redis.exists(keys.rights_before(game.group.id))


@pytest.mark.parametrize("status", [502, 400])
async def test_rejoining_a_restart_and_a_failed_unmute(world, game, muted, status):
    muted.leave(game.group)
    await world.settle()
    muted.join(game.group)
    await world.restart()
    await world.settle()
    assert not talks(game, muted)
    fault = world.server.faults.fail("restrictChatMember", status=status, times=2)
    await confirm(game, "abort")
    await world.restart()
    for _ in range(2):
        await world.wait(120)
    assert fault.hits == 2
    assert game.group.member(muted).status == "member"


async def test_one_who_has_left_comes_back_with_his_rights(world, game, muted):
    muted.leave(game.group)
    await confirm(game, "abort")
    muted.join(game.group)
    assert talks(game, muted)


async def test_rights_are_recorded_before_a_mute_whose_answer_is_lost(world, game):
    world.server.faults.drop("restrictChatMember", after=True)
    person = await put_out(game, game.the("civilian"))
    assert len(world.server.calls_to("restrictChatMember")) == 2
    await confirm(game, "abort")
    assert game.group.member(person).status == "member"


@pytest.mark.parametrize(("lasts", "outlasts_the_game"), [(4 * DAY, True), (3600, False)])
async def test_a_moderators_earlier_restriction(world, game, lasts, outlasts_the_game):
    person = game.the("civilian")
    game.group.restrict(person, ["can_send_other_messages"], world.clock.now() + lasts)
    before = game.group.member(person)
    await put_out(game, person)
    await world.wait(7200)
    assert not talks(game, person)
    await confirm(game, "abort")
    after = game.group.member(person)
    assert after == before if outlasts_the_game else after.status == "member"


@pytest.mark.parametrize("ban", [False, True])
async def test_what_a_moderator_does_meanwhile_stands(world, game, muted, ban):
    if ban:
        game.group.remove(muted)
    else:
        game.group.restrict(muted, until=world.clock.now() + 4 * DAY)
    imposed = game.group.member(muted)
    await confirm(game, "abort")
    assert game.group.member(muted) == imposed


async def test_a_moderators_own_mute_stands_though_it_looks_like_ours(world, game, muted):
    game.group.restrict(muted, ["can_send_other_messages"])
    game.group.restrict(muted)
    await confirm(game, "abort")
    assert not talks(game, muted)
    assert not await world.store.redis.exists(keys.rights_before(game.group.id))


@pytest.mark.parametrize("status", [502, 403])
async def test_an_unmute_that_keeps_failing_is_not_forgotten(world, game, muted, status):
    world.server.faults.fail("restrictChatMember", status=status, times=999)
    await confirm(game, "abort")
    if status == 502:
        assert await game.say(game.director, "/help")
    await world.wait(7200)
    world.server.faults.clear()
    await game.say(game.director, "/help")
    await world.wait(DAY / 2)
    assert talks(game, muted)


async def test_a_mute_that_keeps_failing_holds_up_no_reply_and_is_tried_again(world, game):
    world.server.faults.fail("restrictChatMember", times=999)
    person = await put_out(game, game.the("civilian"))
    assert await game.say(game.director, "/help")
    world.server.faults.clear()
    await world.wait(600)
    assert not talks(game, person)


async def test_mutes_are_lifted_when_the_group_gets_topics(world, game, muted):
    game.group.is_forum = True
    await game.say(game.director, "We have topics now")
    assert talks(game, muted)


async def test_rights_lost_and_regained_with_a_new_game_between(world, game, muted):
    game.group.promote_bot(without=["can_restrict_members"])
    await confirm(game, "abort")
    await game.say(game.director, "/newgame")
    assert game.id not in game.board("join").buttons[0].data
    await world.wait(600)
    assert not talks(game, muted)
    assert heard(game.director).count(f"can't give {muted.first_name} the right") == 1
    game.group.promote_bot()
    await world.settle()
    assert talks(game, muted)


async def test_the_bot_is_removed_and_comes_back_after_the_end(world, game, muted):
    game.group.remove_bot()
    await confirm(game, "abort")
    for _ in range(2):
        await world.wait(3600)
    game.group.add_bot()
    game.group.promote_bot()
    await world.settle(patience=700)
    assert talks(game, muted)


async def test_free_is_for_admins_and_lasts(game, muted):
    await game.say(game.the("police"), "/free")
    assert not talks(game, muted)
    await game.say(game.director, "/free")
    other = await put_out(game, game.all("civilian")[1])
    messages = [muted.say("hi", game.group), other.say("/vote 1", game.group)]
    await game.world.settle()
    assert not any(message.deleted for message in messages)


async def test_free_works_when_the_game_cannot_be_read(world, game, muted):
    world.expects_errors = True
    await world.store.redis.set(keys.match(game.id), "not a game")
    await game.say(game.director, "/free")
    assert talks(game, muted)


@pytest.mark.parametrize("how", [{"kind": "forum", "topic": "Games"}, {"kind": "basic"}, {}])
async def test_where_a_mute_will_not_do_messages_are_deleted(world, how):
    game = await world.game(TABLE, **how)
    person = game.the("civilian")
    if not how:
        game.group.promote(person)
    await put_out(game, person)
    said = [
        person.say(text, game.group, topic=game.topic)
        for text in ("it was 3", "/it was 3", "/vote 3 is the killer", "/rules 3 is the killer")
    ]
    said.append(person.send_sticker(game.group, topic=game.topic))
    allowed = [game.the("police").say("hello", game.group, topic=game.topic)]
    if game.topic:
        allowed.append(person.say("lunch?", game.group, topic=game.group.open_topic("Food")))
    await world.settle()
    assert all(message.deleted for message in said)
    assert not any(message.deleted for message in allowed)
    assert "is the killer" not in heard(game.group)
    assert heard(game.director).count("mute") == 1
    assert "can't talk" in heard(person)


async def test_a_bot_without_rights_tells_the_director(world):
    game = await world.game(TABLE, kind="basic")
    await world.settle()
    world.server.calls.clear()
    game.group.promote_bot(without=["can_delete_messages"])
    person = await put_out(game, game.the("civilian"))
    await game.say(person, "it was 3")
    assert f"{game.label(person)} talked while silenced" in heard(game.director)
    assert not world.server.calls_to("deleteMessage")


async def test_after_an_upgrade_the_out_are_muted_and_freed(world):
    game = await world.game(TABLE, kind="basic")
    person = await put_out(game, game.the("civilian"))
    game.group = game.group.upgrade()
    await world.settle()
    assert not talks(game, person)
    await confirm(game, "abort")
    assert talks(game, person)


async def test_mute_can_be_switched_off(world):
    game = await world.game(TABLE, "mute=off")
    person = await put_out(game, game.the("civilian"))
    message = person.say("boo", game.group)
    await world.settle()
    assert not message.deleted


async def test_quiet_nights_lift_for_a_pause_and_at_daybreak(world):
    game = await world.game(TABLE, "quiet_nights=on")
    victim = game.the("civilian")

    def talking():
        return [person for person in game.seats if talks(game, person)]

    assert talking() == game.seats
    await game.until("night")
    await game.act(game.the("killer"), "kill", victim)
    await game.until("dawn")
    assert not talking()
    await world.say(game.director, "/pause")
    assert talking() == game.seats
    await world.say(game.director, "/resume")
    assert not talking()
    await game.until("day")
    assert talking() == [person for person in game.seats if person is not victim]
