"""A view holds no secret that its viewer does not."""

import random
from functools import cached_property

import pytest

from phases import Window
from phases import commands as do
from phases.view import Viewer, view
from tests.phases.random_play import RandomPlay
from tests.phases.table import BOOKS, first_day


def contents(part):
    """Every public attribute and property, so that one added later is compared too."""
    computed = [k for k, v in vars(type(part)).items() if isinstance(v, property | cached_property)]
    names = {*vars(part), *computed} - {"own", "everything"}
    values = {name: getattr(part, name) for name in names if not name.startswith("_")}
    return {k: contents(v) if k == "vote" and v else v for k, v in values.items()}


def with_other_secrets(book, game, rng):
    """The same public table, with the hidden roles moved round and nothing else in secret."""
    twin = game.copy()
    twin.orders, twin.drafts, twin.blows, twin.seed = [], [], [], 0
    hidden = [seat for seat in twin.seats if seat.seems_alive]
    cards = [(seat.role, seat.variant, seat.camp, seat.teams, seat.worn) for seat in hidden]
    rng.shuffle(cards)
    for seat, card in zip(hidden, cards, strict=True):
        seat.role, seat.variant, seat.camp, seat.teams, seat.worn = card
        seat.out, seat.standing, seat.told, seat.spent = None, {}, [], {}
        if twin.window is not Window.DAY:
            marks = seat.marks.items()
            seat.marks = {k: v for k, v in marks if book.marks[k].public == "always"}
    return twin


@pytest.mark.parametrize("ruleset", BOOKS)
def test_the_public_view_is_the_same_whatever_the_secrets(ruleset):
    book, compared = BOOKS[ruleset], 0
    for seed in range(6):
        play = RandomPlay(book, seed, timed=True)
        for step, (command, _) in enumerate(play.commands()):
            if step % 5 == 0:
                twin = with_other_secrets(book, play.game, random.Random(step))
                assert contents(view(book, play.game)) == contents(view(book, twin)), seed
                compared += play.game.window is Window.DAWN
            play.apply(command)
    assert compared


def test_a_nights_out_and_a_card_at_dawn_are_known_only_to_the_director():
    table = first_day().until("night")
    table.send("whisperer", "kill", "crow")
    table.until("dawn").do(do.GiveCard(8, "yellow"))
    public, desk = (view(table.book, table.game, viewer).seat(8) for viewer in Viewer)
    assert (public.alive, public.role, public.cards) == (True, None, (0, 0, 0))
    assert (desk.alive, desk.role, desk.cards) == (False, "crow", (0, 1, 0))
    with pytest.raises(AssertionError):
        view(table.book, table.game, 1).behind(8)


@pytest.mark.parametrize(("base", "needed"), [("living", 8), ("cast", None)])
def test_secret_ballots_show_a_seat_its_own_and_no_line_that_rests_on_them(base, needed):
    table = first_day("three-body", options={"vote_base": base}).vote(3, [1, 2])
    seen = view(table.book, table.game, 1, secret_ballots=True)
    assert (seen.vote.ballots, seen.vote.not_voted, seen.vote.turnout) == ([], [], 2)
    assert (seen.own.ballot.target, seen.vote.needed) == (3, needed)
    table.close()
    assert len(view(table.book, table.game, secret_ballots=True).counted_ballots) == 2
