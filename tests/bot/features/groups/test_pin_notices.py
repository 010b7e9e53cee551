"""Telegram notes each pin in the group, and the bot clears away its own notes."""

from tests.reading import FOUR


def notes(group):
    return [
        one for one in group.history if "pinned_message" in (one.service or {}) and not one.deleted
    ]


async def test_its_own_notes_go_and_a_persons_stay(world):
    game = await world.game(FOUR)
    await world.settle()
    assert (len(game.group.pinned), notes(game.group)) == (2, [])
    pinned = game.group.last.to_json(nested=True)
    theirs = world.server.world.announce(game.group, game.director, pinned_message=pinned)
    await world.settle()
    assert notes(game.group) == [theirs]


async def test_without_the_right_to_delete_it_does_not_try(world):
    game = await world.game(FOUR)
    await world.settle()
    game.group.promote_bot(without=["can_delete_messages"])
    await world.settle()
    world.server.calls.clear()
    await game.until("day")
    await world.settle()
    assert len(notes(game.group)) == 1
    assert all(call.status == 200 for call in world.server.calls)
