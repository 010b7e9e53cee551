"""Moves left before their window opens (C2)."""

import pytest

from phases import commands as do
from tests.phases.table import Table, first_day

SORCERY = "sorcerer fox-spirit seer stalker demon-hunter crow doctor general"
FACES = "whisperer face-changer seer witch general taichi official"
HAND = ["doctor", "hunter", "crow"]


def why_refused(table, who):
    return [said["refusal"] for said in table.heard(who, "draft-refused")]


@pytest.mark.parametrize("pace", ["forum", "daily", "live"])
@pytest.mark.parametrize(("ruleset", "checker"), [("m202", "seer"), ("three-body", "police")])
def test_a_draft_is_sent_when_its_window_opens_and_serves_one_night(ruleset, checker, pace):
    table = Table(ruleset, pace, options={"lurking": False})
    table.send(checker, "check", 13)
    table.send(checker, "check", 12)
    assert not table.heard(checker, "draft-sent")
    assert len(table.until("night").heard(checker, "draft-sent")) == 1
    table.until("day").until("day")
    assert [said["seat"] for said in table.heard(checker, "checked")] == [[12]]


def test_a_draft_can_be_withdrawn_and_so_can_the_move_that_it_became():
    table = Table()
    table.send("seer", "check", 13)
    table.send("whisperer", "kill", 13)
    table.do(do.Withdraw(table.number("seer"), "check"))
    table.until("night").do(do.Withdraw(1, "kill"))
    assert (table.until("day").out, table.heard("seer", "checked")) == ([], [])


def test_a_draft_is_for_the_coming_night_only():
    table = Table().until("late")
    assert table.refusal(table.move("seer", "check", 1)) == "wrong-window"
    assert table.until("dawn").refusal(table.move("seer", "check", 1)) == "wrong-window"


def test_a_script_has_no_drafts():
    table = Table(pace=None)
    assert table.refusal(table.move("seer", "check", 1)) == "wrong-window"


def test_the_owner_is_told_when_the_target_has_been_exiled():
    table = first_day()
    table.send("whisperer", "convert", "crow")
    table.send("seer", "check", "crow")
    table.vote("crow").until("night")
    assert why_refused(table, "whisperer") == why_refused(table, "seer") == ["target-out"]


def test_an_exiled_owners_draft_does_nothing():
    table = first_day()
    table.send("witch", "poison", "crow")
    assert table.vote("witch").until("day").out == ["witch"]


def test_a_draft_may_not_repeat_last_nights_seat():
    table = Table()
    table.send("penguin", "freeze", "crow")
    table.until("day")
    assert table.refusal(table.move("penguin", "freeze", "crow")) == "same-as-last-night"


@pytest.mark.parametrize(("target", "out", "why"), [(8, ["crow"], []), (None, [], ["not-ready"])])
def test_the_stalkers_draft_goes_by_his_ballot_at_the_close(target, out, why):
    table = first_day()
    table.send("stalker", "stalk")
    table.vote(target, [12]).vote(13, [1, 2]).vote(10, [3, 4]).until("day")
    assert (table.out, why_refused(table, "stalker")) == (out, why)


@pytest.mark.parametrize(
    ("ranked", "attacked", "out", "why"),
    [
        ([], "crow", [], []),
        ([], None, [], ["nobody-fits"]),
        ([3, 8], "crow", [], []),
        ([3, 4], "crow", ["crow"], ["nobody-fits"]),
    ],
)
def test_the_witch_saves_whoever_is_attacked_or_only_those_she_ranked(ranked, attacked, out, why):
    table = Table()
    table.send("witch", "save", ranked=ranked)
    if attacked:
        table.send("whisperer", "kill", attacked)
    table.until("day")
    assert (table.out, why_refused(table, "witch")) == (out, why)
    assert ("save" in table.offered("witch")) == bool(why)


def test_a_late_draft_tells_nothing_of_the_attack():
    table = Table().until("night")
    table.send("whisperer", "kill", "crow")
    answers = [[event.kind for event in table.send("witch", "save", n)] for n in (7, 8)]
    assert answers == [["draft-taken"], ["draft-taken"]]


def test_a_frozen_witchs_draft_is_refused():
    table = Table()
    table.send("witch", "poison", "crow")
    table.send("penguin", "freeze", "witch")
    assert (table.until("day").out, why_refused(table, "witch")) == ([], ["not-ready"])


def test_drafts_of_one_skill_replace_each_other():
    table = Table()
    table.send("whisperer", "kill", "crow")
    table.send("witch", "poison", "seer")
    table.send("witch", "save", ranked=[])
    assert table.until("day").out == []


def test_poison_goes_to_the_first_ranked_seat_alive_and_never_to_whoever():
    table = first_day()
    assert table.refusal(table.move("witch", "poison", ranked=[])) == "one-target"
    table.send("witch", "poison", ranked=[8, 13, 12])
    assert table.vote(8).until("day").out == ["crow", "taichi"]


