"""Plain text goes where its writer meant it to, and in doubt never to the table."""

import pytest

from bot.store import keys
from bot.store.mail import Button, Screen
from bot.store.people import Person, Prompt
from tests.bot.features.muting.test_silence import put_out
from tests.reading import labels, latest
from tests.world import Played, heard

TABLE = "killer:2,police,civilian:4"
ASKED = "Where should this go?"


@pytest.fixture
async def game(world):
    """Both killers sit at the table."""
    game = await world.game(TABLE, "masked=on")
    game.killer, game.mate = game.all("killer")
    for person in game.killer, game.mate:
        await game.tap(person, "Keep speaking")
    return game


async def hearers(game, words):
    """Who has been passed these words, once gathered posts have gone out."""
    await game.world.wait(10)
    return [
        one
        for one in (game.group, game.director, *game.seats)
        if any(
            words in message.text and ASKED not in message.text
            for message in getattr(one, "chat", one).bot_messages
        )
    ]


async def test_a_reply_to_a_team_message_goes_to_the_team(world, game):
    await world.say(game.mate, "/team whom?")
    (receipt,) = await world.say(game.killer, "the loud one", reply_to=game.killer.chat.last)
    assert "Killers' chat" in receipt.text
    assert await hearers(game, "the loud one") == [game.mate]


async def test_a_reply_to_his_own_line_or_its_receipt_follows_that_line(world, game):
    secret = game.killer.say("/team a plan")
    await world.settle()
    receipt = game.killer.chat.last
    await game.tap(game.killer, "Keep speaking")
    public = game.killer.say("good morning")
    await world.say(game.killer, "part two", reply_to=secret)
    await world.say(game.killer, "part three", reply_to=receipt)
    await game.tap(game.killer, "Team chat")
    await world.say(game.killer, "and good day", reply_to=public)
    assert await hearers(game, "part two") == await hearers(game, "part three") == [game.mate]
    assert await hearers(game, "and good day") == [game.group]


async def test_player_and_director_can_talk_by_replies(world, game):
    director, killer = game.director, game.killer
    await world.say(director, f"/for {game.number(killer)} write Are you there?")
    await world.say(killer, "May I kill my mate?", reply_to=killer.chat.last)
    assert "asks:\nMay I kill my mate?" in director.chat.last.text
    await world.say(director, "You may", reply_to=director.chat.last)
    await world.say(killer, "Then I shall", reply_to=killer.chat.last)
    assert await hearers(game, "You may") == [killer]
    assert await hearers(game, "Then I shall") == [director]
    (answer,) = await world.say(director, "Hm", reply_to=director.chat.bot_messages[0])
    assert "haven't sent it" in answer.text


async def test_a_reply_in_the_chat_of_the_out_stays_there(world, game):
    first, second = [await put_out(game, one) for one in game.all("civilian")[:2]]
    await world.say(first, "/dead boo")
    await world.say(second, "boo to you", reply_to=second.chat.last)
    assert await hearers(game, "boo to you") == [first]


async def test_a_reply_to_an_old_prompt_answers_it(world, game):
    await game.tap(game.killer, "Last words")
    prompt = game.killer.chat.last
    await game.tap(game.killer, "Keep speaking")
    await world.say(game.killer, "I was the killer", reply_to=prompt)
    assert (await game.state()).seat(game.number(game.killer)).will == "I was the killer"
    assert await hearers(game, "I was the killer") == [game.killer]


async def test_a_reply_to_anything_else_is_asked_about(world, game):
    async def as_released(tx):
        table = await tx.room(game.id)
        button = Button("Reply", game.data("write", "team"))
        table.write(game.killer.id, Screen("👥 An older team message", [[button]]))

    await world.services.run(as_released)
    await world.settle()
    chat = game.killer.chat
    for message in chat.last, latest(chat, "You are"), chat.history[0]:
        (question,) = await world.say(game.killer, "kill the police", reply_to=message)
        assert ASKED in question.text
    assert await hearers(game, "kill the police") == []
    await world.press(game.killer, question, "👥 Team chat")
    assert await hearers(game, "kill the police") == [game.mate]


async def test_a_reply_does_not_go_to_a_team_that_he_has_joined_since(world, game):
    await world.say(game.mate, "/team whom?")
    message, number = game.killer.chat.last, game.number(game.killer)
    await world.press(
        game.director, game.director.chat.last, data=game.data("ask", "role", number, "police")
    )
    await game.tap(game.director, "Yes")
    assert (await game.state()).seat(number).teams == ["police"]
    (question,) = await world.say(game.killer, "still with you", reply_to=message)
    assert "closed to you" in question.text
    assert await hearers(game, "still with you") == []


async def test_a_reply_goes_to_the_game_that_it_belongs_to(world, game):
    dee = world.server.user("Dee")
    other = Played(world, world.server.group("Other", dee, game.people), dee, game.people)
    dee.start()
    await other.say(dee, f"/newgame masked=on table={TABLE}")
    for person in other.people:
        person.press(other.board("join"), data=other.data("join"))
    await other.say(dee, "/begin")
    await other.learn_the_deal()
    await world.say(dee, f"/for {other.number(game.killer)} write Hello")
    await world.say(game.killer, "for Dee alone", reply_to=game.killer.chat.last)
    assert "for Dee alone" in heard(dee)
    assert await hearers(game, "for Dee alone") == []
    assert "for Dee alone" not in heard(other.group)

    await world.press(game.killer, game.killer.chat.last, data=game.data("at-table", 1))
    assert "Which game" in (await world.say(game.killer, "/team a plan"))[0].text
    assert ASKED in (await world.say(game.killer, "and its details"))[0].text


