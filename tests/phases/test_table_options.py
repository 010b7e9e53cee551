"""The house rules `posts` and `last_words`, which every rule set has."""

import pytest

from phases import commands as do
from tests.phases.table import Table

CLASSIC = "werewolf werewolf seer witch hunter guard villager villager villager villager"


@pytest.mark.parametrize(("posts", "yellows"), [(0, 0), (5, 0), (6, 1), (20, 1)])
def test_the_lurking_rule_asks_for_the_posts_that_the_host_has_set(posts, yellows):
    table = Table(options={"posts": posts}).talk().vote(None).until("day")
    assert table.seat(1).cards.yellow == yellows


@pytest.mark.parametrize(("setting", "given"), [(0, 0), (1, 1), (3, 3), ("all", 4)])
@pytest.mark.parametrize(
    ("ruleset", "roles", "seats"),
    [
        ("m202", None, (13, 12, 9, 8)),
        ("three-body", None, (18, 17, 16, 15)),
        ("classic", CLASSIC, (9, 8, 7, 6)),
    ],
)
def test_the_first_so_many_to_go_out_get_last_words(ruleset, roles, seats, setting, given):
    table = Table(ruleset, roles=roles, options={"last_words": setting})
    for seat in seats:
        table.do(do.PutOut(seat, quiet=False))
    assert [seat for seat in seats if table.heard(seat, "last-words")] == list(seats[:given])
