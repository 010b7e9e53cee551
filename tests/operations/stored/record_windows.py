"""Catch a game of each rule set in every window, with the release that wrote format 1.

It imports that release, not this one. It made the `format-1-windows-*` files, thus:

    git archive 99c87a5 | tar -x -C RELEASE
    cd RELEASE && PYTHONPATH=. python PATH/TO/record_windows.py FOLDER
"""

import asyncio
import lzma
import re
import sys
import tempfile
from pathlib import Path

import msgspec
from bot.operating import backup
from bot.words.shelf import Shelf
from tests.bot.world import open_world

from bot.store.embedded import EmbeddedRedis

SETTINGS = {
    "three-body": "missed_skill=skip table=killer,police,doctor,sniper,civilian:4",
    "m202": "table=whisperer,witch,hunter,doctor,knight,crow,seer,general",
}
# These only turn a page, so pressing them shows more buttons and changes nothing.
PAGE_TURNS = "desk:", "page:", "me:", "panel:", "role:"


def shape(data):
    """Buttons that differ only in a seat or a number are of one kind."""
    return re.sub(r":\d+", ":N", data)


async def buttons_at_hand(world, game):
    """One of each kind that is up now, or a few page turns away."""
    found = {}
    turns = *PAGE_TURNS, game.data("ask", "out")

    async def look(person, message):
        for data in [button.data for button in message.buttons if button.data]:
            if shape(data) in found:
                continue
            found[shape(data)] = person.id, message.chat.id, message.id, data
            if data.startswith(turns) and message.chat is person.chat:
                await world.press(person, message, data=data)
                await look(person, message)

    for message in reversed(game.group.bot_messages):
        await look(game.people[0] if game.seats else game.director, message)
    for person in game.director, *game.people:
        for message in reversed(person.chat.bot_messages):
            await look(person, message)
    return list(found.values())


async def catch(world, game, window):
    buttons = await buttons_at_hand(world, game)
    # So that a reply, a board and a post are waiting in the outbox.
    game.people[1].say("/me" if window != "lobby" else "/help")
    game.people[1].say("/status", game.group)
    if window == "day":
        game.people[2].say("/vote 1", game.group)
    await world.take_updates()
    chats = {
        chat.id: [
            (one.sender.id, one.text, [[one.to_json() for one in row] for row in one.keyboard])
            for one in chat.history
        ]
        for chat in world.server.world.chats.values()
    }
    made = await backup.take(world.store, world.clock.now())
    await world.settle()
    return {"backup": made, "chats": chats, "buttons": buttons}


async def send_moves(world, game):
    for person in game.seats:
        message = person.chat.last
        picks = [one.data for one in message.buttons if one.data.startswith("pick:")]
        if picks and person in game.seats[::2]:
            await world.press(person, message, data=picks[-1])


async def play(world, ruleset):
    game = await world.lobby(f"{ruleset} lurking=off {SETTINGS[ruleset]}", 8)
    game.seats = []
    moments = {"lobby": await catch(world, game, "lobby")}
    await game.say(game.director, "/begin")
    await game.learn_the_deal()
    await world.say(game.seats[5], "/diary 今晚很安静")
    await world.say(game.director, "/desk")
    await world.press(
        game.director, game.director.chat.last, data=game.data("ask", "card", 3, "blue")
    )
    await game.tap(game.director, "Yes")
    while not (state := await game.state()).over and state.day < 3:
        assert not state.paused
        if state.day and state.window not in moments:
            await send_moves(world, game)
            assert (await game.state()).turn == state.turn
            await world.say(game.director, "/desk")
            moments[str(state.window)] = await catch(world, game, state.window)
        await game.close()
    return moments


async def main(folder):
    for ruleset in SETTINGS:
        with tempfile.TemporaryDirectory() as temp, EmbeddedRedis(Path(temp)) as redis:
            async with open_world(redis.url, Shelf(), Path(temp)) as world:
                moments = await play(world, ruleset)
        print(ruleset, {window: len(one["buttons"]) for window, one in moments.items()})
        with (folder / f"format-1-windows-{ruleset}.json.xz").open("xb") as file:
            file.write(lzma.compress(msgspec.json.encode(moments)))


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))
