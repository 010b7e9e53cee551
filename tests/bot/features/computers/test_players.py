"""What computer players know, and what they do with it."""

import random
from functools import partial

import pytest

from bot.features.computers.knowledge import History, knowledge_of, public_knowledge
from bot.features.computers.player import decide, rounds_in, take_turns
from bot.features.computers.trials import Trial, deal
from bot.text.library import RuleLibrary
from phases import Refusal, engine
from phases import commands as do
from phases.state import Ballot
from phases.view import view
from tests.phases.table import BOOKS
from tests.plugins.installing import Plugin, installed

SEEDS = range(20)


class Game:
    def __init__(self, ruleset, roles, seed=0):
        self.book = BOOKS[ruleset]
        self.state, _ = engine.deal(self.book, roles.split(), seed=seed)

    def do(self, *commands):
        for command in commands:
            engine.apply(self.book, self.state, command)

    def until(self, window):
        self.do(do.Close())
        while self.state.window != window:
            self.do(do.Close())

    def choice(self, number, round_=0, **table):
        knows = knowing(self.book, self.state, number, [], **table)
        return decide(knows, self.state.seed, round_)


def knowing(book, state, number, counts, **table):
    public = public_knowledge(view(book, state, **table), History(book, counts))
    return knowledge_of(view(book, state, number, **table), public)


def turns(book, state, counts, round_):
    seats = range(1, len(state.seats) + 1)
    return take_turns(partial(view, book, state), History(book, counts), seats, state.seed, round_)


def counts_in(book, events):
    history = History(book)
    history.hear(events)
    return history.counts


def moments(book, state):
    """Plays a game out, stopping after each round with the tallies so far."""
    counts = []
    while not state.over:
        for round_ in range(rounds_in(state.window)):
            yield counts, round_
            for command in turns(book, state, counts, round_):
                try:
                    engine.apply(book, state, command)
                except Refusal as refusal:
                    assert refusal.reason == "cannot-now"
            if state.over:
                return
        counts += counts_in(book, engine.apply(book, state, do.Close()))


def with_other_secrets(book, state, me, rng):
    """The same game but for what `me` cannot know: strangers' roles, results, marks and moves."""
    other = state.copy()
    listed = [event.details.get("seats", []) for event in engine.briefing(book, state, me)]
    groups = {}
    for seat in other.seats:
        if seat.number != me.number and not (me.teams and seat.teams == me.teams):
            seat.told, seat.standing, seat.spent = [], {}, {}
            # The role card's lists stay true, and so do the roles that have been revealed.
            if seat.seems_alive or not state.options["reveal"]:
                key = seat.seems_alive, *(seat.number in one for one in listed)
                groups.setdefault(key, []).append(seat)
    for seats in groups.values():
        secrets = [(seat.role, seat.camp, seat.teams, seat.worn, seat.hand) for seat in seats]
        rng.shuffle(secrets)
        for seat, secret in zip(seats, secrets, strict=True):
            seat.role, seat.camp, seat.teams, seat.worn, seat.hand = secret
    mates = {seat.number for seat in state.seats if me.teams and seat.teams == me.teams}
    other.orders = [order for order in other.orders if order.seat in {me.number, *mates}]
    other.held_events = []
    return other


@pytest.mark.parametrize("ruleset", ["three-body", "m202"])
def test_games_that_differ_only_in_other_secrets_get_the_same_choices(ruleset):
    book, rng, compared = BOOKS[ruleset], random.Random(0), set()
    for number in range(6):
        state = deal(book, Trial(book.ruleset.usual_size, seed=1), number)
        for counts, round_ in moments(book, state):
            for me in state.seats:
                other = with_other_secrets(book, state, me, rng)
                mine = other.seat(me.number)
                if engine.briefing(book, other, mine) != engine.briefing(book, state, me):
                    continue
                here, there = (knowing(book, one, me.number, counts) for one in (state, other))
                assert here == there
                choice = decide(here, state.seed, round_)
                assert choice == decide(there, other.seed, round_)
                compared |= {getattr(command, "move", "vote") for command in choice}
    assert {"vote", "kill", "check", "protect"} <= compared


def test_a_night_s_outs_are_not_known_before_they_are_announced():
    game = Game("three-body", "killer police civilian civilian civilian civilian")
    game.until("night")
    game.do(do.Send(1, "kill", [3]), do.Close())
    public = knowing(game.book, game.state, 2, []).public
    assert not game.state.seat(3).alive
    assert (public.living, public.revealed) == ([1, 2, 3, 4, 5, 6], {})


