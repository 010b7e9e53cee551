"""Claims: anyone may lie, and nothing but the list of claims changes."""

from msgspec.structs import replace

from phases import commands as do
from phases.resolve.claims import BAD, GOOD, MOST_A_DAY, stories
from phases.state import Finding
from phases.view import view
from tests.phases.table import Table

ROLES = "werewolf werewolf seer silencer villager villager villager"


def night_one():
    table = Table("classic", roles=ROLES, options={"sheriff": False})
    table.until("night")
    return table


def test_a_lie_is_heard_by_all_and_changes_nothing_else():
    table = night_one()
    table.until("day")
    before = table.game.copy()
    events = table.do(do.MakeClaim(1, "witch", [Finding(3, BAD)]))
    assert [(one.kind, one.audience) for one in events] == [
        ("claim", "all"),
        ("claim-result", "all"),
    ]
    assert repr(replace(table.game, claims=[])) == repr(before)


def test_results_add_up_until_the_role_changes():
    table = night_one()
    table.until("day")
    table.do(do.MakeClaim(1, "seer", [Finding(3, BAD), Finding(4, BAD)]))
    table.do(do.MakeClaim(1, "seer", [Finding(3, GOOD)]))
    assert stories(table.game.claims)[1].findings == (Finding(3, GOOD), Finding(4, BAD))
    assert table.refusal(do.MakeClaim(1, "seer", [Finding(4, BAD)])) == "claim-made-already"
    for role in ["witch", "guard"] * (MOST_A_DAY // 2 - 1):
        table.do(do.MakeClaim(1, role))
    assert stories(table.game.claims)[1].findings == ()
    assert table.refusal(do.MakeClaim(1, "seer")) == "too-many-claims"


def test_only_a_seat_with_a_voice_claims_and_one_that_is_out_does_so_with_its_last_words():
    table = night_one()
    assert table.refusal(do.MakeClaim(3, "seer")) == "no-claims-at-night"
    table.do(do.Send(1, "kill", [3]))
    table.do(do.Send(4, "silence", [5]))
    table.until("dawn")
    events = table.do(do.MakeClaim(3, "seer", [Finding(1, BAD)]))
    assert [event.audience for event in events] == ["seats"]
    assert view(table.book, table.game).claims == []
    table.until("day")
    assert [claim.seat for claim in view(table.book, table.game).claims] == [3]
    assert table.refusal(do.MakeClaim(3, "witch")) == "you-are-out"
    assert table.refusal(do.MakeClaim(5, "witch")) == "claim-silenced"


def test_a_seat_s_own_words_get_one_answer_whatever_the_book_holds():
    table = night_one()
    table.until("day")
    for result in "seer", "pirate":
        claim = do.MakeClaim(1, "pirate", [Finding(2, result)], own_words=True)
        assert table.refusal(claim) == "claim-result"
    assert table.do(do.MakeClaim(1, "pirate", own_words=True))[0].details["typed"] == "pirate"
