"""What computers say in a group, to a team and as last words."""

import re
from collections import Counter

import pytest

from bot.features.computers.thinking.hunches import Hunches
from bot.features.computers.thinking.remarks import Remark
from bot.features.computers.wording import Wording
from bot.features.posts.reading import in_order, open_posts
from bot.text.translator import Translator
from locales import LANGUAGES
from phases import commands as do
from tests.bot.features.computers.test_turns import hand_to_a_computer, seated, sent, skip, step
from tests.bot.features.computers.thinking.minds import LIBRARY, Game
from tests.world import heard

NINE = "werewolf:3,seer,witch,hunter,villager:3"


async def test_each_says_a_line_or_two_a_day_in_a_few_messages(world):
    game = await seated(world, NINE, 0, "nine live")
    while not (state := await game.state()).over and state.day < 3:
        await step(world, game)
    await world.settle()
    kept = await open_posts(world.services, await game.match())
    posts = in_order([stretch async for stretch in kept.as_stored()])
    first_day = [post for post in posts if post.day == 1]
    lines = Counter(post.seat for post in first_day)
    present = [s for s in state.seats if not (s.out and s.out.at_night and s.out.day == 1)]
    assert len(lines) >= len(present) - 1 and max(lines.values()) <= 3
    messages = [one.text or "" for one in game.group.bot_messages]
    carrying = {next(text for text in messages if post.text in text) for post in first_day}
    assert len(carrying) <= 3
    assert "claims Seer" in heard(game.group)
    assert all(entry.command.text in heard(game.group) for entry in await sent(game, do.Will))
    assert await sent(game, do.Will)


async def test_a_person_s_claim_is_answered_and_believed_like_any_other(world):
    game = await world.game("killer,police,civilian:4", "live missed_skill=skip")
    liar = game.the("civilian")
    accused, *others = game.all("civilian")[1:]
    await game.until("day")
    for person in accused, *others:
        await hand_to_a_computer(world, game, person)
    await skip(world, 3)
    await game.say(liar, f"/claim police {game.number(accused)} bad")
    before = len(game.group.bot_messages)
    await skip(world, 3)
    await world.deliver(10)
    ballots = {one.voter: one.target for one in (await game.state()).ballots}
    assert {ballots[game.number(one)] for one in others} == {game.number(accused)}
    assert ballots[game.number(accused)] == game.number(liar)
    said = "\n".join(one.text or "" for one in game.group.bot_messages[before:])
    assert re.search(rf"^{game.number(accused)}\. 🤖\w+: .*{game.number(liar)}", said, re.MULTILINE)


async def test_a_target_is_proposed_to_the_team_alone(world):
    game = await world.game("killer:2,police,civilian:3", "live")
    person, other = game.all("killer")
    await hand_to_a_computer(world, game, other)
    await game.until("night")
    await skip(world, 3)
    await world.settle()
    (note,) = await world.store.notes(game.id)
    assert str((await game.state()).orders[0].args[0]) in note.text
    assert [one for one in (*game.people, game.group) if note.text in heard(one)] == [person]

    await world.say(person, "/team whom do we take?")
    reply = (await world.store.notes(game.id))[-1]
    assert reply.seat == game.number(other)
    assert str((await game.state()).orders[0].args[0]) in reply.text
    assert [one for one in (*game.people, game.group) if reply.text in heard(one)] == [person]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_remark_is_worded_and_wordings_take_turns(language):
    for name in "standard", "three-body":
        game = Game(name)
        say = Translator(LIBRARY.catalog(language, game.book), game.book)
        word = Wording(say, Hunches(1), {}, own_words=False)
        for round_ in game.rounds():
            for remark in game.play(round_):
                if isinstance(remark, Remark):
                    assert not re.search(r"talk-|[{}]|(?<!\d)0", word(remark))
    assert len({word(Remark(1, "will", "parting-suspect", 2)) for _ in range(4)}) == 4
