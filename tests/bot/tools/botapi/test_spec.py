import json

import aiohttp
import pytest

from bot.tools.botapi import BotApiServer
from bot.tools.botapi.spec import SpecChecker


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
    async with BotApiServer(clock, spec=spec) as server, aiohttp.ClientSession() as session:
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
