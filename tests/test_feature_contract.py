"""The contract between features finds each fault that it is there for."""

import grimp
import pytest

from tests.feature_contract import faults_in


@pytest.mark.parametrize(
    ("uses", "fault"),
    [
        ({"a": ["b"], "b": []}, None),
        ({"a": [], "b": []}, "a imports b"),
        ({"a": ["b"], "b": ["a"]}, "does not import it"),
        ({"a": ["b"]}, "not listed"),
    ],
)
def test_imports_and_uses_must_agree(uses, fault):
    graph = grimp.ImportGraph()
    for module in "bot.features", "bot.features.a", "bot.features.b":
        graph.add_module(module)
    graph.add_import(importer="bot.features.a.commands", imported="bot.features.b.screens")
    assert [fault in one for one in faults_in(graph, uses)] == [True] * bool(fault)