def test_only_a_late_draft_may_name_nobody():
    table = Table()
    assert table.refusal(table.move("seer", "check", ranked=[])) == "one-target"
    assert table.refusal(table.move("witch", "poison", ranked=[1, 1])) == "same-seat-twice"
    assert table.until("late").refusal(table.move("witch", "poison", ranked=[1])) == "one-target"


@pytest.mark.parametrize(("ranked", "raised"), [([7, 6, 5], "crow"), ([5, 6], "demon-hunter")])
def test_the_sorcerer_raises_the_first_ranked_seat_that_is_dying(ranked, raised):
    table = Table(roles=SORCERY)
    table.send("sorcerer", "revive", ranked=ranked)
    table.send("sorcerer", "kill", "crow")
    table.send("demon-hunter", "hunt", "seer")
    table.until("day")
    assert [seat.role for seat in table.scene.of_camp("wolves")] == ["sorcerer", raised]
    assert len(table.out) == 1


def test_a_team_has_one_draft_and_all_of_it_is_told():
    table = Table("three-body")
    table.send(1, "kill", "sniper")
    events = table.send(2, "kill", "sapper", lead=3)
    assert [event.seats for event in events] == [[1, 2, 3]]
    assert table.until("day").out == ["sapper"]


def test_any_member_withdraws_the_teams_draft():
    table = Table("three-body")
    table.send(1, "kill", "sniper")
    table.do(do.Withdraw(3, "kill"))
    assert table.until("day").out == []


@pytest.mark.parametrize(
    ("exiled", "out", "why"), [(2, ["killer"], ["target-out"]), (1, ["killer", "sniper"], [])]
)
def test_a_teams_draft_falls_with_its_lead_and_not_with_its_sender(exiled, out, why):
    table = first_day("three-body")
    table.send(1, "kill", "sniper", lead=2)
    table.vote(exiled).until("day")
    assert (table.out, why_refused(table, 3)) == (out, why)
    assert why_refused(table, exiled) == []


def test_an_angel_armed_by_the_exile_loses_her_drafted_purify():
    table = first_day("three-body", roles="killer angel doctor civilian civilian")
    table.send("angel", "purify", words=["doctor"])
    table.vote("killer").until("night")
    assert why_refused(table, "angel") == ["no-such-skill"]
    assert table.offered("angel") == {"kill"}


def test_the_face_changer_drafts_the_move_of_the_card_that_he_means_to_wear():
    table = Table(roles=FACES, hand=HAND)
    assert table.refusal(table.move(2, "protect", "seer")) == "no-such-skill"
    table.send(2, "wear", words=["doctor"])
    table.send(2, "protect", "seer")
    table.send("whisperer", "kill", "seer")
    assert table.until("day").out == []
    assert "protect" not in table.offered(2), "that card comes off before the next night"


def test_the_face_changer_is_told_when_he_has_changed_cards_under_a_draft():
    table = Table(roles=FACES, hand=HAND)
    table.send(2, "wear", words=["doctor"])
    table.send(2, "protect", "seer")
    table.until("dusk").send(2, "wear", words=["crow"])
    table.send(2, "slander", "seer")
    table.until("day")
    assert (why_refused(table, 2), table.named("slandered")) == (["no-such-skill"], ["seer"])


def test_the_face_changer_keeps_todays_card_while_he_drafts_tomorrows():
    table = Table(roles=FACES, hand=HAND, options={"lurking": False})
    table.send(2, "wear", words=["hunter"])
    table.until("day").send(2, "wear", words=["crow"])
    assert {"shoot", "slander"} <= table.offered(2)
    table.vote(2).until("dusk").send(2, "shoot", "taichi")
    assert table.until("day").out == ["face-changer", "taichi"]


def test_the_receipt_of_a_move_says_which_one_it_replaced():
    table = Table()
    for move in "save", "save", "poison":
        table.send("witch", move, "crow")
    *earlier, last = table.heard("witch", "draft-taken")
    assert [said.get("replaced") for said in earlier] == [None, None]
    assert last["replaced"].move == "save"


def test_a_draft_is_refused_as_soon_as_all_that_it_names_are_known_to_be_out():
    table = first_day()
    table.send("seer", "check", "crow")
    table.send("witch", "poison", "crow", "knight")
    table.vote("crow").close()
    assert (why_refused(table, "seer"), why_refused(table, "witch")) == (["target-out"], [])


@pytest.mark.parametrize("reveal", [True, False])
def test_where_roles_stay_hidden_no_draft_shows_who_is_out(reveal):
    table = first_day("three-body", options={"reveal": reveal})
    for who in "killer", "doctor":
        table.do(do.PutOut(table.number(who), quiet=True))
    assert bool(table.heard("loner", "awakened")) == reveal
    if reveal:
        assert table.refusal(table.move("angel", "purify", words=["doctor"])) == "bad-choice"
    else:
        table.send("angel", "purify", words=["doctor"])
    assert "kill" in table.until("night").offered("loner")
    assert len(table.heard("loner", "awakened")) == 1
