"""Watching a game with its secrets, and all that this rules out."""

import re

from tests.bot.features.desk.directing import (
    SMALL,
    Desk,
    News,
    enlist,
    is_muted,
    outsider,
    shown,
    skip_to,
)
from tests.world import heard


async def admitted(game):
    zoe = await outsider(game)
    await game.world.say(zoe, f"/start watch_{game.id}")
    await game.tap(game.director, "Let them watch", "Yes")
    return zoe


async def test_a_spectator_sees_the_secrets_is_silenced_and_never_gets_a_seat(world):
    game = await world.game(SMALL, "missed_skill=skip")
    desk, killer, victim = Desk(game), game.the("killer"), game.the("civilian")
    zoe = await outsider(game)
    await enlist(game, zoe)
    group = shown(game.group)
    await game.say(zoe, "/观战")
    early = await world.press(zoe, zoe.chat.last, data=game.data("watch"))
    assert "aren't watching" in early.toast
    assert "never take a seat" in await desk.do("Spectators", "✅ Zoe")
    assert f"{game.label(killer)} — Killer" in zoe.chat.last.text
    assert zoe.chat.last.protected
    assert is_muted(game, zoe)
    assert shown(game.group) == group

    await skip_to(game, "night")
    await game.act(killer, "kill", victim)
    await game.tap(zoe, "Moves so far")
    assert f"{game.label(victim)} is out" in zoe.chat.last.text
    await skip_to(game, "day")
    assert "How I ruled" in zoe.chat.last.text
    await world.say(victim, "/dead Who did it?")
    await world.say(zoe, "/dead The killer is")
    assert "killer is" not in heard(victim)
    assert "Who did it" not in heard(zoe)

    await world.say(zoe, "/watch off")
    news = News(zoe)
    await desk.open("Undo", "Prologue", "clear")
    await skip_to(game, "day")
    assert (news.text, is_muted(game, zoe)) == ("", True)
    assert "secrets" in (await enlist(game, zoe)).toast
    forged = game.data("ask", "replace", 1, zoe.id)
    assert "secrets" in (await world.press(game.director, desk.screen, data=forged)).toast
    await desk.do("End", "Draw")
    assert not is_muted(game, zoe)


async def test_behind_masks_he_reads_team_chats_but_no_account_and_no_diary(world):
    game = await world.game("killer:2,police,civilian:4", "masked=on")
    zoe = await admitted(game)
    await world.say(game.the("killer"), "/team Tonight the tall one")
    await world.say(game.the("killer"), "/diary I am nervous")
    seen = heard(zoe)
    await game.tap(zoe, "Team chats")
    await world.say(zoe, "/record")
    (page,) = [one.document.content.decode() for one in zoe.chat.bot_messages if one.document]
    seen += heard(zoe) + page
    assert "the tall one" in seen
    assert "nervous" not in seen
    assert not any(re.search(rf"\b{person.first_name}\b", seen) for person in game.seats)
    for name in "table", "diaries":
        press = await world.press(zoe, zoe.chat.last, data=game.data("desk", name))
        assert "director" in press.toast

    said = zoe.say("It is seat 3", game.group)
    await world.settle()
    assert said.deleted
    await Desk(game).open("Spectators", "🚫 Zoe")
    assert "ended your watching" in (await world.say(zoe, "/watch"))[0].text


async def test_players_strangers_and_games_with_only_a_host_are_refused(world):
    game = await world.game(SMALL)
    out, stranger, link = game.the("civilian"), world.server.user("Sam"), f"/start watch_{game.id}"
    await Desk(game).do(out, "Put out")
    assert "even once they are out" in (await world.say(out, link))[0].text
    assert "group" in (await world.say(stranger, link))[0].text
    assert not (await game.match()).spectators

    hosted = await world.game(SMALL, host_plays=True)
    (answer,) = await world.say(await outsider(hosted), f"/start watch_{hosted.id}")
    assert "only a host" in answer.text
    assert "👀 Watch" not in [button.text for button in hosted.board("wait").buttons]
