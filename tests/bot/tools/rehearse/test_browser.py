"""The page in a real browser, at phone width, served by the real command."""

import os
import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.bot.tools.rehearse.launching import launched

CHROMIUM = shutil.which("chromium")
PATIENCE = 30_000
MARKUP = "<img src=x onerror=alert(1)> 🐺 <b>hi</b>"

pytestmark = pytest.mark.skipif(
    not CHROMIUM and not os.environ.get("CI"), reason="chromium is not on PATH"
)
expect.set_options(timeout=PATIENCE)


@pytest.fixture
def page():
    """Fails its test on a script's error, or a request to anywhere else."""
    assert CHROMIUM, "chromium is not on PATH"
    with launched("--language", "zh-Hant") as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu"])
        page = browser.new_page(viewport={"width": 360, "height": 700}, reduced_motion="reduce")
        errors, requests = [], []
        page.on("pageerror", lambda error: errors.append(error))
        page.context.on("request", lambda request: requests.append(request.url))
        page.set_default_timeout(PATIENCE)
        page.goto(address)
        yield page
        browser.close()
    assert errors == []
    assert [url for url in requests if not url.startswith(address)] == []


def tap(page, label, within="body"):
    page.locator(within).get_by_role("button", name=label).last.click()
    expect(page.locator("body")).not_to_have_attribute("aria-busy", "true")


def send(page, text):
    page.locator("textarea:visible").fill(text)
    tap(page, "Send", ".pane:visible form")


def test_a_newcomer_plays_a_night_then_is_someone_else_and_reads_the_chronicle(page):
    expect(page.get_by_role("heading", name="試玩 bansha")).to_be_visible()
    page.get_by_label("English").check()
    tap(page, "Play a seat")
    expect(page.locator("#toast")).to_contain_text("Make your move")
    expect(page.locator("#phase")).to_have_text("Night 1")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.locator("[data-word]:empty").count() == 0

    panel = page.locator("#private article").last
    expect(panel.locator("time")).to_have_text(re.compile(r"in \d+ (hour|minute)s?"))
    target = panel.get_by_role("button", name="🤖").first
    expect(target).to_be_in_viewport()
    chosen = target.inner_text()
    target.click()
    expect(page.locator("#private footer", has_text="edited")).to_have_count(1)
    # The answer is a toast or, for a role whose move takes more words, an alert.
    expect(page.locator("#toast, #alert[open]", has_text=chosen)).to_have_count(1)
    page.keyboard.press("Escape")

    tap(page, "Group", "#tabs")
    expect(page.locator("#group .pinned")).to_contain_text("Night 1")
    tap(page, "Add a person", "header")
    page.get_by_label("Name", exact=True).fill(MARKUP)
    page.keyboard.press("Enter")
    expect(page.locator("#people [aria-pressed=true]")).to_have_text(MARKUP)
    tap(page, "Reply", "#group")
    send(page, MARKUP)
    own = page.locator("#group .own")
    expect(own.locator(".text")).to_have_text(MARKUP)
    expect(own.locator(".quoted")).to_contain_text("Bansha")
    assert page.locator("img").count() == 0

    # He has never written to the bot, so its answer is a start link.
    send(page, "/join")
    page.locator("#group .link").last.click()
    expect(page.locator("#private .own")).to_contain_text("/start wait_")

    tap(page, "Director", "#people")
    expect(page.locator("#people [aria-pressed=true]")).to_contain_text("Director")
    # Not to the deadline: the deal is random, and a night can end the game.
    before = page.locator("#now").inner_text()
    tap(page, "+1 h")
    expect(page.locator("#now")).not_to_have_text(before)
    send(page, "/abort")
    page.locator("#private .danger").last.click()
    expect(page.locator("#deadline")).to_be_disabled()
    tap(page, "Group", "#tabs")
    with page.context.expect_page() as opened:
        page.locator("#group .document").click()
    expect(opened.value.locator("body")).to_contain_text("Player")
    assert opened.value.evaluate("window.origin") == "null"


def test_unsent_text_keeps_to_its_person_a_reload_keeps_the_place_and_again_clears(page):
    box, unread = page.locator("textarea:visible"), page.locator(".unread")
    page.get_by_label("English").check()
    tap(page, "Just look around")
    send(page, "/newgame")
    tap(page, "Reply", "#group")
    box.fill("Only the director knows")
    tap(page, "Player", "#people")
    expect(box).to_have_value("")
    expect(page.locator("#group .replying")).to_be_hidden()
    tap(page, "Director", "#people")
    expect(box).to_have_value("Only the director knows")

    page.locator("#tabs button").last.click()
    send(page, "/start")
    setup = "title: 赤壁\nbase: classic\ntable: {werewolf: 2, seer: 1, villager: 3}"
    tap(page, "Commands", "#private")
    with page.expect_file_chooser() as chooser:
        page.locator("#private").get_by_role("button", name="Send a file").click()
    file = {"name": "mine.yaml", "mimeType": "text/yaml", "buffer": setup.encode("gb18030")}
    chooser.value.set_files(file)
    expect(page.locator("#private article").last).to_contain_text("赤壁")
    page.reload()
    expect(page.locator("#private .own").last).to_be_visible()
    expect(page.locator("#tabs button")).to_have_count(2)
    expect(unread).to_have_count(0)
    tap(page, "Group", "#tabs")
    expect(box).to_have_value("Only the director knows")
    expect(page.locator("#group .replying")).to_contain_text("Bansha")

    page.locator("#group .commands").click()
    tap(page, "sample photo", "#group .menu")
    photo = page.locator("#group .own", has=page.get_by_role("img", name="Photo"))
    expect(photo).to_contain_text("Only the director knows")
    expect(box).to_have_value("")

    tap(page, "Quick start", "header")
    tap(page, "Cancel", "#welcome")
    expect(photo).to_be_visible()
    tap(page, "Quick start", "header")
    tap(page, "Just look around")
    expect(page.locator("article")).to_have_count(0)
    expect(box).to_have_value("")
