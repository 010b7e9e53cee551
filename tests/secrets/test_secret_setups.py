"""Twin games whose set-ups are secret, and differ."""

from bot.core import typed_names
from bot.text.setup_reader import SetupReader
from phases.commands import Send
from tests.secrets.scripted import scripted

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
