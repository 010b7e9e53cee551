"""Cards and the lurking rule (C10 to C12)."""

import pytest

from phases import commands as do
from tests.phases.table import HOUR, MINUTE, Table, first_day

LURKING = {"lurking": True}


def give(table, who, colour, count=1):
    for _ in range(count):
        table.do(do.GiveCard(table.number(who), colour))


def yellows(table):
    return {seat.number: seat.cards.held[1] for seat in table.game.seats if seat.cards.held[1]}


def red_waiting(ruleset, who):
    table = Table(ruleset, options=LURKING)
    give(table, who, "yellow", 2)
    table.talk(but=[table.number(who)]).vote(None).close()
    return table


def test_three_blues_make_a_yellow_and_three_yellows_a_red():
    table = Table()
    give(table, "crow", "blue", 5)
    give(table, "crow", "yellow")
    assert (table.seat("crow").cards.held, table.out) == ((2, 2, 0), [])
    table.talk().vote(None).until("day")
    give(table, "crow", "blue")
    assert (table.seat("crow").cards.held, table.named("out")) == ((0, 0, 1), ["crow"])


def test_a_red_sets_off_no_skill_and_gives_no_last_words():
    table = first_day()
    table.send("hunter", "shoot", "crow")
    give(table, "hunter", "red")
    assert table.refusal(table.move("hunter", "shoot", "seer")) == "you-are-out"
    assert table.refusal(do.Will(table.number("hunter"), "unfair")) == "no-last-words"
    assert table.until("day").out == ["hunter"]


def test_a_red_at_night_is_public_at_once_and_drops_the_moves_around_it():
    table = Table("three-body").until("night")
    table.send("sniper", "snipe", "sapper")
    table.send(1, "kill", 13)
    give(table, "sapper", "red")
    give(table, 1, "red")
    assert table.named("out-revealed") == ["sapper", "killer"]
    assert table.heard("sniper", "order-dropped") and table.heard(2, "order-dropped")
    assert table.until("day").out == ["killer", "sapper"]
    assert "snipe" in table.offered("sniper")


def test_a_card_can_be_taken_back():
    table = Table()
    give(table, "crow", "yellow", 2)
    table.do(do.TakeCard(8, "yellow"))
    give(table, "crow", "yellow")
    assert (yellows(table), table.out) == ({8: 2}, [])
    assert table.refusal(do.TakeCard(8, "blue")) == "no-such-card"


@pytest.mark.parametrize(
    ("ruleset", "options", "winner"),
    [
        ("m202", {}, "spirit"),
        ("m202", {"two_reds": False}, None),
        ("three-body", {}, None),
        ("three-body", {"two_reds": True}, "killers"),
    ],
)
def test_two_reds_lose_the_game_even_if_one_was_out_already(ruleset, options, winner):
    table = first_day(ruleset, options=options)
    table.vote(13).until("day")
    give(table, 12, "red")
    assert not table.game.over
    give(table, 13, "red")
    assert table.game.winner == winner


def test_a_red_taken_back_no_longer_counts():
    table = Table()
    give(table, 12, "red")
    table.do(do.TakeCard(12, "red"))
    give(table, 13, "red")
    assert not table.game.over


def test_a_red_counts_against_the_camp_at_the_time():
    table = Table()
    table.send("whisperer", "convert", "crow")
    give(table, "taichi", "red")
    give(table.until("night"), "crow", "red")
    assert not table.game.over


@pytest.mark.parametrize(
    ("ruleset", "pace", "options", "carded"),
    [
        ("m202", "forum", {}, True),
        ("m202", "daily", {}, True),
        ("m202", "live", {}, False),
        ("m202", "live", LURKING, True),
        ("m202", "forum", {"lurking": False}, False),
        ("m202", None, {}, False),
        ("three-body", "forum", {}, False),
        ("three-body", "daily", LURKING, True),
    ],
)
def test_where_the_lurking_rule_holds(ruleset, pace, options, carded):
    table = Table(ruleset, pace, options=options)
    table.close()
    assert yellows(table) == (dict.fromkeys(table.living, 2) if carded else {})


def test_one_yellow_for_few_posts_and_one_for_no_ballot():
    table = Table().talk(but=[1, 3]).vote(None, [1, *range(4, 14)])
    for _ in range(4):
        table.do(do.Post(1))
    table.close()
    assert yellows(table) == {1: 1, 2: 1, 3: 2}


def test_posts_count_on_their_own_day_only():
    table = Table().talk().talk().vote(None).until("dawn")
    assert table.refusal(do.Post(1)) == "no-posts-at-night"
    table.until("day").talk(but=[1]).vote(None).close()
    assert yellows(table) == {1: 1}


@pytest.mark.parametrize(
    ("passed", "carded"),
    [("stage1", False), ("stage2", False), ("delay", True), ("stage1 delay", True)],
)
def test_an_accelerated_day_has_no_lurking_unless_delayed(passed, carded):
    table = Table()
    for motion in passed.split():
        table.carry(motion)
    table.close()
    assert bool(yellows(table)) == carded


def test_no_ballot_is_owed_on_a_day_without_a_vote():
    table = Table().talk().vote(None)
    table.send("whisperer", "convert", "crow")
    table.until("day").talk(but=[3]).send("knight", "duel", "crow")
    table.close()
    assert yellows(table) == {3: 1}


