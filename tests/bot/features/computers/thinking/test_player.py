"""What computer players make of a game, and what they then do and say."""

import pytest

from bot.features.computers.thinking.remarks import Remark
from bot.text.library import RuleLibrary
from phases import commands as do
from phases.resolve.claims import BAD, GOOD, SAVED, stories
from phases.state import Finding
from tests.bot.features.computers.thinking.minds import NINE, SEEDS, Game
from tests.plugins.installing import Plugin, installed

QUIET = {"missed_skill": "skip"}


def day_one(seed=0, *moves):
    game = Game("nine", NINE, seed)
    game.until("night")
    game.do(*moves)
    game.until("day")
    return game


def of_kind(kind, decisions):
    return [one for one in decisions if isinstance(one, kind)]


def test_a_lone_claim_is_believed_and_a_counter_claim_splits_the_table():
    game = day_one()
    game.claim(4, "seer", (1, BAD))
    assert game.mind(7).enmity[1] > 0.7 > 0.25 > game.mind(7).enmity[4]
    game.claim(2, "seer", (8, BAD))
    assert (
        game.mind(7).enmity[2] == pytest.approx(game.mind(7).enmity[4])
        and game.mind(7).enmity[2] > 0.45
    )
    assert game.mind(8).enmity[2] > 0.9


def test_a_result_that_proves_wrong_is_the_reason_given():
    game = Game("nine", NINE, options={"reveal": True})
    game.until("day")
    game.claim(1, "seer", (7, BAD))
    game.claim(4, "seer", (8, GOOD))
    game.do(do.Cast(1, 7))
    game.until("day")
    assert Remark(9, "ballot", "wrong-result", 1, 7, "seer") in game.choice(9)


def test_the_seer_tells_what_he_found_and_the_wolves_go_for_him():
    for seed in SEEDS:
        game = day_one(seed, do.Send(4, "check", [1]))
        told = do.MakeClaim(4, "seer", [Finding(1, BAD)])
        assert of_kind(do.MakeClaim, game.choice(4)) == [told]
        game.do(told, *(do.Cast(voter, 7) for voter in (1, 2, 3)))
        assert do.Cast(4, 1) in game.choice(4, 2)
        assert Remark(1, "answer", "deny-result", 4, role="seer") in game.choice(1)
        game.until("night")
        assert do.Send(2, "kill", [4]) in game.choice(2)
        assert [one.point for one in of_kind(Remark, game.choice(2))] == ["propose-claimant"]


def test_the_witch_keeps_quiet_until_she_is_impersonated():
    game = Game("nine", NINE)
    game.until("night")
    game.do(do.Send(1, "kill", [9]), do.Close(), do.Send(5, "save", [9]))
    game.until("day")
    assert of_kind(do.MakeClaim, game.choice(5)) == []
    game.claim(1, "witch")
    assert do.MakeClaim(5, "witch", [Finding(9, SAVED)]) in game.choice(5)


def test_wolves_lie_consistently_and_sometimes_vote_against_their_own():
    lies = deserted = 0
    for seed in range(15):
        game = Game("nine", NINE, seed)
        for _ in game.rounds():
            deserted += any(b.voter <= 3 and b.target in (1, 2, 3) for b in game.state.ballots)
        for seat, story in stories(game.state.claims).items():
            made = [claim for claim in game.state.claims if claim.seat == seat]
            results = [finding for claim in made for finding in claim.findings]
            assert {claim.role for claim in made} == {story.role}
            assert len({finding.seat for finding in results}) == len(results) <= made[-1].day
            assert sum(finding.result == BAD for finding in results) <= 3
            assert seat <= 3 or story.role == game.state.seat(seat).role
            lies += seat <= 3 and bool(results)
    assert lies > 7 and deserted > 0


def test_a_seat_that_has_exploded_or_shot_is_known_for_what_it_is():
    game = day_one()
    game.claim(1, "seer", (2, GOOD))
    game.do(do.Send(1, "explode"))
    game.until("day")
    game.do(do.Send(6, "shoot", [9]), do.Cast(7, 6), do.Close())
    assert (game.mind(7).repute[1], game.mind(7).repute[6]) == (1, 0)


def test_a_bandwagon_draws_strangers_but_not_the_seat_s_own_side():
    for seed in SEEDS:
        game = Game("three-body", "killer killer police " + "civilian " * 5, seed, options=QUIET)
        game.until("day")
        game.do(*(do.Cast(voter, 2) for voter in (3, 4, 5)))
        assert do.Cast(6, 2) in game.choice(6, 2)
        assert of_kind(do.Cast, game.choice(1, 2))[0].target not in (None, 1, 2)


