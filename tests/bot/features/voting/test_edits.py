"""An edited message changes its writer's latest ballot, or is answered. It is never passed on."""

import pytest

from tests.reading import FIVE, SIX, ballots
from tests.world import heard


async def edit(world, person, message, text):
    """Gives what the bot then says in that chat."""
    before = len(message.chat.bot_messages)
    world.clock.skip(5)
    person.edit(message, text)
    await world.settle()
    return " ".join(one.text for one in message.chat.bot_messages[before:])


async def sent(world, person, text, chat=None):
    world.clock.skip(5)
    message = person.say(text, chat)
    await world.settle()
    return message


@pytest.mark.parametrize("in_group", [True, False])
async def test_an_edit_changes_the_ballot_as_often_as_he_likes(world, in_group):
    game = await world.game(FIVE)
    ann = game.seats[0]
    message = await sent(world, ann, "/vtoe 2", game.group if in_group else None)
    for text, after in {"/vote 2": [(1, 2)], "/vote 3": [(1, 3)], "/unvote": []}.items():
        await edit(world, ann, message, text)
        assert await ballots(game) == after


@pytest.mark.parametrize("newer", ["typed", "private", "pressed"])
async def test_an_edit_does_not_overrule_a_newer_ballot(world, newer):
    game = await world.game(FIVE)
    ann = game.seats[0]
    old = await sent(world, ann, "/vote 2", game.group)
    if newer == "pressed":
        await game.vote(ann, game.seats[3])
    else:
        await sent(world, ann, "/vote 4", game.group if newer == "typed" else None)
    assert "changes nothing" in await edit(world, ann, old, "/vote 3")
    assert await ballots(game) == [(1, 4)]


async def test_an_edit_does_not_land_on_another_day(world):
    game = await world.game(SIX, "missed_skill=skip")
    ann = game.seats[0]
    old = await sent(world, ann, "/abstain", game.group)
    await game.until("day")
    assert "earlier in the game" in await edit(world, ann, old, "/vote 3")
    assert await ballots(game) == []


async def test_an_edit_is_judged_by_when_it_was_made(world):
    game = await world.game(FIVE)
    ann = game.seats[0]
    message = await sent(world, ann, "/vote 2", game.group)
    world.clock.skip((await game.state()).clock.deadline - world.clock.now() + 5)
    ann.edit(message, "/vote 3")
    await world.take_updates()
    assert await ballots(game) == [(1, 2)]


async def test_a_ballot_edited_into_talk_stands_and_he_is_told(world):
    game = await world.game(FIVE)
    ann = game.seats[0]
    await edit(world, ann, await sent(world, ann, "/vote 2", game.group), "never mind")
    assert "your vote stands" in ann.chat.last.text
    assert await ballots(game) == [(1, 2)]


async def test_an_edited_card_is_not_given_twice(world):
    game = await world.game(FIVE)
    message = await sent(world, game.director, "/card 2 blue", game.group)
    assert "new message" in await edit(world, game.director, message, "/card 2 blue rude")
    assert list((await game.state()).seat(2).cards.held) == [1, 0, 0]


@pytest.mark.parametrize("first, then", [("/team", "/team"), ("/team", "/say"), ("/team", "")])
async def test_an_edit_in_private_is_answered_and_goes_nowhere(world, first, then):
    game = await world.game(SIX, "masked=on")
    killer, mate = game.all("killer")
    message = await sent(world, killer, f"{first} take Bo")
    await game.tap(killer, "Keep speaking")
    assert "new message" in await edit(world, killer, message, f"{then} take zebra".strip())
    assert "zebra" not in heard(game.group) + heard(mate)


async def test_a_move_that_is_edited_into_the_group_is_deleted(world):
    game = await world.game(FIVE)
    message = await sent(world, game.the("killer"), "hello", game.group)
    await edit(world, game.the("killer"), message, "/kill 3")
    assert message.deleted
