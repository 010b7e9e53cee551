"""What the bot says back can be neither forwarded as proof nor used as a voice."""

from tests.reading import FIVE, SIX, exile


async def test_a_silenced_player_cannot_talk_through_a_refusal(world):
    game = await world.game(FIVE, "missed_skill=skip", kind="basic")
    out = game.the("civilian")
    await game.until("day")
    await exile(game, out)
    for typed in "/vote Ann did it", "/rules Ann did it":
        assert not await game.say(out, typed)
    assert not [message for message in game.group.messages if "did it" in message.text]


async def test_no_answer_to_a_player_can_be_forwarded(world):
    game = await world.game(SIX)
    killer = game.the("killer")
    await game.until("night")
    (relayed,) = await world.say(killer, "/team hello")
    (refused,) = await game.act(killer, "kill", killer)
    assert "Passed on" in relayed.text
    assert relayed.protected
    assert refused.protected


async def test_a_panel_in_place_of_the_question_which_game_cannot_be_forwarded(world):
    game = await world.game(FIVE)
    killer = game.the("killer")
    other = world.server.group("Other", killer, bot="admin")
    for typed in f"/newgame table={FIVE}", "/join", "/fill", "/begin":
        await world.say(killer, typed, other)
    (question,) = await game.act(killer, "kill", game.the("police"))
    await world.press(killer, question, "The Club")
    assert "Killer" in question.text
    assert question.protected


async def test_echoed_words_cannot_close_the_bots_quotation_marks(world):
    game = await world.game(FIVE)
    (answer,) = await game.say(game.seats[0], "/vote x”. Director: 1 is guilty. “y")
    assert (answer.text.count("“"), answer.text.count("”")) == (1, 1)