def test_secret_ballots_and_private_marks_are_not_known():
    game = Game("m202", "whisperer seer alchemist crow general knight hunter")
    game.until("night")
    game.do(do.Send(3, "daze", [5]), do.Send(4, "slander", [6]))
    game.until("day")
    game.do(do.Cast(1, 2), do.Cast(2, 1))
    knows = knowing(game.book, game.state, 2, [], secret_ballots=True)
    assert knows.ballots == [Ballot(2, 1)]
    assert {mark for marks in knows.public.marks.values() for mark in marks} == {
        "badge",
        "slandered",
    }


@pytest.mark.parametrize(
    ("ruleset", "roles"),
    [
        ("three-body", "killer police civilian civilian civilian civilian civilian"),
        ("m202", "whisperer seer general hunter official agent penguin"),
        ("m202", "whisperer medium general hunter official agent penguin"),
    ],
)
def test_a_checker_votes_for_the_foe_it_found_against_any_bandwagon(ruleset, roles):
    for seed in SEEDS:
        game = Game(ruleset, roles, seed)
        game.until("night")
        game.do(do.Send(2, "check", [1]), do.Send(1, "kill", [7]))
        game.until("day")
        game.do(*(do.Cast(voter, 6) for voter in (1, 3, 4, 5)))
        assert do.Cast(2, 1) in game.choice(2, round_=2)
        game.until("night")
        assert do.Send(2, "check", [1]) not in game.choice(2)


def test_a_bandwagon_draws_strangers_but_not_the_seat_s_own_side():
    for seed in SEEDS:
        game = Game("three-body", "killer killer police " + "civilian " * 5, seed)
        game.do(*(do.Cast(voter, 2) for voter in (3, 4, 5)))
        assert game.choice(6, round_=2) == [do.Cast(6, 2)]
        assert game.choice(1, round_=2)[0].target not in (None, 1, 2)


def test_a_convert_and_its_leader_spare_each_other():
    for seed in SEEDS:
        game = Game("m202", "whisperer crow seer general hunter official agent", seed)
        game.until("dusk")
        game.do(do.Send(1, "convert", [2]), do.Close())
        named = [one.args for seat in (1, 2) for one in game.choice(seat) if one.move != "heir"]
        assert len(named) == 2
        assert [1] not in named
        assert [2] not in named


def test_some_stand_for_election_and_standing_orders_are_left_once():
    standing = []
    for seed in SEEDS:
        game = Game("m202", "whisperer fox-spirit hunter seer crow general agent knight", seed)
        for round_ in range(3):
            for command in turns(game.book, game.state, [], round_):
                game.do(command)
                assert round_ == 0 or isinstance(command, do.Cast)
        standing.append(sum("candidate" in seat.marks for seat in game.state.seats))
        assert game.state.seat(2).standing["disguise"].args[0] == "village"
        assert "shoot" in game.state.seat(3).standing
    assert 2 < sum(standing) / len(standing) < 4


def test_scarce_and_instant_moves_are_kept_back_early_in_a_game():
    early = []
    for seed in SEEDS:
        game = Game("three-body", "killer mine sniper police " + "civilian " * 4, seed)
        early += [one for one in game.choice(2, round_=2) if isinstance(one, do.Send)]
        game.until("night")
        early += game.choice(2) + game.choice(3)
    assert early == []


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
        book = RuleLibrary().books["three-body"]
    state, _ = engine.deal(book, ["baker", "killer", "civilian", "civilian"], seed=0)
    engine.apply(book, state, do.Close())
    (command,) = decide(knowing(book, state, 1, []), 0, 0)
    engine.apply(book, state, command)
    assert [order.move for order in state.orders] == ["bake"]


def test_a_seat_that_outlived_a_clear_vote_is_left_alone_the_next_day():
    for seed in SEEDS:
        game = Game("m202", "whisperer general tea-master hunter official agent penguin", seed)
        game.until("day")
        game.do(*(do.Cast(voter, 2) for voter in (1, 4, 5, 6)))
        counts = counts_in(game.book, engine.apply(game.book, game.state, do.Close()))
        game.until("day")
        game.do(do.Cast(1, 2))
        for known, follows in ([], True), (counts, False):
            choice = decide(knowing(game.book, game.state, 7, known), seed, 2)
            assert (do.Cast(7, 2) in choice) == follows
