"""A link to join can be passed on, so it serves only the group's members."""

import pytest

from tests.reading import FIVE


async def follow(game, person, purpose):
    return (await game.world.say(person, f"/start {purpose}_{game.id}"))[-1].text


async def test_only_a_member_joins_by_the_link(world):
    game = await world.lobby()
    zoe = world.server.user("Zoe")
    assert "for members of its group" in await follow(game, zoe, "join")
    assert not (await game.match()).players

    game.group.add(zoe)
    assert "You're in" in await follow(game, zoe, "join")
    assert [player.account.id for player in (await game.match()).players] == [zoe.id]


async def test_he_is_let_in_when_telegram_cannot_say(world):
    game = await world.lobby()
    world.server.faults.fail("getChatMember")
    assert "You're in" in await follow(game, world.server.user("Zoe"), "join")


@pytest.mark.parametrize("purpose", ["join", "next"])
async def test_one_who_was_removed_cannot_wait_for_a_seat_or_a_game(world, purpose):
    game = await world.game(FIVE)
    zoe = world.server.user("Zoe")
    game.group.add(zoe)
    game.group.remove(zoe)
    assert "for members of its group" in await follow(game, zoe, purpose)
    assert not (await game.match()).waiting
