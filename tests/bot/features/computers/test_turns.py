"""Computer players in a group."""

from collections import Counter

import pytest

from phases import commands as do

TABLE = "killer:2,police,doctor,civilian:4"
SECRET_TABLE = "whisperer,seer,witch,hunter,knight,crow,general"


async def seated(world, table, people, settings="live"):
    count = sum(int(part.partition(":")[2] or 1) for part in table.split(","))
    game = await world.lobby(f"{settings} table={table}", people)
    lobby = game.board("computer")
    for _ in range(count - people):
        game.director.press(lobby, data=game.data("computer", 1))
    await game.say(game.director, "/begin")
    await game.learn_the_deal()
    game.computers = [number for number, one in enumerate(game.seats, 1) if one is None]
    return game


async def skip(world, seconds):
    """Unlike `world.wait`, this lets no time pass for the group's limits."""
    world.clock.skip(seconds)
    await world.settle(patience=0)


async def step(world, game):
    """On to whatever is due next."""
    match = await game.match()
    due = min([match.game.clock.deadline, *match.timers.values()])
    await skip(world, max(0.01, due - world.clock.now()))


async def sent(game, kind):
    record = await game.world.store.record(game.id)
    return [entry for entry in record if isinstance(entry.command, kind)]


async def hand_to_a_computer(world, game, person):
    await world.say(game.director, "/desk")
    page = game.director.chat.last
    await world.press(game.director, page, data=game.data("ask", "replace", game.number(person), 0))
    await game.tap(game.director, "Yes")


@pytest.mark.parametrize(("ruleset", "table"), [("three-body", TABLE), ("m202", SECRET_TABLE)])
async def test_a_table_of_computers_plays_to_the_end_at_fixed_times(world, ruleset, table):
    game = await seated(world, table, 0, f"{ruleset} live")
    for _ in range(200):
        if (await game.state()).over:
            break
        await step(world, game)
    state = await game.state()
    assert state.winner

    opened, night_moves, ballots = None, set(), Counter()
    for entry in await world.store.record(game.id):
        for event in entry.events:
            opened = entry.at if event.kind == "window-opens" else opened
            if event.kind == "order-taken":
                night_moves.add(round(entry.at - opened))
            if isinstance(entry.command, do.Cast):
                ballots[event.day, entry.command.seat] += 1
    assert night_moves == {3}
    assert 1 <= max(ballots.values()) <= 3


async def test_they_vote_after_three_seconds_and_again_once_the_people_have(world):
    game = await seated(world, "killer,police,civilian:6", 3)
    await game.until("day")
    state = await game.state()
    computers = {number for number in game.computers if state.seat(number).alive}
    await skip(world, state.clock.opened + 2 - world.clock.now())
    assert not (await game.state()).ballots
    await skip(world, 1)
    assert {ballot.voter for ballot in (await game.state()).ballots} == computers

    suspect = next(number for number in computers if state.seat(number).role == "civilian")
    for person in game.people:
        if state.seat(game.number(person)).alive:
            await game.say(person, f"/vote {suspect}")
    before = len(game.group.bot_messages)
    await skip(world, 3)
    await world.deliver(5)
    answers = [message.text or "" for message in game.group.bot_messages[before:]]
    assert any(f"\n{suspect}. 🤖" in f"\n{text}" for text in answers)


@pytest.mark.parametrize("person_moves", [True, False])
async def test_a_team_move_is_sent_only_if_the_person_has_sent_none(world, person_moves):
    game = await world.game("killer:2,police,civilian:3", "live")
    person, other = game.all("killer")
    await hand_to_a_computer(world, game, other)
    if person_moves:
        await game.act(person, "kill", other)
    await game.until("night")
    await skip(world, 3)
    (order,) = (await game.state()).orders
    assert order.seat == game.number(person if person_moves else other)
    assert (order.args == [game.number(other)]) == person_moves


async def test_a_seat_handed_over_late_in_a_window_is_still_played(world):
    game = await world.game("killer,police,doctor,civilian:3", "live")
    await hand_to_a_computer(world, game, game.the("civilian"))
    await game.until("night")
    await skip(world, 30)
    await hand_to_a_computer(world, game, game.the("police"))
    await skip(world, 3)
    assert [order.move for order in (await game.state()).orders] == ["check"]


async def test_they_go_along_with_most_of_the_people_and_not_with_half(world):
    game = await seated(world, TABLE, 2)
    first, second = game.people
    await game.say(first, "/speedup 2")
    await skip(world, 5)
    assert (await game.state()).clock.stage == 0
    await game.say(second, "/speedup 2")
    await skip(world, 3)
    assert (await game.state()).clock.stage == 2
    assert len(await sent(game, do.Request)) == 4


async def test_they_get_no_cards_for_lurking(world):
    game = await seated(world, "killer,police,doctor,civilian:6", 1, "live lurking=on")
    await game.until("day")
    await game.close()
    state = await game.state()
    assert [seat.number for seat in state.seats if seat.cards.yellow] == [
        game.number(game.people[0])
    ]
    assert len(await sent(game, do.Excuse)) <= len(game.computers)


async def test_a_pause_holds_them_and_a_restart_does_not_lose_them(world):
    game = await seated(world, TABLE, 1)
    await game.until("night")
    await world.say(game.director, "/pause")
    await skip(world, 600)
    assert not (await game.state()).orders
    await world.restart()
    await world.say(game.director, "/resume")
    await world.restart()
    await skip(world, 3)
    assert len((await game.state()).orders) >= 2


async def test_they_play_a_window_again_after_an_undo(world):
    game = await seated(world, TABLE, 1)
    await game.until("night")
    await skip(world, 3)
    before = (await game.state()).orders
    await world.say(game.director, "/desk")
    await game.tap(game.director, "Undo", "Night 1", "clear")
    assert before
    assert not (await game.state()).orders
    await skip(world, 3)
    assert (await game.state()).orders == before


async def test_computers_left_in_a_deadlock_call_it_a_draw(world):
    game = await seated(world, SECRET_TABLE, 0, "m202 live")

    async def go_to_day_eleven(tx):
        (await tx.room(game.id)).game.day = 11

    await world.services.run(go_to_day_eleven)
    await skip(world, 3)
    assert (await game.state()).winner == "draw"


async def test_a_window_that_the_director_closes_at_once_is_still_played(world):
    game = await seated(world, "killer:2,police,civilian:5", 0, "live missed_skill=skip")
    await game.until("night")
    before = len(await sent(game, do.Send))
    await world.say(game.director, "/next")
    assert (await game.state()).window == "dawn"
    assert (before, len(await sent(game, do.Send))) == (0, 2)
