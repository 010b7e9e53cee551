"""Several games at once, from the deal to the end, through real bots in a storm."""

import asyncio
import json
import random
from collections import defaultdict
from functools import partial

from bot.store import keys
from bot.store.transient import retry_transient
from phases import Lots, Window
from tests.chaos.evidence import Arrival, Downtime, Evidence, content_of
from tests.chaos.players import Players
from tests.chaos.storm import JUMPING_MACHINE, Storm
from tests.chaos.twin import open_twin
from tests.operations.process import eventually, open_stage

_RULESETS = ("three-body", "m202", "classic")
_PATIENCE = 180
_MOST_STEPS = 400


async def play_wave(folder, library, seed, *, games, seats, workers=0, **weather):
    """With no `workers`, one bot polls."""
    rng = random.Random(seed)
    async with open_stage(folder) as stage, open_twin(folder, library, stage.server.bot) as twin:
        stage.settings |= JUMPING_MACHINE
        bots = await stage.start_workers(workers) if workers else [await stage.start()]
        tables = [
            await _gather(stage, library, _RULESETS[n % 3], rng.choice(seats), rng.getrandbits(32))
            for n in range(games)
        ]
        await twin.copy(stage.store.redis)
        first_call = len(stage.server.calls)
        storm = Storm(stage, bots, rng, **weather)
        storm.begin()
        try:
            await _play(stage, storm, tables)
        finally:
            await storm.end()
        await _settle(stage, storm)

        for players in tables:
            story = players.story
            story.record = await stage.store.record(story.id)
            story.notes = await stage.store.notes(story.id)
            story.end = await players.game.state()
            story.warned = {
                entity["unix_time"]
                for message in players.game.group.bot_messages
                for entity in message.entities
                if entity["type"] == "date_time" and message.text.startswith("⏰")
            }
            await twin.replay(story)
        arrived, shown = _received(stage.server.calls, first_call, storm.deaths, twin.owed.boards)
        leftovers = [one async for one in _leftovers(stage, tables)]
        stories = [players.story for players in tables]
        logs = (line for process in stage.processes for line in process.log.splitlines())
        warnings = [line for line in logs if '"warning"' in line]
        return Evidence(stories, twin.owed, arrived, shown, leftovers, storm.counts, warnings)


async def _gather(stage, library, ruleset, seats, seed):
    book = library.books[ruleset]
    table = book.line_up(seats, Lots(seed))
    game = await stage.lobby(f"{ruleset} lurking=off table={','.join(table)}", seats)
    return Players(game, book, (await game.match()).settings.table, library, random.Random(seed))


async def _play(stage, storm, tables):
    for players in tables:
        players.begin()
    await _settle(stage, storm)
    for players in tables:
        await retry_transient(players.game.learn_the_deal)
    for _ in range(_MOST_STEPS):
        matches = [await retry_transient(players.game.match) for players in tables]
        for players in tables:
            story = players.story
            length = await retry_transient(partial(stage.store.redis.llen, keys.record(story.id)))
            story.looks.append((length, stage.clock.now()))
        if all(match.closed for match in matches):
            return
        pairs = list(zip(tables, matches, strict=True))
        sent = await asyncio.gather(*(_send_moves(stage, storm, *pair) for pair in pairs))
        if not any(sent) and not await _outage(storm, pairs):
            stage.clock.skip(
                max(0, await retry_transient(stage.store.next_due) - stage.clock.now())
            )
            storm.deadline_passes()
        await _settle(stage, storm)
    raise AssertionError("the games do not end")


async def _send_moves(stage, storm, players, match):
    """Gives how many were sent."""
    moves = players.story.moves
    before = len(moves)

    def are_taken():
        waiting = {pending.update["update_id"] for pending in stage.server.updates.pending}
        return waiting.isdisjoint(move.update["update_id"] for move in moves[before:])

    for _ in players.play(match):
        await eventually(are_taken, "the moves so far are taken", _PATIENCE)
    if len(moves) > before:
        storm.moves_are_sent()
    return len(moves) - before


