"""Last words are what their writer meant, and he knows whether they will be read."""

from tests.reading import FIVE, labels, latest
from tests.world import heard


async def will_of(game, person):
    return (await game.state()).seat(game.number(person)).will


async def kill(game, victim):
    await game.act(game.the("killer"), "kill", victim)
    await game.until("dawn")


async def test_a_refused_command_closes_the_prompt(world):
    game = await world.game(FIVE)
    person = game.the("civilian")
    await game.tap(person, "Last words")
    await world.say(person, "/vote 99")
    (question,) = await world.say(person, "oops")
    assert "Where should this go?" in question.text
    assert await will_of(game, person) is None


async def test_words_that_are_too_long_can_be_sent_again(world):
    game = await world.game(FIVE)
    person = game.the("civilian")
    await game.tap(person, "Last words")
    await world.say(person, "x" * 1001, reply_to=person.chat.last)
    await world.say(person, "shorter")
    assert await will_of(game, person) == "shorter"


async def test_saved_words_are_thrown_away_only_after_a_second_tap(world):
    game = await world.game(FIVE, "missed_skill=skip")
    person = game.the("civilian")
    await world.say(person, "/will Avenge me")
    await kill(game, person)
    await game.tap(person, "No last words")
    assert "Avenge me" in person.chat.last.text
    await game.tap(person, "Cancel")
    assert await will_of(game, person) == "Avenge me"
    await game.tap(person, "No last words", "Yes")
    assert await will_of(game, person) == ""


async def test_with_no_slot_left_nothing_is_saved_and_earlier_writers_are_told(world):
    game = await world.game("killer,civilian:7", "missed_skill=skip")
    *first, late, living = game.all("civilian")[:5]
    for victim in first:
        await kill(game, victim)
        # Until the day opens, a refusal would tell that somebody has fallen.
        assert "Saved" in (await world.say(late, "/will In good time"))[0].text
        await game.close()
    assert "nobody else gets last words" in (await world.say(living, "/will Too late"))[0].text
    assert await will_of(game, living) is None
    await kill(game, late)
    assert "📜 Last words" not in labels(latest(living, "Night"))
    assert "won't be read" in heard(late)
    assert not [one for one in first if "won't be read" in heard(one)]
