"""A secret that a computer does not hold changes nothing that it does or says."""

import random

import pytest

from bot.features.computers.thinking import player
from phases.view import view
from tests.bot.features.computers.thinking.minds import READER, Game


def own_knowledge(book, state, number):
    own = view(book, state, number).own
    offers = [
        (one.move.key, one.order, own.choices(one) if one.move.targets else [])
        for one in own.offers
    ]
    return own.teams, own.briefing, offers


def with_other_secrets(game, me, rng):
    """The same game but for what `me` cannot know: strangers' roles, results, moves and fates."""
    twin, state = game.state.copy(), game.state
    mates = {seat.number for seat in state.seats if set(me.teams) & set(seat.teams)} | {me.number}
    shown = {*game.computers.history.sides, *game.computers.history.roles}
    if state.options["reveal"]:
        shown.update(seat.number for seat in state.seats if not seat.seems_alive)
    strangers = [seat for seat in twin.seats if seat.number not in mates | shown]
    secrets = [(s.role, s.variant, s.camp, s.teams, s.worn, s.hand) for s in strangers]
    rng.shuffle(secrets)
    for seat, secret in zip(strangers, secrets, strict=True):
        seat.role, seat.variant, seat.camp, seat.teams, seat.worn, seat.hand = secret
        seat.told, seat.standing, seat.spent = [], {}, {}
        if seat.seems_alive:
            seat.out = None
    twin.orders = [order for order in twin.orders if order.seat in mates]
    twin.parting_claims = [claim for claim in twin.parting_claims if claim.seat == me.number]
    twin.held_events, twin.blows, twin.visits = [], [], []
    if game.trial.secret_ballots:
        twin.ballots = [ballot for ballot in twin.ballots if ballot.voter == me.number]
    return twin


def compare_twins(game):
    """Gives the kinds of thing that were done or said alike."""
    rng, compared = random.Random(0), set()
    for round_ in game.rounds():
        for me in game.state.seats:
            twin = with_other_secrets(game, me, rng)
            # A twin in which its own card or panel differs is one that it could tell apart.
            if (
                len({repr(own_knowledge(game.book, one, me.number)) for one in (game.state, twin)})
                == 1
            ):
                choice = game.choice(me.number, round_)
                assert choice == game.choice(me.number, round_, twin)
                compared |= {getattr(one, "purpose", type(one).__name__) for one in choice}
    return compared


@pytest.mark.parametrize(
    ("name", "secret_ballots"),
    [
        ("nine", False),
        ("nine", True),
        ("cupid", False),
        ("three-body", False),
        ("m202", False),
        ("newd3", False),
    ],
)
def test_twin_games_get_the_same_moves_claims_and_remarks(name, secret_ballots):
    compared = compare_twins(Game(name, seed=2, secret_ballots=secret_ballots))
    assert {"Cast", "Send", "MakeClaim", "ballot"} <= compared


def test_a_computer_that_peeks_is_caught(monkeypatch):
    honest = player.knowledge_of

    def peeking(seen, public, **how):
        knows = honest(seen, public, **how)
        knows.teams = {"pack": [one.number for one in seen._scene.seats if one.camp == knows.camp]}
        return knows

    monkeypatch.setattr(player, "knowledge_of", peeking)
    with pytest.raises(AssertionError):
        compare_twins(Game("nine"))


def test_the_other_roles_of_a_secret_set_up_change_nothing():
    def thugs_choices(others):
        setup = f"""
title: Fog
secret: true
settings: {{first: day}}
camps: {{town: outlast, mob: parity}}
roles:
  thug: {{camp: mob, abilities: [kill]}}
  citizen: {{camp: town}}
  odd: {others}
table: {{thug: 1, citizen: 4, odd: 2}}
"""
        for seed in range(5):
            game = Game(READER.book(READER.read(setup)), "thug odd odd" + " citizen" * 4, seed)
            game.do(*(player.Cast(voter, 1) for voter in (2, 3)))
            yield [game.choice(seat, 1) for seat in (1, 4)]

    twins = "{camp: town, abilities: [inspect]}", "{camp: mob, shows: {camp: town}}"
    assert list(thugs_choices(twins[0])) == list(thugs_choices(twins[1]))
