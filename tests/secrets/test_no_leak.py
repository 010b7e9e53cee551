"""Two games that differ only in secrets that a viewer does not hold look the same to him.

BANSHA_LEAK_SEEDS=N plays N pairs of each kind in place of one, the further ones over two nights.
"""

import os

import pytest

from bot.core import play, read_only_room
from bot.core.boards import STATUS
from bot.features.desk import undo
from bot.features.moves import panel
from bot.features.notifications import waiting
from bot.features.status import board as status_board
from bot.features.talk import destinations
from bot.features.voting import commands
from bot.store.mail import Button
from phases import Refusal, Window
from phases.conduct import cards
from tests.secrets.twins import SEATS, Story, dying, twins

SEEDS = range(int(os.environ.get("BANSHA_LEAK_SEEDS", "1")))
# At this pace any late letter moves the deadline. The lengths leave room for the viewer's probes.
LIVE_AND_ROOMY = "live unit=2h dusk=2h night=2h late=2h dawn=2h"


@pytest.fixture
def differences(compare, library):

    async def search_and_compare(
        ruleset, seed, *, settings="", host=False, slow=False, only=None, **story
    ):
        extras = {name: story.pop(name, False) for name in ("overrides", "replies")}
        # In Three-Body, seats go by the order of joining, and the host has joined first.
        viewer = 1 if host else seed % SEATS + 1
        story = Story(secret_ballots="secret_ballots=on" in settings, **story)
        if story.reveal is not None:
            settings += f" reveal={story.reveal}"
        if slow:
            settings += f" {LIVE_AND_ROOMY}"
        plans = twins(library.books[ruleset], seed, viewer, story)
        assert plans[0].roles != plans[1].roles
        assert dying(plans[0].turns[-1].after) != dying(plans[1].turns[-1].after)
        for plan in plans if story.lurker else ():
            assert any(seat.cards.red_camp for seat in plan.turns[-1].after.seats)
        how = {"settings": settings, "host": host, "slow": slow, **extras}
        return await compare(ruleset, plans, viewer=viewer, only=only, **how)

    return search_and_compare


KINDS = {
    "three-body": ("three-body", {}),
    "secret ballots, host": ("three-body", {"settings": "secret_ballots=on", "host": True}),
    "masked, host": ("three-body", {"settings": "masked=on", "host": True, "nights": 2}),
    "three-body, slow letters": ("three-body", {"slow": True}),
    "three-body, viewer out": ("three-body", {"exiled": True, "nights": 2}),
    "detonation, no reveal": ("three-body", {"instant": True, "reveal": False, "nights": 2}),
    "m202": ("m202", {"nights": 2}),
    "m202, host": ("m202", {"host": True}),
    "m202, masked": ("m202", {"settings": "masked=on"}),
    "m202, slow letters, viewer out": ("m202", {"slow": True, "exiled": True, "nights": 2}),
    "duel": ("m202", {"instant": True, "nights": 2}),
    "lurker's red": ("m202", {"lurker": True, "nights": 1}),
    "m202, overrides": ("m202", {"overrides": True}),
    "masked, replies, overrides": (
        "three-body",
        {"settings": "masked=on", "replies": True, "overrides": True},
    ),
}


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("kind", KINDS)
async def test_twin_games_look_the_same(differences, kind, seed):
    ruleset, how = KINDS[kind]
    found = await differences(ruleset, seed, **({"nights": 2} if seed else {}) | how)
    assert not found, "\n".join(f"{who}:\n{one}\n{other}" for who, (one, other) in found.items())


def leak_in_text(patch):
    seat_line = status_board._seat_line
    patch(
        status_board,
        "_seat_line",
        lambda at, seat: seat_line(at, seat) + " ." * (seat.number in dying(at.game)),
    )


def leak_in_button_data(patch):
    def back(at, seat):
        return [[Button("·", f"me:{at.match.id}:{sorted(dying(at.game))}")]]

    patch(panel, "tool_rows", back)


