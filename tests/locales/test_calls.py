"""Whatever the code asks to have said has a message, and passes what that message needs."""

import pytest

from tests.locales.calls import ENGINE, REFUSALS, SAYINGS, gaps, uses_in_package
from tests.locales.texts import Texts

TEXTS = Texts()
PACKAGES = {"three-body": "roles/three_body", "m202": "roles/m202"}


def test_the_engine_is_worded_for_any_rule_set():
    uses = uses_in_package("phases", ENGINE)
    indirect = {"event-draft-taken", "event-draft-refused", "refusal-vetoed", "blow-followed"}
    assert indirect <= {use.key for use in uses}
    assert gaps(uses, TEXTS, ["", *PACKAGES]) == []


@pytest.mark.parametrize(
    ("ruleset", "indirect"),
    [("three-body", {"blow-knife", "word-own-pack"}), ("m202", {"blow-bleeding", "word-mixed"})],
)
def test_the_roles_are_worded(ruleset, indirect):
    uses = uses_in_package(PACKAGES[ruleset], ENGINE)
    assert indirect <= {use.key for use in uses}
    assert gaps(uses, TEXTS, [ruleset]) == []


@pytest.mark.parametrize("callees", [REFUSALS, SAYINGS], ids=["refusals", "sayings"])
def test_the_bot_is_worded(callees):
    uses = uses_in_package("bot", callees)
    assert uses
    assert gaps(uses, TEXTS, list(PACKAGES)) == []
