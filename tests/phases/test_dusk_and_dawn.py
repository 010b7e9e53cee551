"""What a seat may still do once it is out, and what stays secret until the day opens."""

import pytest

from phases import Window
from phases import commands as do
from tests.phases.table import Table, first_day

paces = pytest.mark.parametrize("pace", ["forum", "daily", "live"])


def public(events):
    return [event.kind for event in events if event.audience == "all"]


def dawn_after_killing(who, ruleset="m202", pace="forum", **more):
    table = first_day(ruleset, pace, **more).until("night")
    table.send(1, "kill", who)
    return table.until("dawn")


@paces
def test_an_exiled_hunter_may_change_his_shot_until_dusk_closes(pace):
    table = first_day(pace=pace)
    table.send("hunter", "shoot", "crow")
    table.vote("hunter").until("dusk").send("hunter", "shoot", "taichi")
    assert table.out == ["hunter"]
    assert table.until("night").named("out") == ["hunter", "taichi"]
    assert table.refusal(table.move("hunter", "shoot", "crow")) == "you-are-out"


def test_an_exiled_hunter_may_hold_his_fire():
    table = first_day()
    table.send("hunter", "shoot", "crow")
    table.vote("hunter").until("dusk").do(do.Withdraw(table.number("hunter"), "shoot"))
    assert table.until("day").out == ["hunter"]


def test_the_shot_at_dusk_comes_before_the_conversion():
    table = first_day().vote("hunter").until("dusk")
    table.send("whisperer", "convert", "crow")
    table.send("hunter", "shoot", "crow")
    assert table.until("night").seat("crow").camp == "village"


def test_the_shot_at_dusk_belongs_to_the_day():
    table = first_day().vote("hunter").until("dusk")
    table.send("hunter", "shoot", "crow")
    assert "peaceful-night" in public(table.until("dawn").close())
    assert (table.seat("crow").out.day, table.seat("crow").out.at_night) == (1, False)


def test_victory_waits_for_the_shot():
    table = first_day(roles="whisperer hunter general crow").vote("crow").until("night")
    table.send("whisperer", "kill", "general")
    table.until("day").vote("hunter").close()
    assert (table.game.over, table.game.window) == (False, Window.DUSK)
    table.send("hunter", "shoot", "whisperer")
    table.close()
    assert table.game.winner == "draw"


@paces
def test_a_hunter_killed_at_night_chooses_at_dawn(pace):
    table = dawn_after_killing("hunter", pace=pace)
    assert table.heard("hunter", "you-are-out")
    assert table.offered("hunter") == {"shoot"}
    assert public(table.send("hunter", "shoot", "crow")) == []
    assert table.named("out", table.close()) == ["hunter", "crow"]


def test_a_shot_at_a_seat_that_is_secretly_out_is_taken_and_does_nothing():
    table = first_day().until("night")
    table.send("whisperer", "kill", "hunter")
    table.send("witch", "poison", "crow")
    table.until("dawn").send("hunter", "shoot", "crow")
    assert table.named("out", table.close()) == ["hunter", "crow"]


@pytest.mark.parametrize("window", ["dusk", "dawn"])
def test_a_sheriff_who_is_out_may_change_his_heir_until_the_window_closes(window):
    table = first_day()
    table.send("general", "heir", "crow")
    if window == "dusk":
        table.vote("general")
    else:
        table.send("whisperer", "kill", "general")
    table.until(window).send("general", "heir", "seer")
    assert table.named("sheriff") == ["general"]
    assert table.named("sheriff", table.close()) == ["seer"]
    assert table.refusal(table.move("general", "heir", "crow")) == "you-are-out"


def test_the_badge_passes_after_the_shot():
    table = first_day(sheriff="hunter").vote("hunter").until("dusk")
    table.send("hunter", "heir", "crow")
    table.send("hunter", "shoot", "crow")
    (sheriff,) = table.named("sheriff", table.close())
    assert table.seat(sheriff).alive


@pytest.mark.parametrize("named_before", [True, False])
def test_a_badge_passed_in_the_middle_of_a_day_counts_in_its_vote(named_before):
    table = first_day(sheriff="knight")
    if named_before:
        table.send("knight", "heir", "seer")
    table.send("knight", "duel", "crow")
    if not named_before:
        assert table.named("sheriff") == ["knight"]
        table.send("knight", "heir", "seer")
    table.vote("taichi", [table.number("seer")]).vote("crow", [1]).close()
    assert table.out == ["knight", "taichi"]


