"""The summary, the page and the script that a group gets when its game is over."""

import html
import os
import re
import shutil

import pytest
from playwright.async_api import async_playwright

from tests.bot.script.judging import judge
from tests.own_setups import setup_game
from tests.world import heard

TABLE = "killer:2,police,doctor,civilian:4"
HOSTILE = '<img src=x onerror="document.title=1"><script>alert(1)</script>{{ 7*7 }}&amp;'
MANUAL = """
title: Hexes
camps: {town: manual, coven: manual}
roles:
  farmer: {camp: town}
  hag: {camp: coven, abilities: [{do: manual, name: hex, words: true}]}
table: {farmer: 2, hag: 2}
"""


def files(chat, ending):
    sent = [message.document for message in chat.bot_messages if message.document]
    return [one.content.decode() for one in sent if one.name.endswith(ending)]


def text_of(page, section):
    found = re.search(f'<section id="{section}">(.*?)</section>', page, re.DOTALL)
    return " ".join(html.unescape(re.sub("<[^>]*>", "", found[1])).split()) if found else ""


async def rule(game, *deed):
    """Do something at the desk, and confirm it."""
    world, director = game.world, game.director
    await world.say(director, "/desk")
    await world.press(director, director.chat.last, data=game.data("ask", *deed))
    await world.press(director, director.chat.last, data=director.chat.last.buttons[0].data)


async def eventful(world, settings="language=en"):
    """A knife, an exile, a card and a red, with hostile text wherever a person can write."""
    game = await world.game(TABLE, f"three-body missed_skill=skip {settings}")
    (killer, mate), (victim, other, *_) = game.all("killer"), game.all("civilian")
    await world.say(victim, f"/will will {HOSTILE}")
    await world.say(victim, f"/diary diary {HOSTILE} {'w' * 300}")
    await world.say(killer, f"/team team {HOSTILE}")
    await world.say(other, "/ask a private question")
    await game.until("night")
    await game.act(killer, "kill", victim)
    await game.act(game.the("doctor"), "protect", other)
    await game.act(game.the("police"), "check", killer)
    await game.until("day")
    for voter in game.seats:
        if voter is not victim:
            await world.say(
                voter, "/abstain" if voter is killer else f"/vote {game.number(killer)}"
            )
    if "masked" in settings:
        await world.say(other, f"/say post {HOSTILE}")
        await world.say(mate, "/say not me")
    await world.say(game.director, f"/card {game.number(other)} blue")
    await game.until("night")
    await world.say(game.director, f"/card {game.number(mate)} red")
    assert (await game.state()).winner == "town"
    return game


async def test_the_page_tells_the_game_and_gains_the_diaries_at_the_closing(world):
    game = await eventful(world)
    killer, victim = game.label(game.the("killer")), game.label(game.the("civilian"))
    assert f"Night 1: 💀 {victim}" in game.board("script").text
    (page,) = files(game.group, ".html")
    assert f"Put out by a knife. Behind it: {killer} (Killer). [T24]" in text_of(page, "table")
    assert f"Kill → {victim}" in text_of(page, "grid")
    assert f"{killer} → Abstain" in text_of(page, "votes")
    assert f"{killer}: 6 votes ←" in text_of(page, "course")
    assert "a blue card" in text_of(page, "cards")
    assert re.search(r"01-\d\d \d\d:\d\d Dora: Give .* a red card", text_of(page, "overrides"))
    assert f"will {HOSTILE}" in text_of(page, "wills")
    assert f"team {HOSTILE}" in text_of(page, "teams")
    assert "diary" not in page
    assert "<script" not in page and "<img" not in page

    await world.say(game.director, "/award <i>Best")
    await game.tap(game.director, game.label(game.the("police")))
    await rule(game, "finish")
    _, whole = files(game.group, ".html")
    assert f"diary {HOSTILE}" in text_of(whole, "holes")
    assert f"<i>Best · {game.label(game.the('police'))}" in text_of(whole, "awards")
    assert "a private question" not in whole


