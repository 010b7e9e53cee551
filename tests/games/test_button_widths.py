"""A phone cuts a label short, as in "House rul…", when it is wider than its share of the row."""

import pytest

from bot.text.layout import columns
from tests.world import Played

# In Latin letters at 360 px, by the number of buttons in the row.
SHARE = {1: 34, 2: 16, 3: 11, 4: 8, 5: 6, 6: 5}
NAMES = (
    "Maximilian Featherstonehaugh",
    "面壁者罗辑的第二个马甲",
    "Bo",
    "🦊🦊🦊 Foxy",
    "Wilhelmina",
    "Al",
)


@pytest.mark.parametrize(
    "settings", ["classic language=en", "m202 language=en", "three-body language=zh-Hans"]
)
async def test_no_label_is_wider_than_its_share_of_a_row(world, settings):
    dora, *people = (world.server.user(name) for name in ("Dora", "Cy", *NAMES))
    game = Played(world, world.server.group("Club", dora, people, bot="admin"), dora, people)
    rows = set()

    def look():
        for chat in game.group, dora.chat, *(person.chat for person in people):
            for message in chat.bot_messages:
                rows.update(tuple(button.text for button in row) for row in message.keyboard)

    async def open_pages(message, verb):
        look()
        for button in [one for one in message.buttons if one.data.startswith(verb)]:
            await world.press(dora, message, data=button.data)
            look()

    for person in dora, *people:
        person.start()
    await game.say(dora, f"/newgame {settings}")
    lobby = game.board("join")
    for person in people:
        person.press(lobby, data=game.data("join"))
    await world.settle()
    await open_pages(lobby, "page:")
    await game.say(dora, "/begin")
    if not (await game.match()).game:
        await game.tap(dora, "Deal")
    await game.learn_the_deal()
    (desk,) = await world.say(dora, "/desk")
    await open_pages(desk, "desk:")
    while not (state := await game.state()).over:
        living = [game.seats[seat.number - 1] for seat in state.seats if seat.alive]
        if state.window == "day":
            for person in living[1:]:
                person.say(f"/vote {game.number(living[0])}", game.group)
            await world.settle()
        look()
        await game.close()
    look()

    assert len(rows) > 60
    assert [row for row in rows if max(map(columns, row)) > SHARE[len(row)]] == []
