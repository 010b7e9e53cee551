"""The rules, tested by game scripts. The scripts' expected results are model-derived."""

from pathlib import Path

import pytest

from bot.script.decoding import read_text
from bot.script.playing import play
from bot.script.script import ScriptReader, name_of
from bot.text.library import RuleLibrary
from roles.documents import nodes

READER = ScriptReader(RuleLibrary())
CASES = [
    pytest.param(node, id=f"{path.stem}: {name_of(node)}")
    for path in sorted((Path(__file__).parent / "cases").glob("*.yaml"))
    for node in map(nodes.compose, nodes.split(read_text(str(path))))
    if node
]


@pytest.mark.parametrize("node", CASES)
def test_every_expect_holds(node):
    script = READER.read(node)
    assert any(phase.expect for phase in script.phases)
    assert [mismatch for played in play(script) for mismatch in played.mismatches] == []
