"""Any draft may rank seats, so that an exile does not waste it (C2)."""

from phases import commands as do
from phases.view import view
from tests.phases.table import Table

ROLES = "werewolf werewolf seer magician piper witch villager villager villager"


def first_day():
    return Table("classic", roles=ROLES, options={"sheriff": False}).until("day")


def sent(table, who):
    return [said["order"].args for said in table.heard(who, "draft-sent")]


def test_the_first_seat_that_is_still_legal_is_used():
    table = first_day()
    table.send("seer", "check", 9, 1, 2)
    table.send("werewolf", "kill", ranked=[8, 9])
    table.vote(9).until("night")
    assert (sent(table, "seer"), sent(table, 2)) == ([[1]], [[8]])
    assert not table.heard("seer", "draft-refused")


def test_a_move_with_two_targets_takes_the_first_two_and_an_optional_one_is_filled():
    table = first_day()
    table.send("magician", "swap", 7, 9, 8, 1)
    table.send("piper", "enchant", ranked=[9, 8])
    table.vote(9).until("night")
    assert (sent(table, "magician"), sent(table, "piper")) == ([[7, 8]], [[8]])


def test_its_owner_is_told_once_too_few_of_its_seats_are_left():
    table = first_day()
    table.send("magician", "swap", ranked=[8, 9])
    table.vote(9).close()
    assert [said["refusal"] for said in table.heard("magician", "draft-refused")] == ["target-out"]


def test_a_ranking_holds_only_seats_that_the_move_could_name():
    table = first_day()
    assert table.refusal(table.move("seer", "check", 1, "seer")) == "not-yourself"
    assert table.refusal(table.move("seer", "check", 1, 2, 1)) == "same-seat-twice"
    assert table.refusal(table.move("magician", "swap", ranked=[1])) == "argument-count"
    own = view(table.book, table.game, table.number("seer")).own
    assert own.rankable(own.offer("check"), [1, 2, 4]) == [5, 6, 7, 8, 9]


def test_a_move_in_its_own_window_ranks_nothing():
    table = first_day().until("night")
    assert table.refusal(table.move("seer", "check", 1, 2)) == "argument-count"
    assert table.refusal(do.Send(3, "check", ranked=[1, 2])) == "one-target"
