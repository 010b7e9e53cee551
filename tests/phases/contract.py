"""What every role of every rule set must be able to do."""

import random

import msgspec

from phases import Lots, Refusal, Scene, Timing, Window, engine
from phases import commands as do
from phases.resolve import ballots
from phases.resolve.offers import offers
from phases.state import Game, Pace
from tests.phases.properties import stored
from tests.phases.random_play import press


def table_with(book, role, seed):
    """A default table that has the role, or else one in which it takes the last seat."""
    for attempt in range(40):
        table = book.line_up(book.ruleset.usual_size, Lots(seed, str(attempt)))
        if role in table:
            return table
    return [*table[:-1], role]


def deal(book, role, seed):
    """The roles in seat order and the cards set aside, with the role among the seats."""
    for attempt in range(40):
        roles, hand = book.deal(table_with(book, role, seed), Lots(seed, str(attempt)))
        if role in roles:
            return roles, hand
    raise AssertionError(f"{role} is never dealt")


def check_role(book, role):
    """Deal the role, and play each of its moves in some game, saving and loading at every step."""
    holders = [book.roles[role], *book.roles[role].traits, *book.roles[role].teams]
    unplayed = {move.key for holder in holders if holder for move in holder.moves}
    for seed in range(200):
        roles, hand = deal(book, role, seed)
        unplayed -= _play(book, roles, hand, roles.index(role) + 1, random.Random(seed), unplayed)
        if not unplayed:
            return
    raise AssertionError(f"no game let {role} play {unplayed}")


def _play(book, roles, hand, number, rng, wanted):
    game, _ = engine.deal(book, roles, seed=rng.randrange(1000), pace=Pace("live"), hand=hand)
    assert (game.seat(number).role, game.over) == (roles[number - 1], False)
    played = set()

    def apply(command):
        nonlocal game
        before, game = game, msgspec.json.decode(msgspec.json.encode(game), type=Game)
        assert stored(game) == stored(before)
        engine.apply(book, game, command)

    last_day = 1
    while not game.over and game.day <= last_day:
        if wanted - played:
            last_day = min(game.day + 1, 5)
        engine.briefing(book, game, game.seat(number))
        for other in range(1, len(roles) + 1):
            scene, seat = Scene.of(book, game), game.seat(other)
            offered = [offer for offer in offers(scene, seat) if not offer.draft]
            fresh = []
            if other == number:
                fresh = [offer for offer in offered if offer.move.key in wanted - played]
            # Its other moves are made too, since one may lead to the move that is wanted.
            offered = fresh or [one for one in offered if one.move.timing is Timing.AT_ITS_STEP]
            if offered and not game.over:
                offer = rng.choice(offered)
                try:
                    apply(press(scene, seat, offer, rng))
                except Refusal as refusal:
                    assert refusal.reason == "cannot-now"
                else:
                    if other == number:
                        played.add(offer.move.key)
        if game.window is Window.DAY and game.day and not game.over:
            _vote(Scene.of(book, game), number, rng, apply)
        if not game.over:
            apply(do.Close())
    return played


def _vote(scene, number, rng, apply):
    """Some moves come only after a friend's exile, and some after a ballot that lost."""
    game, voters = scene.game, ballots.voters(scene)
    named = scene.phase.vote.candidates(scene, game.seat(number))
    others = [seat for seat in named if seat.number != number]
    if not others:
        return
    friends = [seat for seat in others if seat.camp == game.seat(number).camp]
    exiled = rng.choice(friends or others).number
    for voter in [seat.number for seat in voters if seat.number != exiled]:
        apply(do.Cast(voter, rng.choice(others).number if voter == number else exiled))
