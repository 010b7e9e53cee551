"""A press, and `/posts`, in a game with 50,000 posts."""

import asyncio
import itertools
from functools import partial
from random import Random

from benchmarks.rig.comparing import costs_by_turns
from benchmarks.rig.report import Figure, require, same_cost
from benchmarks.rig.seeding import Seeded, Seeder
from benchmarks.rig.stage import Running, Stage, open_stage
from benchmarks.rig.voters import Voters
from bot.core.transaction import Transaction
from bot.features.posts import keeping, keys
from bot.features.posts.reading import open_posts
from bot.features.posts.records import Post
from bot.store.write import Write
from bot.tools.botapi import Person

POSTS, _POSTS_A_WRITE = 50_000, 500
_DAYS, _CHARACTERS = 14, 60
_PATIENCE = 20


async def measure(quick: bool) -> list[Figure]:
    # Fewer games would put each voter over the flood guard.
    games, rounds, presses, requests = (10, 1, 200, 20) if quick else (10, 2, 200, 100)
    async with open_stage() as stage:
        seeder = Seeder(stage)
        models = await seeder.models(2)
        talkative, quiet = await seeder.games(models, games), await seeder.games(models, games)
        await fill(stage, seeder, talkative)
        old, new = Voters(stage, talkative), Voters(stage, quiet)
        async with stage.bansha() as bot:
            cost, usual = await costs_by_turns(bot, [old, new], rounds, presses)
            reading = await _cost_of_reading(stage, bot, talkative, requests)
    what = f"CPU for a press with {POSTS:,} posts"
    return [
        same_cost(what, cost, "with none", usual),
        Figure(
            f"CPU for /posts with {POSTS:,} posts",
            f"{reading * 1000:.1f} ms, the mean of {requests}",
            "under 100 ms",
            reading < 0.1,
        ),
    ]


async def fill(stage: Stage, seeder: Seeder, games: list[Seeded]) -> None:
    """The first game's posts are kept as the bot keeps them, and copied to the others."""
    first, *others = games
    for start in range(0, POSTS, _POSTS_A_WRITE):
        await seeder.services.run(partial(_keep_posts, first.id, start))
    write = Write()
    for game, key in itertools.product(others, (keys.posts, keys.counts, keys.index)):
        write.redis("COPY", key(first.id), key(game.id))
    await stage.store.commit(write)
    for game in games:
        kept = (await open_posts(seeder.services, game.view.match)).counts.total
        require(kept == POSTS, f"a game has {kept} posts")


async def _keep_posts(match_id: str, start: int, tx: Transaction) -> None:
    room, lots = await tx.room(match_id), Random(start)
    assert room
    for number in range(start, start + _POSTS_A_WRITE):
        seat, day = lots.randint(1, len(room.match.players)), number * _DAYS // POSTS
        text = "".join(chr(0x4E00 + lots.randrange(3000)) for _ in range(_CHARACTERS))
        post = Post(tx.now, seat, day, text, chat=room.match.chat, message=number + 1)
        await keeping.add(room, post, f"{post.chat}:{post.message}")


async def _cost_of_reading(stage: Stage, bot: Running, games: list[Seeded], count: int) -> float:
    """CPU seconds of the bot and Redis together, from the command to its page."""
    people = [person for game in games for person in game.people][:count]
    await asyncio.sleep(1)
    before = bot.usage()
    for number, person in enumerate(people):
        person.say(f"/posts {number % len(games[0].people) + 1}")
    until = stage.clock.now() + _PATIENCE
    while not all(_has_a_page(person) for person in people) and stage.clock.now() < until:
        await asyncio.sleep(0.05)
    cost = bot.usage().since(before).cost
    require(len(people) == count and all(map(_has_a_page, people)), "/posts went unanswered")
    return cost / count


def _has_a_page(person: Person) -> bool:
    return any(message.html.count("<blockquote>") == 10 for message in person.chat.bot_messages)