def test_with_no_heir_by_the_close_of_dusk_the_badge_goes_by_lot():
    table = first_day(sheriff="knight")
    table.send("knight", "duel", "crow")
    assert table.until("dusk").named("sheriff") == ["knight"]
    assert len(table.named("sheriff", table.close())) == 1


@paces
@pytest.mark.parametrize(("ruleset", "kind"), [("m202", "out"), ("three-body", "out-revealed")])
def test_a_nights_outs_are_secret_until_the_day_opens(ruleset, kind, pace):
    bloody, quiet = dawn_after_killing(13, ruleset, pace), first_day(ruleset, pace).until("dawn")
    assert public(bloody.events) == public(quiet.events)
    for command in do.Cast(13, 1), do.Cast(1, 13), do.Request(13, "delay"), do.Post(13):
        assert bloody.refusal(command) == quiet.refusal(command)
    assert bloody.named(kind, bloody.close()) == [bloody.roles[12]]
    assert "peaceful-night" in public(quiet.close())


def test_last_words_written_at_dawn_stand_in_the_opening_of_the_day():
    table = dawn_after_killing("crow")
    assert public(table.do(do.Will(8, "Watch seat 1."))) == []
    assert table.heard("all", "will", table.close()) == [{"seat": [8], "text": "Watch seat 1."}]
    assert table.refusal(do.Will(8, "And 2.")) == "no-last-words"


def test_waived_last_words_still_use_the_slot():
    table = first_day()
    for number, text in (8, ""), (12, "In advance."), (13, "Too late."):
        table.do(do.Will(number, text))
    for number in 8, 12, 13:
        table.vote(number).until("day")
    assert (table.named("no-will"), table.named("will")) == (["crow"], ["stalker"])


def test_a_detonation_at_dawn_is_public_and_gives_away_no_other_out():
    table = dawn_after_killing("sniper", "three-body")
    events = table.send("mine", "detonate", "butterfly")
    assert table.named("out-revealed", events) == ["mine", "butterfly"]
    assert table.game.window is Window.DAWN
    assert table.named("out-revealed", table.close()) == ["sniper"]


def test_a_detonation_at_dawn_does_not_put_the_butterfly_out_twice():
    table = dawn_after_killing("butterfly", "three-body")
    events = table.send("mine", "detonate", "butterfly")
    assert table.named("out-revealed", events) == ["mine", "butterfly"]
    assert [blow.kind for blow in table.seat("butterfly").out.blows] == ["knife"]
    assert table.named("out-revealed", table.close()) == []


def test_a_mine_that_went_off_in_the_night_cannot_detonate_at_dawn():
    table = Table("three-body").until("night")
    table.send("sapper", "visit", "mine")
    assert table.until("dawn").refusal(table.move("mine", "detonate", 13)) == "you-are-out"


@pytest.mark.parametrize("who", ["crow", "hunter", "general"])
@pytest.mark.parametrize("colour", ["yellow", "red"])
def test_a_card_at_dawn_is_announced_as_the_day_opens(who, colour):
    for table in dawn_after_killing(who), first_day().until("dawn"):
        assert public(table.do(do.GiveCard(table.number(who), colour))) == []
        assert table.seat(who).seems_alive
        opening = table.close()
        assert public(opening)[0] == "carded"
        assert table.named("out", opening) == [who] * (not table.seat(who).alive)
        assert colour == "yellow" or not table.seat(who).alive


def test_a_red_at_dawn_that_ends_the_game_is_announced_with_its_end():
    table = first_day().until("dawn")
    assert public(table.do(do.GiveCard(1, "red"))) == ["carded", "out", "won"]


def test_a_standing_order_is_dropped_and_its_owner_told_once_its_target_is_known_to_be_out():
    table = first_day()
    table.send("hunter", "shoot", "crow")
    table.send("general", "heir", "penguin")
    table.vote("crow").until("night").send("whisperer", "kill", "penguin")
    assert [said["seat"] for said in table.heard("hunter", "order-dropped")] == [[8]]
    assert not table.seat("hunter").standing
    assert not table.until("dawn").heard("general", "order-dropped")
    assert table.seat("general").standing
    assert table.heard("general", "order-dropped", table.close())
