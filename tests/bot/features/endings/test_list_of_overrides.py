"""The list of overrides, the summary and the chronicle say what happened, and who did it."""

import re

from tests.bot.features.desk.directing import SMALL, Desk, News, enlist, outsider, skip_to


async def ended(game):
    """What the group is told at the end, and the chronicle's sections as text."""
    group = News(game.group)
    await Desk(game).do("End", "Draw")
    html = [one.document.content for one in game.group.bot_messages if one.document][-1].decode()
    sections = re.findall(r'<section id="(\w+)">(.*?)</section>', html, re.DOTALL)
    told = "\n".join(one.text or "" for one in game.group.bot_messages[group.start :])
    return told, {
        name: re.sub("<[^>]*>", "", text.replace("</li>", "\n")) for name, text in sections
    }


async def test_only_posts_that_went_out_are_listed(world):
    game = await world.game(SMALL, "missed_skill=skip")
    sent, cancelled, waiting = game.all("civilian")
    await skip_to(game, "night")
    for person in sent, cancelled:
        await world.say(game.director, f"/for {game.number(person)} post Hello")
    await Desk(game).do(cancelled, "Cancel queued")
    await skip_to(game, "day")
    await skip_to(game, "night")
    await world.say(game.director, f"/for {game.number(waiting)} post Hello")
    told, page = await ended(game)
    for text in told, page["overrides"]:
        assert re.findall("Post for (.*)", text) == [game.label(sent)]


async def test_a_proxy_ballot_that_is_kept_through_an_undo_is_listed_once(world):
    game = await world.game(SMALL)
    desk, (voter, target, _) = Desk(game), game.all("civilian")
    await desk.do(voter, "Vote", target)
    await desk.open("Undo", "Prologue")
    await desk.tap("keep")
    told, page = await ended(game)
    for text in told, page["overrides"]:
        assert text.count(f"Vote on behalf of {game.label(voter)}") == 1


async def test_the_summary_leaves_out_a_seat_that_was_brought_back(world):
    game = await world.game("killer,police,civilian:4")
    desk, (back, gone, *_) = Desk(game), game.all("civilian")
    for person in back, gone:
        await desk.do(person, "Put out")
    await desk.do(back, "Bring back")
    await ended(game)
    summary = game.board("script").text
    assert game.label(gone) in summary
    assert game.label(back) not in summary


async def test_what_a_player_did_stays_under_his_name_after_a_substitution(world):
    game = await world.game(SMALL, "missed_skill=skip")
    desk, (old, target, _), zoe = Desk(game), game.all("civilian"), await outsider(game)
    number, was, now = game.number(old), game.label(old), f"{game.number(old)}. Zoe"
    await enlist(game, zoe)
    await game.vote(old, target)
    await world.say(old, "/ask May I lie?")
    await world.say(game.director, f"/card {number} blue")
    await desk.do(old, "Substitute", "Zoe")
    await world.wait(60)
    await world.say(game.director, f"/card {number} yellow")
    assert f"{was} asks" in await desk.open("Inbox")
    await skip_to(game, "night")

    told, page = await ended(game)
    for text in told, page["overrides"]:
        assert f"Give {was} a blue" in text
        assert f"Give {now} a yellow" in text
    blue, yellow = (line for line in page["cards"].splitlines() if "card" in line)
    assert (was in blue, now in yellow) == (True, True)
    assert f"{was} → {game.label(target)}" in page["votes"]
    assert f"{old.first_name} until" in page["table"]
