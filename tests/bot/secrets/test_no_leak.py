"""Two games that differ only in secrets that a viewer does not hold look the same to him.

BANSHA_LEAK_SEEDS=N plays N pairs of each kind in place of one, the further ones over two nights.
"""

import logging
import os

import pytest

from bot.hosting import play
from bot.incoming.handlers import voting
from bot.screens import boards, panel, view
from phases import Refusal, Window
from tests.bot.secrets.twins import SEATS, dying, twins
from tests.bot.secrets.watching import Watch
from tests.bot.world import open_world

SEEDS = range(int(os.environ.get("BANSHA_LEAK_SEEDS", "1")))


@pytest.fixture
def differences(redis_url, shelf, tmp_path, caplog):
    """For the player and the bystander, the first thing that differs between the two games."""

    async def compare(ruleset, seed, *, nights=2, settings="", host=False, only=None):
        # In Three-Body, seats go by the order of joining, and the host has joined first.
        viewer = 1 if host else seed % SEATS + 1
        hidden = "secret_ballots=on" in settings
        plans = twins(shelf.books[ruleset], seed, viewer, nights=nights, secret_ballots=hidden)
        assert plans[0].roles != plans[1].roles
        assert dying(plans[0].turns[-1].after) != dying(plans[1].turns[-1].after)
        seen = []
        for side in 0, 1:
            async with open_world(redis_url, shelf, tmp_path) as world:
                watch = Watch(world, ruleset, plans, side, viewer, settings=settings, host=host)
                seen.append(await watch.run(only))
                assert not world.server.violations
        assert not [one.getMessage() for one in caplog.records if one.levelno >= logging.ERROR]
        return {
            who: first
            for who in seen[0]
            if (first := _first_difference(seen[0][who], seen[1][who]))
        }

    return compare


def _first_difference(one, other):
    pairs = zip([*one, "the end"], [*other, "the end"], strict=False)
    return next((pair for pair in pairs if pair[0] != pair[1]), None)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    ("ruleset", "settings", "host", "nights"),
    [
        ("three-body", "", False, 1),
        ("three-body", "secret_ballots=on", True, 1),
        ("m202", "", False, 2),
        ("m202", "", True, 1),
        ("three-body", "masked=on", True, 2),
        ("m202", "masked=on", False, 1),
    ],
)
async def test_twin_games_look_the_same(differences, ruleset, settings, host, nights, seed):
    nights = 2 if seed else nights
    found = await differences(ruleset, seed, nights=nights, settings=settings, host=host)
    assert not found, "\n".join(f"{who}:\n{one}\n{other}" for who, (one, other) in found.items())


def leak_in_text(patch):
    seat_line = boards._seat_line
    patch(boards, "_seat_line", lambda at, seat: seat_line(at, seat) + " ." * (not seat.alive))


def leak_in_button_data(patch):
    def back(at, seat):
        return [[at.button("·", "me", *sorted(dying(at.game)))]]

    patch(panel, "tool_rows", back)


def leak_in_timing(patch):
    """Dawn is slower to come, by an amount that depends on who is dying."""
    update = play._update_boards

    def slower(table, *args, **how):
        if table.game.window is Window.DAWN and how["turned"]:
            table.work.host.clock.skip(sum(dying(table.game)) / 100)
        update(table, *args, **how)

    patch(play, "_update_boards", slower)


def leak_in_a_refusal(patch):
    seat_meant = voting.seat_meant

    def fussy(table, typed):
        seat = table.game.seat(seat_meant(table, typed))
        if not seat.alive:
            raise Refusal("target-out", seat=seat)
        return seat.number

    patch(voting, "seat_meant", fussy)


@pytest.mark.parametrize(
    ("plant", "shows_as"),
    [
        (leak_in_text, "still in"),
        (leak_in_button_data, "me:GAME:"),
        (leak_in_a_refusal, "is already out"),
    ],
)
async def test_a_planted_leak_is_found(differences, monkeypatch, plant, shows_as):
    plant(monkeypatch.setattr)
    found = await differences("three-body", 0, nights=1, only=["/status", "/act", "/vote SEAT"])
    assert shows_as in str(found["player"])


async def test_a_planted_leak_in_timing_alone_is_found(differences, monkeypatch):
    leak_in_timing(monkeypatch.setattr)
    found = await differences("three-body", 0, nights=1, only=[])
    (*one, one_time), (*other, other_time) = found["bystander"]
    assert one == other
    assert one_time != other_time


async def test_a_planted_leak_of_who_is_behind_a_mask_is_found(differences, monkeypatch):
    def with_initial(self, number):
        player = self.match.players[number - 1]
        return player.alias + player.account.name[0]

    monkeypatch.setattr(view.View, "name_at", with_initial)
    found = await differences("three-body", 0, nights=1, settings="masked=on", only=[])
    assert set(found) == {"player", "bystander"}
