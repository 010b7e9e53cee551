"""Games stored by every earlier format, caught mid-night, load and play to a win."""

from pathlib import Path

import pytest

from bot.app import archive, restore
from bot.store.mail import Claim
from bot.store.migrations import FORMAT
from tests.operations.stored.record import SEATS
from tests.world import Played

FOLDER = Path(__file__).parent / "stored"


def gather_again(world, match):
    """The loopback server numbers people and groups in order, so they get their old ids."""
    accounts = [*match.directors, *(player.account for player in match.players)]
    accounts.sort(key=lambda account: account.id)
    director, *people = [world.server.user(one.name, started=True) for one in accounts]
    group = world.server.group(match.title, director, people, bot="admin")
    assert [group.id, director.id] == [match.chat, match.directors[0].id]
    game = Played(world, group, director, people)
    game._id = match.id
    return game


async def vote_to_the_end(game):
    for _ in range(len(game.seats)):
        await game.until("day")
        if (state := await game.state()).over:
            break
        living = [seat for seat in state.seats if seat.alive]
        camps = [seat.camp for seat in state.seats]
        target = min(living, key=lambda seat: camps.count(seat.camp))
        for seat in living:
            game.seats[seat.number - 1].say(f"/vote {target.number}", game.group)
        await game.world.settle()
    assert (await game.state()).winner


@pytest.mark.parametrize("ruleset", SEATS)
@pytest.mark.parametrize("version", range(1, FORMAT + 1))
async def test_a_stored_game_loads_and_finishes(world, version, ruleset):
    stored = archive.read(FOLDER / f"format-{version}-{ruleset}.json.gz")
    mail = [one for key in stored.keys if key.name.endswith(":mail") for one in key.values[1::2]]
    assert [Claim(0, "", "", "", one.partition(b"|")[2], 0).mail for one in mail]
    # The ids of its updates would be taken for those of this server.
    stored.keys = [key for key in stored.keys if ":seen:" not in key.name]
    world.clock.time = stored.made
    await restore.restore(world.services, stored, force=False)
    (match,) = [one async for one in world.store.matches()]
    assert (match.game.window, bool(match.game.orders)) == ("night", True)
    assert await world.store.snapshots(match.id)
    assert await world.store.notes(match.id)
    game = gather_again(world, match)
    await game.learn_the_deal()
    await game.say(game.director, "/resume")
    await vote_to_the_end(game)