async def test_undone_history_is_in_neither_page_nor_script(world):
    game = await world.game(TABLE, "three-body language=en")
    director, victim = game.director, game.the("civilian")
    await world.say(director, f"/card {game.number(victim)} red")
    await world.say(director, "/desk")
    await game.tap(director, "Undo", "red card")
    await world.press(director, director.chat.last, data=director.chat.last.buttons[0].data)
    assert (await game.state()).seat(game.number(victim)).alive

    early = await world.press(victim, game.board("vote"), data=game.data("script"))
    assert "until the game is over" in early.toast
    assert not any(m.document for chat in (game.group, victim.chat) for m in chat.bot_messages)

    await rule(game, "win", "town")
    await world.press(victim, game.board("script"), "script")
    (script,) = files(victim.chat, ".yaml")
    assert "card" not in script
    assert judge(script).last_phase["winner"] == "town"
    await world.wait(25 * 3600)
    assert (await game.match()).closed
    (page,) = files(game.group, ".html")
    assert "Out:" not in text_of(page, "table")
    assert text_of(page, "cards") == ""
    assert "Dora: Undo" in text_of(page, "overrides")
    assert "Dora: Give" not in text_of(page, "overrides")


async def test_with_only_a_host_it_comes_once_and_whole(world):
    game = await world.game("killer,police,civilian:2", "three-body language=en", host_plays=True)
    await world.say(game.the("police"), "/diary my hunch")
    await game.until("night")
    await game.act(game.the("killer"), "kill", game.the("police"))
    await game.close()
    (page,) = files(game.group, ".html")
    assert "my hunch" in text_of(page, "holes")
    assert heard(game.group).count("How it went") == 1

    onlooker = world.server.user("Otto")
    game.group.add(onlooker)
    await world.press(onlooker, game.board("script"), "script")
    (script,) = files(game.group, ".yaml")
    assert "# 🎲" in script
    night = judge(script).last_phase
    assert (night["out"], night["winner"]) == ([game.the("police").first_name], "killers")


@pytest.mark.skipif(
    not shutil.which("chromium") and not os.environ.get("CI"), reason="chromium is not installed"
)
async def test_the_page_on_a_phone(world, tmp_path):
    game = await eventful(world, "language=zh-Hans masked=on")
    await rule(game, "finish")
    path = tmp_path / "chronicle.html"
    path.write_text(files(game.group, ".html")[-1], encoding="utf-8")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        tab = await browser.new_page(viewport={"width": 360, "height": 740}, is_mobile=True)
        requests = []
        tab.on("request", lambda request: requests.append(request.url))
        await tab.goto(path.as_uri())
        seat = tab.locator(f"#seat-{game.number(game.the('civilian'))}")
        assert not await seat.locator(".cause").is_visible()
        await seat.get_by_text("我是怎么死的？").click()
        assert (
            f"{game.the('killer').first_name}（普杀）" in await seat.locator(".cause").inner_text()
        )
        assert HOSTILE in await tab.locator("#holes").inner_text()
        assert HOSTILE in await tab.locator("#posts").inner_text()
        assert await tab.get_by_text("not me").is_visible()
        await tab.locator(f'[for="by-{game.number(game.all("civilian")[1])}"]').click()
        shown = await tab.locator("#posts").inner_text()
        assert HOSTILE in shown and "not me" not in shown
        assert await tab.locator("#votes .stands rect").count() == 7
        assert await tab.locator("img, script").count() == 0
        assert await tab.evaluate("document.documentElement.scrollWidth") <= 360
        assert requests == [path.as_uri()]
        await browser.close()


async def test_a_banned_players_words_are_in_neither_page_nor_script(world):
    game = await setup_game(world, MANUAL, 4)
    banned, other = game.all("hag")
    await game.act(banned, "hex", other, "buy spam")
    await game.act(other, "hex", banned, "fair words")
    await game.close()
    await world.wait((await game.state()).clock.held_until - world.clock.now())
    await rule(game, "win", "town")
    await world.press(other, game.board("script"), "script")
    assert "buy spam" in files(other.chat, ".yaml")[-1]

    game.group.ban(banned)
    await world.press(other, game.board("script"), "script")
    await world.say(other, "/record")
    script, page = files(other.chat, ".yaml")[-1], files(other.chat, ".html")[-1]
    for text in script, page:
        assert "fair words" in text and "spam" not in text
    assert judge(script).last_phase["winner"] == "town"


async def test_a_claim_is_in_the_course_of_the_game(world):
    game = await world.game("killer,police,civilian:3", "three-body missed_skill=skip language=en")
    killer, police = game.the("killer"), game.the("police")
    await game.until("night")
    await game.until("day")
    await world.say(killer, f"/claim police {game.number(police)} bad")
    await world.say(game.director, f"/card {game.number(killer)} red")
    (page,) = files(game.group, ".html")
    claim = rf"{re.escape(game.label(killer))} claims Police.{{1,9}}{game.number(police)}"
    assert re.search(claim, text_of(page, "course"))
