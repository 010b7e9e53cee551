"""Presses in other games, while `/record` is built and sent for a game with 50,000 posts."""

import asyncio
from functools import partial

from benchmarks.rig.report import Figure, percentile, require, waits
from benchmarks.rig.seeding import Seeder
from benchmarks.rig.stage import Running, Stage, open_stage
from benchmarks.rig.voters import Voters
from benchmarks.rows.posts import POSTS, fill
from bot.core.transaction import Transaction
from bot.store.record import Entry
from bot.tools.botapi import Person
from phases.commands import Post

_OTHER_GAMES, _PRESSES_A_SECOND = 20, 50
_ENTRIES_A_WRITE = 500
_WELL_UNDER_WAY, _PATIENCE = 0.5, 60


async def measure(quick: bool) -> list[Figure]:
    async with open_stage() as stage:
        seeder = Seeder(stage)
        models = await seeder.models(2)
        (game,), others = (
            await seeder.games(models[:1], 1),
            await seeder.games(models, _OTHER_GAMES),
        )
        await fill(stage, seeder, [game])
        for _ in range(POSTS // _ENTRIES_A_WRITE):
            await seeder.services.run(partial(_record_posts, game.id))
        voters, readers = Voters(stage, others), game.people[: 1 if quick else 3]
        async with stage.bansha() as bot:
            await voters.warm_up()
            quiet = await voters.steadily(_PRESSES_A_SECOND, lambda made: made >= 200)
            busy, started, memory = [], stage.clock.now(), [bot.megabytes()]
            watching = asyncio.create_task(_watch_memory(bot, memory))
            logging = asyncio.create_task(_time_to_log(stage, game.people[-1]))
            for person in readers:
                person.say("/record")
                is_done = partial(_is_done, stage, person, stage.clock.now())
                busy += await voters.steadily(_PRESSES_A_SECOND, is_done)
            building = (stage.clock.now() - started) / len(readers)
            log = await logging
            watching.cancel()
            await voters.require_all_counted()
    pages = [_page(person) for person in readers]
    require(all(page.count(b'class="said') >= POSTS for page in pages), "a file lacks its posts")
    during, usual = ([wait for _, wait in presses] for presses in (busy, quiet))
    return [
        Figure("/record", f"{len(pages[0]) / 1e6:.1f} MB in {building:.1f} s"),
        Figure(
            "memory of the bot and its worker, at the peak",
            f"{max(memory):.0f} MB ({memory[0]:.0f} MB before)",
            "under 200 MB",
            max(memory) < 200,
        ),
        Figure("press to toast in other games, before", waits(usual)),
        Figure("and meanwhile", waits(during), "p99 under 1 s", percentile(during, 99) < 1),
        Figure("/log in that game meanwhile", f"answered in {log:.2f} s"),
    ]


async def _record_posts(match_id: str, tx: Transaction) -> None:
    """Each post that counts for the lurking rule is a line of the record too."""
    room = await tx.room(match_id)
    assert room
    for _ in range(_ENTRIES_A_WRITE):
        room.record(Entry(tx.now, Post(1)))


def _page(person: Person) -> bytes:
    files = (message.document for message in person.chat.bot_messages)
    return next((file.content for file in files if file), b"")


def _is_done(stage: Stage, person: Person, asked: float, presses: int) -> bool:
    return bool(_page(person)) or stage.clock.now() > asked + _PATIENCE


async def _watch_memory(bot: Running, found: list[float]) -> None:
    while True:
        await asyncio.sleep(0.1)
        found.append(bot.megabytes())


async def _time_to_log(stage: Stage, person: Person) -> float:
    await asyncio.sleep(_WELL_UNDER_WAY)
    page, asked = person.chat.bot_messages[-1:], stage.clock.now()
    person.say("/log")
    while person.chat.bot_messages[-1:] == page and stage.clock.now() < asked + _PATIENCE:
        await asyncio.sleep(0.01)
    require("📰" in (person.chat.last.text or ""), "/log went unanswered")
    return stage.clock.now() - asked
