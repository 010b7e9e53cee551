"""Handing a seat on, by a director or a host."""

import pytest

from tests.bot.features.desk.directing import (
    M202,
    SMALL,
    Desk,
    News,
    enlist,
    outsider,
    shown,
    skip_to,
)
from tests.world import heard

FOR_READERS = ("posts", "claims", "read")


async def test_a_substitute_gets_the_seat_as_it_stands_but_not_its_diary(world):
    game = await world.game(M202, "m202 lurking=off")
    desk, witch, crow = Desk(game), game.the("witch"), game.the("crow")
    await skip_to(game, "night")
    await game.act(game.the("whisperer"), "kill", crow)
    await skip_to(game, "late")
    await game.act(witch, "save", crow)
    await skip_to(game, "day")
    for voter in crow, game.the("hunter"):
        await game.vote(voter, witch)
    await world.say(witch, "/diary Dear diary")
    await world.say(witch, "/ask May I bluff?")
    await desk.write("Mind the crow", witch, "Message")
    _, panel = await world.say(witch, "/me")
    assert "secrets" in (await enlist(game, game.director)).toast
    newcomer = await outsider(game)
    await enlist(game, newcomer)
    await desk.do(witch, "Substitute", "Zoe")

    told = heard(newcomer)
    for fact in "Zoe: Witch", "Save: 0", game.label(crow), "May I bluff?", "Mind the crow":
        assert fact in told
    assert "Dear diary" not in told
    assert [one.target for one in (await game.state()).ballots] == [game.number(witch)] * 2
    # Anyone in the group may read the game back.
    for button in [one for one in panel.buttons if one.data.split(":")[0] not in FOR_READERS]:
        toast = (await world.press(witch, panel, data=button.data)).toast
        assert "no seat" in toast or "out of date" in toast, button.data
    assert "no seat" in (await game.vote(witch, crow)).toast
    assert "secrets" in (await enlist(game, witch)).toast
    await game.vote(newcomer, crow)
    assert len((await game.state()).ballots) == 3


async def test_a_substitute_reads_only_the_team_chat_that_the_seat_had(world):
    game = await world.game(SMALL)
    desk, killer, recruit = Desk(game), game.the("killer"), game.the("civilian")
    await desk.do(game.all("civilian")[1], "Role", "Killer")
    await world.say(killer, "/team Before you came")
    await desk.do(recruit, "Role", "Killer")
    await game.until("night")
    await world.say(killer, "/team Welcome")
    newcomer = await outsider(game)
    await enlist(game, newcomer)
    await desk.do(recruit, "Substitute", "Zoe")
    assert "Welcome" in heard(newcomer)
    assert "Before you came" not in heard(newcomer)


@pytest.mark.parametrize("arrival", ["day", "night", "undone"])
async def test_a_substitute_is_not_carded_for_lurking_on_his_first_day(world, arrival):
    game = await world.game(SMALL, "lurking=on missed_skill=skip")
    desk, (old, other, _) = Desk(game), game.all("civilian")
    await enlist(game, await outsider(game))
    if arrival != "day":
        await skip_to(game, "night")
    await desk.do(old, "Substitute", "Zoe")
    if arrival == "night":
        await skip_to(game, "day")
    elif arrival == "undone":
        await desk.open("Undo", "Prologue", "clear")
    group = News(game.group)
    await skip_to(game, "night")
    assert f"Lurking earns {game.label(other)}" in group.text
    assert "Zoe" not in group.text


async def test_behind_masks_a_host_does_not_learn_who_the_substitute_is(world):
    game = await world.game(SMALL, "masked=on", host_plays=True)
    desk, newcomer = Desk(game), await outsider(game)
    leaver = next(one for one in game.seats if one is not game.director)
    await enlist(game, newcomer)
    await world.say(leaver, "/leave")
    await desk.open("🔁")
    pages = str(shown(game.director))
    by_name = game.data("ask", "replace", game.number(leaver), newcomer.id)
    assert "out of date" in (await world.press(game.director, desk.screen, data=by_name)).toast
    await desk.tap("first on the waiting list")
    pages += str(shown(game.director))
    await desk.tap("Yes")
    pages += str(shown(game.director)) + heard(game.group)
    assert "You have a seat" in heard(newcomer)
    assert "Zoe" not in pages
    assert f":{newcomer.id}" not in pages


async def test_a_host_who_leaves_hands_on_the_hosting_and_sees_no_secret(world):
    game = await world.game(SMALL, host_plays=True)
    newcomer = await outsider(game)
    await enlist(game, newcomer)
    await world.say(game.director, "/leave")
    await Desk(game).do("🔁", "Zoe")
    assert "handed the game over to Zoe" in heard(game.group)
    assert "aren't directing" in (await world.say(game.director, "/desk"))[0].text
    assert "you're the host" in await Desk(game, newcomer).open()


async def test_a_substitute_is_shown_where_to_read_the_seats_earlier_moves(world):
    game = await world.game("werewolf,dreamer,villager:3", "classic sheriff=off")
    dreamer, sleeper, newcomer = game.the("dreamer"), game.the("villager"), await outsider(game)
    await skip_to(game, "night")
    await game.act(dreamer, "dream", sleeper)
    await skip_to(game, "day")
    await enlist(game, newcomer)
    await Desk(game).do(dreamer, "Substitute", "Zoe")
    assert "/log" in heard(newcomer)
    (log,) = await world.say(newcomer, "/log")
    assert f"Dream → {game.label(sleeper)}" in log.text