def test_the_ballot_that_makes_a_majority_waits_for_the_last_round():
    game = Game("newd3")
    town = [seat.number for seat in game.state.seats if seat.camp == "town"]
    game.do(*(do.Cast(voter, town[0]) for voter in town[1:5]))
    hammer = do.Cast(town[5], town[0])
    assert [hammer in game.choice(town[5], round_) for round_ in range(3)] == [False, False, True]


def test_a_convert_and_its_leader_spare_each_other():
    for seed in SEEDS:
        game = Game("m202", "whisperer crow seer general hunter official agent", seed)
        game.until("dusk")
        game.do(do.Send(1, "convert", [2]), do.Close())
        sent = [one for seat in (1, 2) for one in of_kind(do.Send, game.choice(seat))]
        named = [one.args for one in sent if one.move != "heir"]
        assert len(named) == 2 and [1] not in named and [2] not in named


def test_some_stand_for_election_and_standing_orders_are_left_at_once():
    standing = []
    for seed in SEEDS:
        game = Game("m202", "whisperer fox-spirit hunter seer crow general agent knight", seed)
        game.play(0)
        assert of_kind(do.Send, game.play(1)) == []
        standing.append(sum("candidate" in seat.marks for seat in game.state.seats))
        assert game.state.seat(2).standing["disguise"].args[0] == "village"
        assert "shoot" in game.state.seat(3).standing
    assert 1 < sum(standing) / len(standing) < 4


def test_scarce_and_instant_moves_are_kept_back_early_in_a_game():
    for seed in SEEDS:
        game = Game("three-body", "killer mine sniper police " + "civilian " * 4, seed)
        early = game.choice(2, 2)
        game.until("night")
        assert of_kind(do.Send, early + game.choice(2) + game.choice(3)) == []


def test_a_seat_that_outlived_a_clear_vote_is_left_alone_the_next_day():
    game = Game("m202", "whisperer general tea-master hunter official agent penguin")
    game.until("day")
    game.do(*(do.Cast(voter, 2) for voter in (1, 4, 5, 6)))
    assert do.Cast(7, 2) in game.choice(7, 2)
    game.until("day")
    game.do(*(do.Cast(voter, 2) for voter in (1, 4, 5, 6)))
    assert do.Cast(7, 2) not in game.choice(7, 2)


def test_they_play_an_added_role_that_declares_no_aim():
    source = """
from phases import ANOTHER, Choice, Role
baker = Role("baker", camp="town")
@baker.move("bake", ANOTHER, Choice(("rye", "wheat")))
def bake(act, target, flour): ...
"""
    words = "role-baker = Baker\n  .skill = Bakes.\nmove-bake = Bake\n  .hint = A loaf.\n"
    plugin = Plugin("three-body", "bakery", {"baker.py": source, "locales/en.ftl": words})
    with installed(plugin):
        game = Game(RuleLibrary().books["three-body"], "baker killer civilian civilian")
    game.do(do.Close())
    game.do(*game.choice(1))
    assert [order.move for order in game.state.orders] == ["bake"]


def test_police_who_know_each_other_expose_a_lone_impostor():
    game = Game("three-body", "police police killer killer" + " civilian" * 10, options=QUIET)
    game.until("day")
    game.claim(3, "police", (5, GOOD))
    assert game.mind(1).enmity[3] == 1
    assert [one.role for one in of_kind(do.MakeClaim, game.choice(1))] == ["police"]


def test_a_lost_duel_clears_its_target():
    game = Game("classic", NINE.replace("hunter", "knight"))
    game.until("day")
    game.until("day")  # The first is the election.
    game.do(do.Send(6, "duel", [7]))
    assert game.mind(8).enmity[7] < 0.02 < game.mind(8).enmity[9]


def test_a_jester_courts_exile_and_a_survivor_keeps_its_head_down():
    for seed in SEEDS:
        game = Game("mafia", "jester survivor cop goon townie townie townie", seed)
        game.until("night")
        game.until("day")
        (claim,) = of_kind(do.MakeClaim, game.choice(1))
        assert (claim.role, claim.findings[0].result) == ("cop", BAD)
        assert not of_kind(do.MakeClaim, game.choice(2))
