"""The director's overrides, proxies and preview (C17)."""

import pytest

from phases import commands as do
from phases import engine
from tests.phases.table import Table, first_day


def rulings(events):
    return [(event.kind, event.details) for event in events if "at" not in event.details]


def test_a_proxy_moves_for_a_seat_and_the_seat_is_told():
    table = Table().until("night")
    table.send("whisperer", "kill", "crow", proxy=True)
    assert table.heard("whisperer", "by-proxy")
    assert table.until("day").out == ["crow"]


def test_a_cleared_ballot_is_not_counted():
    table = first_day().vote("crow", [1])
    table.do(do.ClearBallot(1))
    assert table.refusal(do.ClearBallot(1)) == "nothing-to-withdraw"
    assert table.until("day").out == []


def test_a_seat_is_spared_from_one_vote():
    table = first_day().vote("crow")
    table.do(do.Spare(8))
    table.send("whisperer", "kill", "crow")
    assert table.until("dusk").out == []
    assert table.until("day").out == ["crow"]


@pytest.mark.parametrize("window", ["night", "late"])
def test_a_seat_is_spared_from_one_night(window):
    table = first_day()
    table.send("whisperer", "kill", "crow")
    table.until(window).do(do.Spare(8))
    assert table.until("day").out == []
    assert table.vote("crow").until("dusk").out == ["crow"]


@pytest.mark.parametrize(("quiet", "out"), [(True, ["hunter"]), (False, ["hunter", "crow"])])
def test_putting_out_with_or_without_what_follows(quiet, out):
    table = first_day()
    table.send("hunter", "shoot", "crow")
    table.do(do.PutOut(table.number("hunter"), quiet))
    assert table.until("night").out == out
    assert bool(table.heard("hunter", "last-words")) != quiet


def test_a_hunter_put_out_by_day_does_not_hold_up_a_victory_by_duel():
    table = first_day()
    table.do(do.PutOut(table.number("hunter"), quiet=False))
    table.send("knight", "duel", "whisperer")
    assert table.until("night").game.winner == "spirit"


def test_a_seat_brought_back_at_dawn_was_never_out_for_the_table():
    table = first_day()
    table.send("whisperer", "kill", "crow")
    table.until("dawn").do(do.BringBack(8))
    table.close()
    assert table.out == table.named("out") == table.named("brought-back") == []
    assert table.named("no-will") == []


def test_a_red_must_be_taken_back_before_its_seat_returns():
    table = first_day()
    assert table.refusal(do.BringBack(8)) == "not-out"
    table.do(do.GiveCard(8, "red"))
    assert table.refusal(do.BringBack(8)) == "has-red-card"
    table.do(do.TakeCard(8, "red"))
    table.do(do.BringBack(8))
    assert (table.out, table.named("brought-back")) == ([], ["crow"])


def test_a_new_role_brings_its_moves_and_drops_the_old_ones():
    table = first_day().until("night")
    table.send("crow", "slander", "seer")
    table.do(do.SetRole(8, "agent"))
    assert table.offered(8) == {"ambush"}
    assert table.until("day").named("slandered") == []


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (do.SetRole(8, "seer"), "role-twice"),
        (do.SetRole(8, "medium"), "one-checker"),
        (do.SetRole(1, "agent"), "one-leader"),
        (do.SetRole(8, "crow"), "no-change"),
        (do.SetRole(8, "dragon"), "unknown-role"),
        (do.SetCamp(1, "village"), "wolves-need-leader"),
        (do.SetCamp(8, "pirates"), "unknown-camp"),
        (do.SetUses(8, "slander", 1), "bad-uses"),
        (do.SetUses(4, "save", -1), "bad-uses"),
        (do.SetMark(1, "dazed", 1), "immune"),
        (do.SetMark(11, "badge", 0), "hand-it-on"),
        (do.SetMark(8, "shielded", 1), "bad-mark"),
        (do.Spare(14), "no-such-seat"),
        (do.End("pirates"), "unknown-camp"),
    ],
)
def test_an_override_that_would_break_the_game_is_refused(command, reason):
    assert first_day().refusal(command) == reason


def test_a_change_of_camp_has_the_rules_own_consequences():
    table = first_day()
    table.do(do.SetCamp(8, "wolves"))
    table.vote("whisperer").close()
    assert table.named("out") == ["whisperer", "crow"]


def test_a_change_of_camp_can_end_the_game():
    table = Table("three-body", roles="killer police civilian civilian")
    table.do(do.SetCamp(1, "town"))
    assert table.game.winner == "town"


def test_uses_are_set():
    table = first_day()
    table.do(do.SetUses(table.number("knight"), "duel", 0))
    assert table.refusal(table.move("knight", "duel", 2)) == "used-up"
    table.do(do.SetUses(table.number("knight"), "duel", 2))
    table.send("knight", "duel", 2)
    assert "duel" in table.offered("knight")


@pytest.mark.parametrize(("counts", "out"), [([1], []), ([1, 0], ["crow"])])
def test_a_debuff_is_given_and_cleared(counts, out):
    table = first_day().vote("crow", [3])
    for count in counts:
        table.do(do.SetMark(3, "dazed", count))
    assert table.until("dusk").out == out


def test_the_badge_is_moved():
    table = first_day()
    table.do(do.SetMark(3, "badge", 1))
    assert "heir" in table.offered(3) - table.offered("general")


@pytest.mark.parametrize(("winner", "kind"), [("wolves", "won"), (None, "aborted")])
def test_the_director_ends_the_game(winner, kind):
    table = first_day()
    assert table.do(do.End(winner))[-1].kind == kind
    assert (table.game.winner, table.refusal(do.Tick())) == (winner, "game-over")


def test_a_preview_of_the_vote_changes_nothing_and_draws_the_same_lot():
    table = Table().talk().vote(None)
    before = table.game.copy()
    preview = engine.preview(table.book, table.game, table.now)
    assert rulings(preview) == rulings(engine.preview(table.book, before, table.now))
    assert "badge-by-lot" in dict(rulings(preview))
    assert rulings(preview) == rulings(table.close())


@pytest.mark.parametrize("ruleset", ["m202", "three-body"])
def test_a_preview_of_the_night_agrees_with_the_night(ruleset):
    lots = {"missed_skill": "lot"} if ruleset == "three-body" else {}
    table = first_day(ruleset, options=lots)
    table.send(1, "kill", 13)
    table.close()
    start, preview = len(table.events), engine.preview(table.book, table.game, table.now)
    assert table.heard("director", "fell", preview)
    assert rulings(preview) == rulings(table.until("day").events[start:])


@pytest.mark.parametrize("ruleset", ["m202", "three-body"])
def test_a_preview_allows_for_a_red_that_is_waiting(ruleset):
    table = Table(ruleset, options={"lurking": True})
    table.do(do.GiveCard(13, "yellow"))
    table.send(1, "kill", 13)
    table.talk(but=[13]).vote(None, range(1, 13)).close()
    start, preview = len(table.events), engine.preview(table.book, table.game, table.now)
    assert rulings(preview) == rulings(table.until("day").events[start:])
