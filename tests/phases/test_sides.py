"""Teams, changes of role and camp, seats with no ballot, and who has won."""

from phases import commands as do
from phases.view import view
from tests.phases.toy import BOOK, toy


def test_a_seat_can_be_in_several_teams_and_keeps_a_lasting_one_when_it_changes_camp():
    table = toy(pace=None)
    table.send("friend", "pair", 1, 7)
    table.until("dusk").send("friend", "pair", 1, 8)
    table.close()
    teams = {"gang": [1, 2], "pair.1": [1, 7], "pair.2": [1, 8]}
    assert view(BOOK, table.game, 1).own.teams == teams
    assert view(BOOK, table.game, 7).own.teams == {"pair.1": [1, 7]}
    table.do(do.SetCamp(1, "good"))
    assert table.seat(1).teams == ["pair.1", "pair.2"]


def test_a_newcomer_to_a_team_has_the_uses_that_it_has_left():
    table = toy(pace=None).until("night")
    table.send(1, "kill", 8)
    table.close()
    table.send("spy", "enlist", 7)
    assert view(BOOK, table.until("day").game, 7).own.uses == {"kill": 1}


def test_a_team_with_no_lead_refuses_one():
    table = toy().until("night")
    assert table.refusal(table.move(1, "kill", 8, lead=2)) == "no-lead"


def test_a_role_like_another_plays_by_its_rules_under_its_own_name():
    table = toy("thug thug veteran plain plain", pace=None, reveal=True).until("night")
    table.send("veteran", "shoot", 2)
    table.send(1, "kill", "veteran")
    shown = [said["role"] for said in table.until("day").heard("all", "out-revealed")]
    assert shown == ["veteran", "thug"]


def test_a_marked_seat_has_no_ballot_and_owes_neither_that_nor_posts():
    table = toy(lurking=True).until("night")
    table.send("juggler", "gag", 8)
    assert table.until("day").refusal(do.Cast(8, 1)) == "not-a-voter"
    table.talk(but=[8]).vote(None, range(1, 8)).close()
    assert not table.heard("all", "lurked")


def test_the_winners_are_a_camp_unless_a_role_says_otherwise():
    table = toy()
    table.do(do.PutOut(table.number("friend"), quiet=True))
    table.do(do.End("bad"))
    assert (table.game.winner, table.game.winners) == ("bad", [1, 2, 6])


def test_victory_can_come_before_a_parting_shot():
    table = toy("thug thug gunner plain", pace=None).until("night")
    table.send("gunner", "shoot", 1)
    table.send(1, "kill", "plain")
    table.until("day").vote(3, [1, 2]).close()
    assert (table.game.winners, table.living) == ([1, 2], [1, 2])