def test_lurking_cards_come_after_the_exile():
    table = first_day(options=LURKING).talk(but=[8, 13]).vote(8)
    kinds = [event.kind for event in table.close()]
    assert kinds.index("out") < kinds.index("lurked")
    assert yellows(table) == {13: 1}


def test_an_excuse_is_for_one_day():
    table = Table().talk(but=[1]).vote(None, range(2, 14))
    table.do(do.Excuse(1))
    assert yellows(table.until("day")) == {}
    table.talk(but=[1]).vote(None).close()
    assert yellows(table) == {1: 1}


@pytest.mark.parametrize(("spells", "carded"), [([60], True), ([61], False), ([40, 40], False)])
def test_no_lurking_cards_for_a_day_with_over_an_hour_down(spells, carded):
    table = Table()
    for minutes in spells:
        table.wait(2 * HOUR).do(do.Outage(table.now - minutes * MINUTE, table.now))
    table.close()
    assert bool(yellows(table)) == carded


def test_posts_that_the_bot_could_not_see_are_not_owed():
    table = Table().vote(None, range(2, 14))
    table.do(do.SeePosts(can=False))
    table.do(do.SeePosts(can=True))
    assert yellows(table.until("day")) == {1: 1}
    table.talk(but=[2]).vote(None).close()
    assert yellows(table) == {1: 1, 2: 1}


@pytest.mark.parametrize("ruleset", ["m202", "three-body"])
def test_a_lurking_red_waits_until_dusk_closes_or_for_an_hour(ruleset):
    table = red_waiting(ruleset, 13)
    assert table.heard("director", "red-to-rule-on") == [{"seat": [13]}]
    assert table.at("Tue 21:59").out == []
    assert table.at("Tue 22:00").out == [table.roles[12]]


@pytest.mark.parametrize("ruleset", ["m202", "three-body"])
@pytest.mark.parametrize("given", [True, False])
def test_the_director_rules_on_a_waiting_red(ruleset, given):
    table = red_waiting(ruleset, 13)
    table.do(do.RuleOnCard(13, give=given))
    assert table.seat(13).alive != given
    assert table.until("day").seat(13).alive != given
    assert table.refusal(do.RuleOnCard(13, give=True)) == "no-red-waiting"


def test_a_pause_stops_a_reds_hour():
    table = red_waiting("three-body", 13)
    table.do(do.Pause())
    table.wait(2 * HOUR).do(do.Resume())
    assert table.at("Tue 23:59").out == []
    assert table.at("Wed 00:00").out == ["civilian"]


@pytest.mark.parametrize("who", ["whisperer", "crow"])
def test_a_waiting_red_is_given_whether_or_not_it_ends_the_game(who):
    table = red_waiting("m202", who)
    assert table.named("out", table.close()) == [who]
    assert table.game.over == (who == "whisperer")


def test_two_waiting_reds_in_a_camp_lose_it_the_game():
    table = Table()
    give(table, 12, "yellow", 2)
    give(table, 13, "yellow", 2)
    table.talk(but=[12, 13]).vote(None).until("night")
    assert (table.out, table.game.over) == (["stalker", "taichi"], True)


def test_a_lurker_is_told_of_each_card_and_the_group_hears_it_once():
    others = range(1, 13)
    table = Table().talk(but=[13]).vote(None, others).until("day")
    assert table.heard(13, "you-lurked") == [{"fault": "both", "count": 2}]
    assert table.heard(13, "one-card-from-red") == [{"colour": "yellow"}]
    table.talk(but=[13]).vote(None, others).close()
    assert len(table.heard(13, "you-lurked")) == 2
    assert table.heard(13, "your-red-waits")
    falling = [one.kind for one in table.close() if one.audience == "all"]
    assert falling == ["cards-make-red", "out", "window-opens"]


def test_a_seat_is_told_of_the_directors_card_and_the_group_of_his_reason():
    table = Table()
    give(table, 3, "yellow", 2)
    table.do(do.GiveCard(3, "blue"))
    table.do(do.GiveCard(3, "blue", "insults"))
    assert len(table.heard(3, "you-are-carded")) == 4
    assert table.heard(3, "one-card-from-red")[-1] == {"colour": "blue"}
    assert table.heard("all", "card-reason") == [{"text": "insults"}]


def test_a_waiting_red_that_is_given_as_dusk_closes_drops_the_conversion():
    table = red_waiting("m202", "crow")
    table.send("whisperer", "convert", "crow")
    assert table.until("night").seat("crow").camp == "village"


def test_a_red_that_falls_in_the_tick_that_closes_the_night_drops_the_moves_on_it():
    table = red_waiting("three-body", 13)
    table.send("sniper", "snipe", 13)
    table.now = table.game.clock.deadline
    fallen = table.heard("director", "fell", table.do(do.Tick()))
    assert [said["blow"] for said in fallen] == ["red-card"]
    assert "snipe" in table.until("day").offered("sniper")


def test_a_red_that_falls_in_the_tick_that_closes_the_day_drops_its_ballot():
    table = Table("three-body", "live", options=LURKING)
    give(table, 13, "yellow", 2)
    table.talk(but=[13]).vote(None).until("day").talk().vote(None).vote(1, range(7, 14))
    table.now += HOUR
    table.do(do.Tick())
    assert table.out == ["civilian"]
