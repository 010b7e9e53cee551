"""The rehearsal through its own HTTP interface."""

import logging

import pytest
from aiohttp.test_utils import TestClient, TestServer

from bot.store import keys
from bot.text.setup_reader import SetupReader
from bot.tools.rehearse.actions import Start
from bot.tools.rehearse.rehearsal import Rehearsal
from bot.tools.rehearse.site import Site
from tests.bot.features.lobby.test_setups import WALLFACER


@pytest.fixture
async def rehearsal(library, caplog):
    async with Rehearsal(library, "en") as rehearsal:
        yield rehearsal
    assert [one for one in caplog.get_records("call") if one.levelno >= logging.ERROR] == []


@pytest.fixture
async def client(rehearsal):
    async with TestClient(TestServer(Site(rehearsal).application())) as client:
        yield client


async def do(client, what, **details):
    response = await client.post("/do", json={"do": what, **details})
    assert response.status == 200, await response.text()
    return await response.json()


async def scene(client, person):
    return (await (await client.get("/scene", params={"person": person})).json())["scene"]


def verbs(message):
    return {one.get("callback_data", "").split(":")[0] for row in message["rows"] for one in row}


async def test_each_quick_start_ends_in_night_1_on_a_new_stage(client, rehearsal, library):
    await do(client, "language", language="zh-Hans")
    for ruleset, plays in ("three-body", True), ("classic", True), ("m202", False):
        started = await do(client, "start", ruleset=ruleset, plays=plays, zone="Europe/Berlin")
        seen, match = await scene(client, started["person"]), await rehearsal.stage.time.match()
        assert (match.game.day, match.game.window) == (1, "night")
        assert (match.settings.language, match.settings.pace.zone) == ("zh-Hans", "Europe/Berlin")
        assert sum(not player.computer for player in match.players) == plays
        assert seen["group"]["messages"][0]["text"].startswith(f"/newgame {ruleset}")
        assert ("pick" if plays else "desk") in verbs(seen["private"]["messages"][-1])


async def test_a_skip_stops_for_the_computers_and_is_no_outage(client, rehearsal):
    await do(client, "start", ruleset="three-body", plays=True, zone="Nowhere")
    stage = rehearsal.stage
    night = (await stage.time.match()).game
    await do(client, "skip", seconds=60)
    assert (await stage.time.match()).game.turn == night.turn
    await do(client, "skip")
    after = (await stage.time.match()).game
    assert after.over or after.turn > night.turn
    orders = [one.at for one in await stage.services.store.record((await stage.time.match()).id)]
    assert any(night.clock.opened + 10 < at < night.clock.deadline for at in orders)
    assert not await stage.services.store.redis.exists(keys.OUTAGES)
    assert not [call for call in stage.server.calls if call.status == 429]


async def test_limits_are_skipped_over_until_seconds_count(client, rehearsal):
    stage = rehearsal.stage

    async def say(text):
        await do(client, "say", person=stage.director.id, pane="group", text=text)

    for count in range(1, 23):
        await say("/newgame" if count == 1 else f"/fill {count}")
        assert stage.group.messages[-1].sender.is_bot
    for text in "/abort", "/newgame live", "/fill 6", "/begin":
        await say(text)
    assert (await stage.time.match()).game
    clock, skips = stage.services.clock, []
    clock.skip = skips.append
    for _ in range(5):
        await say("/rules")
    assert skips == []


async def test_other_pages_and_bad_requests_change_nothing(client, rehearsal):
    stage = rehearsal.stage
    saying = {"do": "say", "person": stage.director.id, "pane": "group", "text": "hello"}
    for headers in {"Origin": "http://other.test"}, {"Origin": "null"}, {"Host": "other.test"}:
        assert (await client.post("/do", json=saying, headers=headers)).status == 403
        assert (await client.get("/scene", headers=headers)).status == 403
    assert (await client.post("/do", data=saying)).status == 415
    for wrong, status in [
        ({"text": " "}, 400),
        ({"text": "x" * 4097}, 400),
        ({"text": "\ud800"}, 400),
        ({"do": "dance"}, 400),
        ({"person": 1}, 409),
        ({"reply_to": 99}, 409),
    ]:
        assert (await client.post("/do", json=saying | wrong)).status == status
    assert (await client.post("/do", json={"do": "skip", "seconds": -1})).status == 400
    for path in "/page/..%2Fsite.py", "/documents/1/1", f"/documents/{stage.group.id}/1":
        assert (await client.get(path)).status == 404
    assert stage.is_fresh


async def test_a_quick_start_clears_added_people_though_nothing_was_said(client, rehearsal):
    await do(client, "add", name="Kit")
    await do(client, "start", ruleset="m202", plays=False)
    assert [one.first_name for one in rehearsal.stage.people] == ["Director", "Player"]


async def test_a_setup_from_the_command_line_is_played_though_a_shipped_one_has_its_title(library):
    setup = SetupReader(library).read(WALLFACER.replace("Wallfacer Plan", "Mafia"))
    async with Rehearsal(library, "en", setup) as rehearsal:
        own = next(iter(rehearsal.on_offer()))
        await rehearsal.do(Start(own, plays=True))
        game = (await rehearsal.stage.time.match()).game
    assert sorted(seat.role for seat in game.seats) == ["citizen"] * 3 + ["sophon"]
