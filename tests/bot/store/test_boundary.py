"""Every Redis command is in bot/store. import-linter sees imports; this sees attributes."""

import ast
from pathlib import Path

import bot

SHELL = Path(bot.__file__).parent


def lines_that_reach_redis(source):
    nodes = ast.walk(ast.parse(source))
    return [n.lineno for n in nodes if isinstance(n, ast.Attribute) and n.attr == "redis"]


def test_nothing_outside_the_store_reaches_redis():
    outside = [path for path in SHELL.rglob("*.py") if SHELL / "store" not in path.parents]
    found = {
        str(path.relative_to(SHELL)): lines
        for path in outside
        if ".redis" in (source := path.read_text()) and (lines := lines_that_reach_redis(source))
    }
    assert not found, "give bot/store a named operation"


def test_a_command_outside_the_store_would_be_found():
    assert lines_that_reach_redis("url = config.redis_url\ntx.write.redis('DEL', key)") == [2]
