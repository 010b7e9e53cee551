"""The checks that every test's traffic goes through, each shown to be able to fail."""

import json

import aiohttp
import pytest

from tests.botapi.server import CheckedServer
from tests.botapi.spec import SpecChecker


def field(name, *types, description=""):
    return {"name": name, "types": types, "required": True, "description": description}


SPEC = {
    "methods": {
        "getMe": {"returns": ["Boolean"], "fields": [field("depth", "Integer")]},
    },
    "types": {
        "Update": {"fields": [field("update_id", "Integer")]},
        "Den": {"fields": [field("pack", "Array of Beast")]},
        "Beast": {"subtypes": ["Wolf", "Crow"]},
        "Wolf": {"fields": [field("kind", "String", description='The kind, always "wolf"')]},
        "Crow": {"fields": [field("kind", "String", description="The kind, must be crow")]},
    },
}


@pytest.fixture
def spec(tmp_path):
    path = tmp_path / "spec.json"
    path.write_text(json.dumps(SPEC))
    return path


async def test_requests_replies_and_updates_are_checked(clock, spec):
    async with CheckedServer(clock, spec=spec) as server, aiohttp.ClientSession() as session:
        await session.post(f"{server.base_url}{server.token}/getMe", json={"colour": "red"})
        await session.post(f"{server.base_url}{server.token}/howl")
        server.user("Alice").say("hi")
    assert server.violations == [
        "getMe.colour: unknown field",
        "getMe.depth: missing",
        "getMe result: expected Boolean, got dict",
        "howl: no such method",
        "Update.message: unknown field",
    ]


def test_arrays_unions_and_constants_are_followed(spec):
    checker = SpecChecker(spec)
    checker.check_object("Den", {"pack": [{"kind": "wolf"}, {"kind": "crow"}, {"kind": "owl"}]})
    checker.check_object("Update", {"update_id": True})
    assert checker.violations == [
        "Den.pack[2].kind: expected 'wolf', got 'owl'",
        "Update.update_id: expected Integer, got bool",
    ]


@pytest.mark.parametrize("bad", ["<b>open", "1 < 2", "<b><i>crossed</b></i>", "<blink>x</blink>"])
async def test_a_text_that_telegrams_own_parser_refuses_is_a_violation(server, post, alice, bad):
    for text in '<b>狼</b> &lt; <tg-time unix="1800000000" format="t">9:00</tg-time>', bad:
        await post("sendMessage", json={"chat_id": alice.id, "text": text, "parse_mode": "HTML"})
    violation = server.violations.pop()
    assert "Can't parse entities" in violation.replace("\\", "")
    assert bad in violation
