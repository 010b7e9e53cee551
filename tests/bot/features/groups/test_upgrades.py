"""A group becomes a supergroup, and Telegram's three updates about it come in any order."""

from itertools import permutations

import pytest

from tests.reading import FOUR, status_board
from tests.world import heard

ORDERS = list(permutations(range(3)))


def upgrade(world, group):
    """Gives the supergroup, and the three updates, which the bot has not had yet."""
    updates = world.server.updates
    supergroup = group.upgrade()
    withheld = updates.log[-3:]
    updates.drop_all()
    return supergroup, [{k: v for k, v in one.items() if k != "update_id"} for one in withheld]


async def deliver(world, updates, order):
    for place in order:
        world.server.updates.inject(updates[place])
        await world.settle()


@pytest.mark.parametrize("restricted", [False, True])
@pytest.mark.parametrize("order", ORDERS)
async def test_one_game_no_greeting_and_rights_read_again(world, order, restricted):
    game = await world.game(FOUR, kind="basic")
    if restricted:
        world.services.allowed_groups = frozenset([game.group.id])
    old = game.group
    game.group, updates = upgrade(world, old)
    game.group.promote_bot(without=["can_delete_messages"])
    world.server.updates.drop_all()
    for one in updates:
        if "my_chat_member" in one:
            one["my_chat_member"]["new_chat_member"]["can_delete_messages"] = False
    await deliver(world, updates, order)
    assert game.group.bot_messages == [status_board(game), game.board("vote")]
    assert game.group.pinned == game.group.bot_messages
    rights = (await game.match()).rights
    assert (rights.delete, rights.restrict) == (False, True)
    (answer,) = await game.say(game.director, "/newgame")
    assert "already under way" in answer.text


@pytest.mark.parametrize("order", ORDERS)
async def test_an_allowed_group_with_no_game_yet_hears_nothing_and_is_served(world, order):
    dora = world.server.user("Dora", started=True)
    old = world.server.group("Club", dora, bot=None, kind="basic")
    world.services.allowed_groups = frozenset([old.id])
    old.add_bot()
    old.promote_bot()
    await world.settle()
    assert "/newgame" in heard(old)
    group, updates = upgrade(world, old)
    await deliver(world, updates, order)
    assert not group.bot_messages
    (lobby,) = await world.say(dora, "/newgame", group)
    assert "sign-up is open" in lobby.text


async def test_a_group_upgraded_as_the_bot_comes_in_is_greeted_once(world):
    old = world.server.group("Club", world.server.user("Dora"), bot=None, kind="basic")
    old.add_bot()
    group = old.upgrade(join_first=True)
    await world.settle()
    (greeting,) = group.bot_messages
    assert "/newgame" in greeting.text


async def test_another_group_of_the_same_name_is_greeted(world):
    game = await world.game(FOUR, kind="basic")
    other = world.server.group(game.group.title, game.director, bot=None)
    other.add_bot()
    await world.settle()
    assert "/newgame" in heard(other)
    assert (await game.match()).chat == game.group.id


async def test_a_removal_from_the_old_group_leaves_no_pause_behind(world):
    game = await world.game(FOUR, kind="basic")
    old = game.group
    game.group, updates = upgrade(world, old)
    old.remove_bot()
    await world.take_updates()
    assert (await game.state()).paused
    await deliver(world, updates, [0, 1])
    assert not (await game.state()).paused
