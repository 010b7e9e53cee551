"""Twin games with an election before the night's news."""

import pytest

from bot.features.moves import panel
from phases.commands import Cast, Send
from tests.secrets.scripted import scripted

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
