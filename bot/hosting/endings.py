"""After the last ruling: the reveal, closing for good, and at last forgetting."""

from bot.hosting import awards, extensions
from bot.hosting.table import Table
from bot.screens import deeds, posts
from bot.store.mail import Screen

DAY = 24 * 3600
OPEN_AFTER_END = DAY
OPEN_AFTER_LIVE_END = 15 * 60
KEPT_AFTER_CLOSING = 30 * DAY


async def end(table: Table) -> None:
    say, match = table.say, table.match
    match.timers.clear()
    match.consent = None
    table.post(posts.reveal(table))
    match.revealed, match.waiting = True, []
    if overrides := deeds.overrides(table, await table.entries()):
        table.post(overrides)
    if table.seeing_directors:
        at = match.timers["close"] = table.now + (
            OPEN_AFTER_LIVE_END if table.live else OPEN_AFTER_END
        )
        desk = [[table.button(say("button-desk"), "desk")]]
        table.tell_directors(Screen(say("ended-for-director", at=say.time(at)), desk), secret=True)
    else:
        match.closed = True
    for task in extensions.ON_END:
        await task(table)
    if match.closed:
        await close(table)


@extensions.timer("close")
async def close(table: Table) -> None:
    table.match.closed = True
    awards.settle(table)
    table.match.timers = {"forget": table.now + KEPT_AFTER_CLOSING}
    for task in extensions.ON_CLOSE:
        await task(table)


@extensions.timer("forget")
async def forget(table: Table) -> None:
    match = table.match
    group = await table.work.group(match.chat)
    group.matches = {topic: one for topic, one in group.matches.items() if one != match.id}
    table.work.erase(table)
