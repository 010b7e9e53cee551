"""Whatever the code asks to have said has a message, and passes what that message needs."""

import pytest

from tests.locales.calls import ENGINE, REFUSALS, SAYINGS, gaps, uses_in_package
from tests.locales.texts import Texts

TEXTS = Texts()
PACKAGES = {"three-body": "roles/three_body", "m202": "roles/m202", "classic": "roles/classic"}
# These speak only with a set-up's catalog, which has the messages of `open` on any base.
OF_SETUPS = ("bot/text/setup_", "bot/features/setups/")


def test_the_engine_is_worded_for_any_rule_set():
    uses = uses_in_package("phases", ENGINE)
    indirect = {"event-draft-taken", "event-draft-refused", "refusal-vetoed", "blow-followed"}
    assert indirect <= {use.key for use in uses}
    assert gaps(uses, TEXTS, ["", *PACKAGES]) == []


@pytest.mark.parametrize(
    ("ruleset", "indirect"),
    [
        ("three-body", {"blow-knife", "word-own-pack"}),
        ("m202", {"blow-bleeding", "word-burnt"}),
        ("classic", set()),
    ],
)
def test_the_roles_are_worded(ruleset, indirect):
    uses = uses_in_package(PACKAGES[ruleset], ENGINE)
    assert indirect <= {use.key for use in uses}
    assert gaps(uses, TEXTS, [ruleset]) == []


@pytest.mark.parametrize("callees", [REFUSALS, SAYINGS], ids=["refusals", "sayings"])
def test_the_bot_is_worded(callees):
    uses = uses_in_package("bot", callees)
    of_setups = [use for use in uses if use.where.startswith(OF_SETUPS)]
    assert uses
    assert gaps([use for use in uses if use not in of_setups], TEXTS, list(PACKAGES)) == []
    assert gaps(of_setups, TEXTS, ["open"]) == []


def test_the_abilities_are_worded():
    uses = uses_in_package("roles/abilities", ENGINE) + uses_in_package("roles/open", ENGINE)
    # No set-up can give the slander that two rule sets share.
    uses = [use for use in uses if "slander" not in use.where]
    assert "event-tracked" in {use.key for use in uses}
    assert gaps(uses, TEXTS, ["open"]) == []
