"""The director's posts in a player's name."""

from tests.bot.features.desk.directing import (
    SMALL,
    Desk,
    seat,
    skip_to,
)
from tests.world import heard


async def test_a_queued_post_goes_out_at_daybreak_and_counts_as_the_player_s(world):
    game = await world.game(SMALL, "missed_skill=skip")
    desk, (away, other, _) = Desk(game), game.all("civilian")
    await skip_to(game, "night")
    await desk.write("Good morning", away, "Post for")
    await desk.write("A slip", other, "Post for")
    assert "Good morning" in await desk.open(away)
    await desk.do(other, "Cancel queued")
    assert "when the day opens" in away.chat.last.text
    assert "Good morning" not in heard(game.group)

    await skip_to(game, "day")
    post = next(one.text for one in game.group.bot_messages if "Good morning" in one.text)
    assert f"{game.label(away)} (by the director)" in post
    assert "A slip" not in heard(game.group)
    assert "counts as yours" in away.chat.last.text
    assert (await seat(game, away)).posts == 1
