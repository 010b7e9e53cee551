"""Posts in a player's name, letters, substitutes and who directs."""

import pytest

from tests.bot.features.desk.directing import (
    M202,
    SMALL,
    Desk,
    News,
    co_director,
    enlist,
    outsider,
    seat,
    shown,
    skip_to,
)
from tests.world import heard


async def test_a_queued_post_goes_out_at_daybreak_and_counts_as_the_player_s(world):
    game = await world.game(SMALL, "missed_skill=skip")
    desk, (away, other, _) = Desk(game), game.all("civilian")
    await skip_to(game, "night")
    await desk.write("Good morning", away, "Post for")
    await desk.write("A slip", other, "Post for")
    assert "Good morning" in await desk.open(away)
    await desk.do(other, "Cancel queued")
    assert "when the day opens" in away.chat.last.text
    assert "Good morning" not in heard(game.group)

    await skip_to(game, "day")
    post = next(one.text for one in game.group.bot_messages if "Good morning" in one.text)
    assert f"{game.label(away)} (by the director)" in post
    assert "A slip" not in heard(game.group)
    assert "counts as yours" in away.chat.last.text
    assert (await seat(game, away)).posts == 1


async def test_announcing_the_inbox_and_tree_holes(world):
    game = await world.game(SMALL)
    desk, asker = Desk(game), game.seats[0]
    await desk.write("Be <b>kind</b>", "Announce")
    assert "Be <b>kind</b>" in game.group.last.text
    for question in "Am I safe?", "When is dusk?", "Hello?":
        await world.say(asker, f"/ask {question}")
    assert "Hello?" in game.director.chat.last.text
    await desk.write("No", "Inbox", "1) Answer")
    assert asker.chat.last.text.endswith("No")
    assert "Am I safe?" not in heard(game.group)

    await desk.open("Inbox")
    await world.press(game.director, desk.screen, data=desk.screen.keyboard[0][1].data)
    await world.say(game.director, "At nine")
    assert all(words in game.group.last.text for words in ("When is dusk?", "At nine"))
    assert asker.first_name not in game.group.last.text
    assert "Open questions: 0" in await desk.open("Inbox", "Dismiss")

    await world.say(asker, "/diary I suspect Bo")
    assert "I suspect Bo" in await desk.open("Tree holes", asker)


async def test_a_substitute_gets_the_seat_as_it_stands_but_not_its_tree_hole(world):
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
    await desk.write("Mind the crow", witch, "Write to")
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
    for button in panel.buttons:
        toast = (await world.press(witch, panel, data=button.data)).toast
        assert "no seat" in toast or "out of date" in toast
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


async def test_a_host_who_leaves_hands_on_the_hosting_and_sees_no_secret(world):
    game = await world.game(SMALL, host_plays=True)
    newcomer = await outsider(game)
    await enlist(game, newcomer)
    await world.say(game.director, "/leave")
    await Desk(game).do("🔁", "Zoe")
    assert "handed the game over to Zoe" in heard(game.group)
    assert "aren't directing" in (await world.say(game.director, "/desk"))[0].text
    assert "you're the host" in await Desk(game, newcomer).open()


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


async def test_a_co_director_shares_the_desk_and_can_never_take_a_seat(world):
    game = await world.game(SMALL)
    zoe = await co_director(game)
    assert "Dora has made Zoe a co-director" in heard(game.group)
    await Desk(game, zoe).do(game.seats[0], "Spare")
    assert "Zoe: Spare" in await Desk(game).open("Undo")
    await Desk(game, zoe).do("People", "Step down")
    assert "secrets" in (await enlist(game, zoe)).toast
    link = f"direct_{game.id}"
    assert "can't become" in (await world.say(game.seats[0], f"/start {link}"))[0].text


async def test_an_admin_replaces_a_vanished_director(world):
    game = await world.game(SMALL)
    admin, player = await outsider(game), game.seats[0]
    assert "Only an admin" in (await game.say(admin, "/takeover"))[0].text
    game.group.promote(admin)
    (lapsing,) = await game.say(admin, "/takeover")
    await world.wait(11 * 60)
    assert "run out" in (await world.press(admin, lapsing, "Take over")).toast

    (offer,) = await game.say(admin, "/takeover")
    assert "Only an admin" in (await world.press(player, offer, "Take over")).toast
    for _ in range(2):
        await world.press(admin, offer, "Take over")
    assert heard(game.group).count("has taken the game over from Dora") == 1
    assert "taken the game over" in game.director.chat.last.text
    assert "Killer" in await Desk(game, admin).open("Table")
    assert "aren't directing" in (await world.say(game.director, "/desk"))[0].text


async def test_an_admin_with_a_seat_takes_over_only_as_a_host(world):
    game = await world.game(SMALL)
    admin = game.the("civilian")
    game.group.promote(admin)
    (offer,) = await game.say(admin, "/takeover")
    await world.press(admin, offer, "Take over")
    desk = Desk(game, admin)
    assert "you're the host" in await desk.open()
    assert "is out" not in await desk.do("Close now")
    assert "asked the table" in desk.screen.text
    assert (await game.state()).window == "day"