async def _outage(storm, pairs):
    """Until just before the next deadline of any game, if the storm has one in store."""
    running = [(players.story, match.game) for players, match in pairs if not match.game.over]
    if not running:
        return False
    first = min((game for _, game in running), key=lambda game: game.clock.deadline)
    kind = "day" if first.window is Window.DAY else "night"
    if times := await storm.outage_before(first.clock.deadline, kind):
        for story, _ in running:
            story.downtimes.append(Downtime(len(story.windows), *times))
    return bool(times)


async def _settle(stage, storm):
    """Until all is taken, done and sent. Time is skipped only where the outbox waits for it."""
    store, clock, out = stage.store, stage.clock, keys.OUTBOX

    async def is_settled():
        # A press would expire if time were skipped now.
        if storm.is_killing or stage.server.updates.pending:
            return False
        async with store.redis.pipeline() as together:
            together.zcount(keys.DUE, "-inf", clock.now()).get(keys.HEARD)
            together.exists(f"{out}leased", keys.JOB_OWNERS, keys.UNTOLD)
            together.exists(f"{out}ready").lindex(f"{out}sent", 29)
            together.zrange(f"{out}waiting", 0, 0, withscores=True)
            due, heard, is_busy, ready, thirtieth, waiting = await together.execute()
        if is_busy:
            return False
        if ready or waiting:
            at = float(thirtieth or 0) + 1.05 if ready else waiting[0][1] + 0.01
            if not stage.server.updates.pending:
                clock.skip(max(0, at - clock.now()))
            return False
        if due or float(heard) <= clock.now() - 15:
            # The bot waits for a poll to come back empty, which would take real seconds.
            stage.server.updates.end_poll()
            return False
        return True

    await eventually(lambda: retry_transient(is_settled), "the bot has caught up", _PATIENCE)


def _received(calls, first_call, deaths, boards):
    """From the server's own list of calls: each chat's new messages, and every last text."""
    arrived, shown, latest, deaths = defaultdict(list), {}, {}, dict(deaths)
    for place, call in enumerate(calls[first_call:], first_call):
        for chat in deaths.get(place, set()) & latest.keys():
            latest[chat].doubt = latest[chat].doubt or "bot killed during the send"
        # Any later call to the chat shows that the bot was done with the one before.
        latest.pop(call.chat_id, None)
        if not isinstance(message := call.result, dict) or "message_id" not in message:
            continue
        chat, text = message["chat"]["id"], call.params.get("text")
        shown[chat, message["message_id"]] = text
        if call.method.startswith("send"):
            doubt = "" if call.status == 200 else "no reply, or an error after the effect"
            latest[chat] = Arrival(_content(message, text, boards), doubt)
            arrived[chat].append(latest[chat])
    return dict(arrived), shown


def _content(message, text, boards):
    if "document" in message:
        return "document", message["document"]["file_name"]
    if name := boards.get((message["chat"]["id"], text.partition("\n")[0])):
        return "board", name
    rows = message.get("reply_markup", {}).get("inline_keyboard", ())
    return content_of(text, [one.get("callback_data") or one["url"] for row in rows for one in row])


async def _leftovers(stage, tables):
    for name, cause in (await stage.store.redis.hgetall(keys.ASIDE)).items():
        yield f"set aside: {name.decode()}: {cause.decode()}"
    for violation in stage.server.violations:
        yield f"against the Bot API: {violation}"
    for game in (players.game for players in tables):
        for person in game.people:
            if not game.group.member(person).may("can_send_messages"):
                yield f"{game.id}: {person.first_name} is still muted"
    for process in stage.processes:
        for line in process.log.splitlines():
            if not line.startswith("{") or json.loads(line)["level"] not in ("info", "warning"):
                yield f"logged: {line}"
