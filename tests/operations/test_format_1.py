"""What the first release stored and posted, in every window of both its rule sets."""

import lzma
from functools import cache
from pathlib import Path

import msgspec
import pytest

from bot.app import restore
from bot.app.archive import Archive
from bot.store import dump, keys
from bot.store.outbox import Outbox
from bot.tools.botapi import Button, Message
from bot.tools.botapi.content import Content
from tests.operations.test_stored_formats import gather_again, vote_to_the_end

FOLDER = Path(__file__).parent / "stored"
WINDOWS = {
    "three-body": ("lobby", "day", "night", "dawn"),
    "m202": ("lobby", "day", "dusk", "night", "late", "dawn"),
}
MOMENTS = [(ruleset, window) for ruleset, windows in WINDOWS.items() for window in windows]


class Moment(msgspec.Struct):
    backup: Archive
    chats: dict[int, list[tuple[int, str, list[list[dict[str, str]]]]]]
    """Every message: its sender, its text and its keyboard."""
    buttons: list[tuple[int, int, int, str]]
    """One of each kind: who can press it, its chat, its message and its data."""

    @property
    def game(self):
        """As it was stored, with no migration."""
        (key,) = [one for one in self.backup.keys if one.name.startswith(keys.match(""))]
        return msgspec.json.decode(key.values[0][16:]).get("game")


@cache
def moments(ruleset):
    packed = (FOLDER / f"format-1-windows-{ruleset}.json.xz").read_bytes()
    found = msgspec.json.decode(lzma.decompress(packed), type=dict[str, Moment])
    for moment in found.values():
        # The ids of its updates would be taken for those of this server.
        moment.backup.keys = [key for key in moment.backup.keys if ":seen:" not in key.name]
    return found


async def put_in_redis(world, moment, without=()):
    """Byte for byte, as an operator's Redis is when he starts the new release on it."""
    await world.store.redis.flushall()
    stored = [key for key in moment.backup.keys if not key.name.startswith(without)]
    await dump.load(world.store, erase=[], put=stored, to_pause={})
    await world.store.redis.set(keys.FORMAT, 1)
    world.clock.time = moment.backup.made


async def take_seats(world, moment):
    """The people and their chats, as the release left them."""
    (match,) = [one async for one in world.store.matches()]
    game = gather_again(world, match)
    telegram = world.server.world
    for chat_id, messages in moment.chats.items():
        chat = telegram.chats[chat_id]
        for sender, text, rows in messages:
            keyboard = [[Button(b["text"], b.get("callback_data", "")) for b in r] for r in rows]
            chat.append(Message(chat, telegram.users[sender], Content(text), keyboard))
    return game


def lost(stored, opened, path="game"):
    """The paths of whatever was stored and is not there, or not the same, once it is opened."""
    if isinstance(stored, dict) and isinstance(opened, dict):
        return [p for key in stored for p in lost(stored[key], opened.get(key), f"{path}.{key}")]
    if isinstance(stored, list) and isinstance(opened, list) and len(stored) == len(opened):
        return [p for pair in zip(stored, opened, strict=True) for p in lost(*pair, path)]
    return [] if stored == opened or [stored] == opened or not (stored or opened) else [path]


@pytest.mark.parametrize("source", ["redis", "backup"])
@pytest.mark.parametrize(("ruleset", "window"), MOMENTS)
async def test_a_game_opens_whole_and_finishes(world, ruleset, window, source):
    moment = moments(ruleset)[window]
    if source == "redis":
        await put_in_redis(world, moment)
        await world.restart()
    else:
        world.clock.time = moment.backup.made
        await restore.restore(world.services, moment.backup, force=False)
    game = await take_seats(world, moment)

    if source == "redis":
        opened = msgspec.json.decode(msgspec.json.encode(await game.state()))
        for seat in opened["seats"] if opened else ():
            seat["team"] = seat.get("teams")
        assert lost(moment.game, opened) == []
        asker = game.people[1].chat
        had = len(asker.history)
        await world.settle()
        assert len(asker.history) > had, "the answer that was queued for him"
        assert not await Outbox(world.store).chats()
    if window == "lobby":
        await game.say(game.director, "/begin")
    elif source == "backup":
        await game.say(game.director, "/resume")
    await game.learn_the_deal()
    if window != "lobby":
        assert (await game.state()).window == window
        assert await world.store.snapshots(game.id)
        assert (await world.store.notes(game.id))[0].text == "今晚很安静"
    await vote_to_the_end(game)
    assert not await world.store.count_set_aside()


@pytest.mark.parametrize(
    ("ruleset", "window"), [("three-body", "lobby"), ("three-body", "night"), ("m202", "day")]
)
async def test_a_button_that_it_posted_works_or_brings_a_fresh_screen(world, ruleset, window):
    moment, telegram = moments(ruleset)[window], world.server.world
    await put_in_redis(world, moment)
    await take_seats(world, moment)
    world.server.limits.enabled = False
    # By the verb and its first word: one `ask:GAME:role` stands for all.
    kinds = {tuple(one[3].split(":")[:3]): one for one in moment.buttons}
    for user, chat, message, data in kinds.values():
        await put_in_redis(world, moment, without=keys.OUTBOX)
        calls = len(world.server.calls)
        shown_on = telegram.chats[chat].find(message)
        press = await world.press(telegram.users[user], shown_on, data=data)
        shown = [one for one in world.server.calls[calls:] if one.chat_id and "text" in one.params]
        # A toast alone is a move done, or a refusal that gives its own reason.
        assert shown or (press.toast and "out of date" not in press.toast), data
        assert shown or not data.startswith("desk:"), data
        assert not await world.store.count_set_aside(), data
