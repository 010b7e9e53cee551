"""Whatever a silenced player sends or edits is deleted, where he cannot be muted."""

from tests.bot.features.desk.directing import Desk
from tests.reading import FIVE


async def test_whatever_a_silenced_player_sends_or_edits_is_deleted(world):
    game = await world.game(FIVE, kind="forum", topic="Game")
    out, group, here = game.the("civilian"), game.group, {"topic": game.topic}
    kept, *edited = [out.say("I am alive", group, **here) for _ in range(3)]
    await world.settle()
    await Desk(game).do(out, "Out quietly")
    out.edit(edited[0], "It was Bo")
    out.edit(edited[1], "/status")
    sent = [
        *out.send_album(2, group, **here),
        out.send_checklist(group, **here),
        out.send_unknown(group, **here),
        out.send_photo(group, caption="/status", **here),
        out.say("/it_was_bo@bansha_bot", group, **here),
        out.say("/vtoe Bo", group, **here),
    ]
    await world.settle()
    assert [message for message in [*edited, *sent] if not message.deleted] == []
    assert not kept.deleted


async def test_an_old_edit_that_comes_again_deletes_nothing(world):
    game = await world.game(FIVE, "missed_skill=skip", kind="forum", topic="Game")
    out = game.the("civilian")
    message = out.say("I am alvie", game.group, topic=game.topic)
    out.edit(message, "I am alive")
    await game.until("day")
    await Desk(game).do(out, "Out quietly")
    world.server.updates.publish("edited_message", message.to_json())
    await world.settle()
    assert not message.deleted
