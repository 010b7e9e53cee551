"""Twin games with an election before the night's news, and with a secret set-up."""

import pytest

from bot.core import typed_names
from bot.features.moves import panel
from bot.text.setup_reader import SetupReader
from phases.commands import Cast, Send
from tests.secrets.scripted import scripted

# Seat 1 is the viewer, and seat 2 a wolf in every game.
HUNTER = "hunter werewolf werewolf seer witch villager villager villager wolf-king"
HUNTER_TOO = "hunter werewolf villager witch werewolf wolf-king seer villager villager"
WOLF = "werewolf werewolf wolf-king seer witch hunter villager villager villager"
WOLF_TOO = "werewolf werewolf wolf-king villager villager witch seer hunter villager"
TIED_ELECTION = [
    *(Send(seat, "run") for seat in (1, 4, 7)),
    Send(7, "withdraw"),
    Send(1, "heir", [6]),
    Cast(2, 1),
    Cast(3, 4),
]


def first_night(library, roles, attacked, poisoned, *then):
    roles = roles.split()
    poison = [Send(roles.index("witch") + 1, "poison", [poisoned])] * bool(poisoned)
    night = [], [Send(2, "kill", [attacked])], poison
    return scripted(library.books["classic"], roles, *night, TIED_ELECTION, *then)


def dying_hunter(library):
    return first_night(library, HUNTER, 1, None, []), first_night(library, HUNTER_TOO, 4, 7, [])


def dying_wolf(library):
    return first_night(library, WOLF, 7, 1, []), first_night(library, WOLF_TOO, 7, None, [])


def dying_sheriff(library):
    to_dawn = [Cast(2, 4)], []
    return (
        first_night(library, HUNTER, 4, None, *to_dawn),
        first_night(library, HUNTER_TOO, 8, 9, *to_dawn),
    )


@pytest.mark.parametrize(
    ("pair", "settings"),
    [(dying_hunter, ""), (dying_wolf, "masked=on"), (dying_sheriff, "quiet_nights=on")],
)
async def test_nobody_can_tell_who_is_dying_in_the_election(compare, library, pair, settings):
    assert not await compare("classic", pair(library), settings=settings, suspects=[1, 4, 7])


async def test_a_panel_that_tells_a_seat_it_is_dying_is_found(compare, library, monkeypatch):
    def advice(room, view, by_proxy):
        return "farewell" * any(blow.target == view.own.number for blow in room.game.blows)

    monkeypatch.setattr(panel, "_advice", advice)
    found = await compare("classic", dying_hunter(library), suspects=[1], only=["/act"])
    assert "farewell" in str(found["player"])


SECRET = """
title: Fog
secret: true
settings: {first: day}
camps: {town: outlast, GANG: parity}
roles:
  sleuth: {camp: town, abilities: [inspect]}
  farmer: {camp: town}
  ODD: {camp: town, abilities: [ABILITIES]}
  crook: {camp: GANG, abilities: [kill]}
table: {sleuth: 1, farmer: 6, ODD: 1, crook: 1}
"""
GUESSES = ["/hex SEAT", "/hexx", "/act hex 2", "/act sing", "/shoot 2", "/act track", "/inspect"]


def secret_pair(library):
    """Both have a manual move, since its hold is public. Only in one are any sent."""

    def book(odd, gang, abilities):
        text = SECRET.replace("ODD", odd).replace("GANG", gang).replace("ABILITIES", abilities)
        reader = SetupReader(library)
        return reader.book(reader.read(text))

    manual = "{do: manual, name: hex, words: true}, {do: manual, name: sing, at: day}"
    one = book("hag", "mafia", manual)
    other = book("gunner", "cult", "{do: manual, name: pray}, shoot, track")
    look = Send(1, "inspect", [5])
    return (
        scripted(
            one,
            ["sleuth", "hag", "crook", *["farmer"] * 6],
            [Send(2, "sing", [1])],
            [],
            [Send(2, "hex", [1, "boils"]), Send(3, "kill", [4]), look],
            [],
        ),
        scripted(
            other,
            ["sleuth", *["farmer"] * 6, "crook", "gunner"],
            [],
            [],
            [Send(8, "kill", [6]), look],
            [],
        ),
    )


async def test_a_secret_set_up_and_its_manual_moves_show_nothing(compare, library):
    assert not await compare("", secret_pair(library), guesses=GUESSES)


async def test_a_guess_that_finds_a_secret_move_is_found(compare, library, monkeypatch):
    monkeypatch.setattr(
        typed_names, "known_moves", lambda room, seat: [m.name for m in room.book.moves.values()]
    )
    assert "hex" in str((await compare("", secret_pair(library), only=["/hexx"]))["player"])
