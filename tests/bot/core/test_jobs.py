"""Heavy work is done beside the path of updates, within bounds, and once."""

import asyncio
import threading

from bot.core import jobs
from bot.features.chronicle import file, script
from bot.features.whatif.answering import Answerer
from bot.runtime import worker
from bot.script.script import ScriptReader
from bot.store import keys
from tests.operations.running import SMALL, running
from tests.world import heard


async def stranger(world, name="Sam"):
    person = world.server.user(name)
    person.start()
    await world.settle()
    return person


async def ended(world):
    game = await world.game(SMALL)
    await world.say(game.director, f"/card {game.number(game.the('killer'))} red")
    assert (await game.state()).over
    return game


def spy(monkeypatch, module, name, before=lambda: None):
    calls, real = [], getattr(module, name)

    def spying(*arguments):
        calls.append(arguments)
        before()
        return real(*arguments)

    monkeypatch.setattr(module, name, spying)
    return calls


async def test_a_ballot_is_taken_while_a_question_is_being_worked_out(world, monkeypatch):
    game, sam, go_on = await world.game(SMALL), await stranger(world), threading.Event()
    calls = spy(monkeypatch, Answerer, "_typed", lambda: go_on.wait(10))
    sam.say("/whatif")
    await world.take_updates()
    assert not calls
    working = asyncio.create_task(jobs.run_waiting(world.services))
    await world.server.until(lambda: calls, 10)
    game.seats[0].say("/vote 2")
    await world.take_updates()
    assert (await game.state()).ballots and not working.done()
    go_on.set()
    await working


async def test_one_person_has_a_few_jobs_waiting_and_takes_turns_with_others(world, monkeypatch):
    sam, ann = await stranger(world), await stranger(world, "Ann")
    calls = spy(monkeypatch, Answerer, "_typed")
    for count in range(10):
        sam.say(f"/whatif nonsense{count}")
    ann.say("/whatif mine")
    await world.take_updates()
    world.clock.skip(1)
    await world.settle()
    texts = [answerer._question.text for (answerer,) in calls]
    assert len(texts) == jobs.MOST_WAITING_FROM_ONE_MINUTE + 1
    assert "mine" in texts[:2]
    assert "still working on your earlier requests" in heard(sam)


async def test_questions_sent_minutes_apart_during_an_outage_are_all_answered(world, monkeypatch):
    sam, calls = await stranger(world), spy(monkeypatch, Answerer, "_typed")
    for count in range(6):
        sam.say(f"/whatif nonsense{count}")
        world.clock.skip(120)
    await world.settle()
    assert len(calls) == 6


async def test_a_job_that_a_restart_cuts_short_is_answered_once(world, monkeypatch):
    sam, go_on = await stranger(world), threading.Event()
    calls, before = (
        spy(monkeypatch, Answerer, "_typed", lambda: go_on.wait(10)),
        sam.chat.bot_messages[:],
    )
    sam.say("/whatif")
    await world.take_updates()
    async with running(jobs.run_waiting(world.services)):
        await world.server.until(lambda: calls, 10)
    go_on.set()
    await world.restart()
    lease = keys.job_lease(str(sam.id))
    assert await world.store.redis.ttl(lease) > 0
    await world.store.redis.delete(lease)
    await world.settle()
    assert len(sam.chat.bot_messages) == len(before) + 1


async def test_a_job_that_fails_is_answered_and_holds_up_no_other(world, monkeypatch):
    world.expects_errors = True
    sam = await stranger(world)
    with monkeypatch.context() as patch:
        spy(patch, Answerer, "_typed", lambda: 1 / 0)
        (apology,) = await world.say(sam, "/whatif")
    assert not apology.buttons
    assert await world.store.redis.hexists(keys.ASIDE, f"job:{sam.id}")
    (answer,) = await world.say(sam, "/whatif")
    assert answer.buttons


async def test_a_script_is_written_once_for_all_who_ask(world, monkeypatch):
    game, calls = await ended(world), spy(monkeypatch, script, "write_script")
    askers = game.seats[:2]
    for person in askers * 10:
        person.press(game.board("script"), "script")
    await world.take_updates()
    assert not calls
    await world.settle()
    assert len(calls) == 1
    assert [sum(bool(m.document) for m in one.chat.bot_messages) for one in askers] == [1, 1]


async def test_the_chronicle_is_drawn_after_the_game_has_ended_even_by_another_process(world):
    game = await world.game(SMALL)
    game.director.say(f"/card {game.number(game.the('killer'))} red")
    await world.take_updates()
    await world.deliver()
    assert (await game.state()).over
    assert not any(message.document for message in game.group.bot_messages)
    await world.restart()
    await world.settle()
    assert game.group.last.document.name.endswith(".html")


async def test_a_script_that_aliases_make_huge_is_refused_unread(world, monkeypatch):
    sam, calls = await stranger(world), spy(monkeypatch, ScriptReader, "read")
    night = "&n {night: [" + "A kill B, " * 50 + "]}"
    script = f"ruleset: three-body\nseats: {{A: killer, B: police}}\nphases: [{night}{', *n' * 90}]"
    assert await world.say(sam, f"/whatif {script}")
    assert not calls


async def test_a_long_page_is_drawn_by_a_worker_while_quick_jobs_pass_it(world, monkeypatch):
    game, go_on, run = await world.game(SMALL), asyncio.Event(), worker.run
    ann, bo = game.seats[:2]
    await world.say(ann, "I have <b>nothing</b> to hide", game.group)
    (usual,) = await world.say(ann, "/record")
    calls = []

    async def held_up(*arguments):
        calls.append(arguments)
        await go_on.wait()
        return await run(*arguments)

    monkeypatch.setattr(file, "LINES_OF_A_LONG_GAME", 0)
    monkeypatch.setattr(worker, "run", held_up)
    ann.say("/record")
    await world.take_updates()
    working = asyncio.create_task(jobs.run_waiting(world.services))
    await world.server.until(lambda: calls, 10)
    bo.say("/log")
    await world.take_updates()
    while await world.store.redis.exists(keys.jobs(str(bo.id))):
        await asyncio.sleep(0.01)
    assert not working.done()
    go_on.set()
    await working
    await world.settle()
    assert len(calls) == 1 and ann.chat.last is not usual
    assert b"nothing" in usual.document.content
    assert (
        ann.chat.last.document.content.split(b"<main>")[1]
        == usual.document.content.split(b"<main>")[1]
    )
