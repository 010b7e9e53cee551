"""Being out, or about to be, neither gives a seat secrets nor shows in the group."""

from tests.reading import FIVE, FOUR, exile, status_board
from tests.world import heard


async def test_a_killer_who_is_out_hears_nothing_of_the_pack(world):
    game = await world.game("killer:3,civilian:3", "missed_skill=skip")
    out, one, two = game.all("killer")
    await game.until("day")
    await exile(game, out)
    before = heard(out)
    await world.say(one, "/team the cellar")
    await game.act(one, "kill", game.the("civilian"))
    await game.until("day")
    assert "the cellar" in heard(two)
    assert heard(out) == before
    await world.say(out, "/team boo")
    assert "boo" not in heard(one)


async def test_private_commands_in_the_group_get_one_answer_for_all(world):
    game = await world.game(FOUR)
    await game.until("night")
    answers = set()
    for typed in "/act kill 1", "/kill 1", "/me", "/desk":
        for person in game.the("killer"), game.the("civilian"), game.director:
            message = person.say(typed, game.group)
            await world.settle()
            answers.add((game.group.last.text, game.group.last.buttons[0].url))
            assert message.deleted == (" " in typed)
    assert len(answers) == 1
    assert not (await game.state()).orders


async def test_nothing_in_the_group_shows_who_is_dying(world):
    game = await world.game(FIVE, "missed_skill=skip")
    killer, (victim, other, _) = game.the("killer"), game.all("civilian")
    await game.act(killer, "kill", victim)
    await game.until("dawn")
    assert "you're out" in heard(victim)
    assert "5 of 5 still in" in status_board(game).text
    assert "💀" not in heard(game.group)
    assert not world.server.calls_to("restrictChatMember")
    for typed in "/vote 1", "/speedup", "/status":
        (his,), (hers,) = await game.say(victim, typed), await game.say(other, typed)
        assert his.text == hers.text
    talk = victim.say("Still here", game.group)
    await game.close()
    assert not talk.deleted
    assert "4 of 5 still in" in status_board(game).text