def leak_in_timing(patch):
    """Dawn is slower to come, by an amount that depends on who is dying."""
    publish = play.publish

    async def slower(room, entry, before, *rest, **more):
        if room.game.window is Window.DAWN and before.turn != room.game.turn:
            room.tx.services.clock.skip(sum(dying(room.game)) / 100)
        await publish(room, entry, before, *rest, **more)

    patch(play, "publish", slower)


def leak_in_a_refusal(patch):
    seat_and_rest = commands.seat_and_rest

    def fussy(table, typed):
        seat = table.game.seat(seat_and_rest(table, typed)[0])
        if not seat.alive:
            raise Refusal("target-out", seat=seat)
        return seat.number, ""

    patch(commands, "seat_and_rest", fussy)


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
    found = await differences("three-body", 0, only=["/status", "/act", "/vote SEAT"])
    assert shows_as in str(found["player"])


async def test_a_planted_leak_in_timing_alone_is_found(differences, monkeypatch):
    leak_in_timing(monkeypatch.setattr)
    found = await differences("three-body", 0, only=[])
    (*one, one_time), (*other, other_time) = found["bystander"]
    assert one == other
    assert one_time != other_time


async def test_a_planted_leak_of_who_is_behind_a_mask_is_found(differences, monkeypatch):
    def with_initial(self, number):
        player = self.match.players[number - 1]
        return player.alias + player.account.name[0]

    monkeypatch.setattr(read_only_room.ReadOnlyRoom, "name_at", with_initial)
    found = await differences("three-body", 0, settings="masked=on", only=[])
    assert set(found) == {"player", "bystander"}


async def test_a_planted_wait_for_only_those_with_a_move_is_found(differences, monkeypatch):
    monkeypatch.setattr(waiting, "is_waited_for", panel.has_move_due)
    found = await differences("m202", 0, slow=True, only=[])
    assert "Day breaks" in str(found["bystander"])


def leak_in_an_override(patch):
    """The board marks a seat that the director has spared, and secret commands redraw it too."""
    seat_line, publish = status_board._seat_line, play.publish

    async def and_redraw(room, *rest, **more):
        await publish(room, *rest, **more)
        room.redraw(STATUS)

    patch(
        status_board,
        "_seat_line",
        lambda at, seat: seat_line(at, seat) + " spared" * at.game.seat(seat.number).spared,
    )
    patch(play, "publish", and_redraw)


def leak_in_an_undo(patch):
    """The group hears of an undo whose override it never heard of."""
    tell = undo._tell
    patch(undo, "_tell", lambda table, rewind, **_: tell(table, rewind, whole_window=True))


def leak_in_a_red_at_dawn(patch):
    patch(cards, "_waits_for_the_day", lambda scene: False)


def leak_in_a_lurkers_red(patch):
    """It waits for a shorter time if the lurker is no villager."""
    give_held = cards.give_held

    def sooner(scene, *, dusk_closes):
        camps = {scene.game.seat(card.seat).camp for card in scene.game.held_cards}
        give_held(scene, dusk_closes=dusk_closes or camps != {"village"})

    patch(cards, "give_held", sooner)


def leak_in_a_reply(patch):
    patch(destinations, "of_reply", lambda ask, person, reply: destinations.held(person))


@pytest.mark.parametrize(
    ("plant", "ruleset", "how", "shows_as"),
    [
        (leak_in_an_override, "three-body", {"overrides": True}, "spared"),
        (leak_in_an_undo, "three-body", {"overrides": True}, "taken the game back"),
        (leak_in_a_red_at_dawn, "m202", {"overrides": True}, "red card"),
        (leak_in_a_lurkers_red, "m202", {"lurker": True}, "red"),
        (leak_in_a_reply, "three-body", {"settings": "masked=on", "replies": True}, "agreed"),
    ],
)
async def test_a_leak_planted_in_the_desk_the_cards_or_a_reply_is_found(
    differences, monkeypatch, plant, ruleset, how, shows_as
):
    plant(monkeypatch.setattr)
    found = await differences(ruleset, 0, only=[], **how)
    assert shows_as in str(found["bystander"])