async def test_a_chosen_chat_holds_until_changed_and_each_receipt_names_it(world, game):
    await game.tap(game.killer, "Team chat")
    for text in "first line", "second line":
        (receipt,) = await world.say(game.killer, text)
        assert "your messages go to: 👥 Killers' chat" in receipt.text
        assert await hearers(game, text) == [game.mate]
        await world.say(game.killer, "/help")
        await world.restart(down_for=3600)
    await game.tap(game.killer, "Stop writing here")
    assert ASKED in (await world.say(game.killer, "third line"))[0].text
    await game.tap(game.killer, "Keep speaking")
    await world.say(game.killer, "/help")
    await world.say(game.killer, "fourth line")
    assert await hearers(game, "fourth line") == [game.group]


async def by_command(world, game):
    await world.say(game.killer, "/team a plan")


async def by_reply(world, game):
    await world.say(game.mate, "/team whom?")
    await world.say(game.killer, "a plan", reply_to=game.killer.chat.last)


async def by_last_words(world, game):
    await game.tap(game.killer, "Last words")
    await world.say(game.killer, "a confession")


async def by_a_prompt_that_ran_out(world, game):
    await game.tap(game.killer, "Last words")
    await world.wait(16 * 60)


async def by_a_prompt_of_the_released_bot(world, game):
    async def store(tx):
        person = await tx.document(keys.person(game.killer.id), Person)
        person.prompt = Prompt(game.id, "team", "", 0)

    await world.services.run(store)


async def by_a_refused_reply(world, game):
    await world.say(game.mate, "/team whom?")
    await world.say(game.killer, "x" * 2001, reply_to=game.killer.chat.last)


async def by_a_refused_press(world, game):
    await world.press(game.killer, game.killer.chat.last, data=game.data("write", "dead"))


async def by_a_mistyped_command(world, game):
    await world.say(game.killer, "/tema a plan")


@pytest.mark.parametrize(
    "turn_away",
    [
        by_command,
        by_reply,
        by_last_words,
        by_a_prompt_that_ran_out,
        by_a_prompt_of_the_released_bot,
        by_a_refused_reply,
        by_a_refused_press,
        by_a_mistyped_command,
    ],
)
async def test_after_turning_from_the_table_he_is_asked_before_he_speaks(world, game, turn_away):
    await turn_away(world, game)
    for text in "one more thing", "and another":
        assert ASKED in (await world.say(game.killer, text))[0].text
        assert await hearers(game, text) == []
    await game.tap(game.killer, "🎭 Speak")
    await world.say(game.killer, "back at the table")
    assert await hearers(game, "and another") == [game.group]
    assert await hearers(game, "back at the table") == [game.group]


async def test_a_private_command_that_is_typed_amiss_is_not_posted(world, game):
    for slip in "、team knife 3", "\\diary knife 3", "knife 3 /team", "now /kill 3, knife 3":
        await game.tap(game.killer, "Keep speaking")
        assert ASKED in (await world.say(game.killer, slip))[0].text
    assert await hearers(game, "knife 3") == []
    await world.say(game.mate, "please /vote, and/or claim")
    assert await hearers(game, "please /vote") == [game.group]


async def test_a_forwarded_message_is_not_posted_unasked(world, game):
    game.killer.forward(game.mate.say("between us"), game.killer.chat)
    await world.settle()
    assert ASKED in game.killer.chat.last.text
    assert (await game.match()).posts == 1


async def test_text_whose_press_was_lost_in_an_outage_is_not_posted(world, game):
    await world.stop()
    world.clock.skip(5)
    game.killer.press(game.board("write", game.killer.chat), "👥 Team chat")
    game.killer.say("kill the police")
    await world.restart(down_for=600)
    await world.settle()
    assert await hearers(game, "kill the police") == []
    assert ASKED in heard(game.killer)


@pytest.mark.parametrize("form", ["{number}", "{number}号", "{alias}"])
async def test_a_seat_alone_is_offered_as_the_move_that_is_owed(world, game, form):
    number = game.number(game.the("police"))
    alias = (await game.match()).players[number - 1].alias
    await game.until("night")
    (question,) = await world.say(game.killer, form.format(number=number, alias=alias))
    assert labels(question)[0] == f"Kill → {number}. {alias}"
    assert not (await game.state()).orders
    await world.press(game.killer, question, labels(question)[0])
    assert [(one.move, one.args) for one in (await game.state()).orders] == [("kill", [number])]
    assert (await game.match()).posts == 0


async def test_by_day_a_seat_alone_is_offered_as_a_ballot(world, game):
    number = game.number(game.the("police"))
    await world.say(game.killer, str(number))
    await game.tap(game.killer, "Vote →")
    assert [one.target for one in (await game.state()).ballots] == [number]
