"""A short storm passes every check, and each check catches what is planted in its evidence."""

import asyncio
import copy
from dataclasses import replace

import pytest

from bot.store.record import Entry
from phases.commands import Cast
from tests.chaos import checks
from tests.chaos.evidence import Arrival
from tests.chaos.storm import COMMON, JUMPS
from tests.chaos.wave import play_wave

KILLS = [("bot", "at a send"), ("Redis", "at a move"), ("bot and Redis", "at a deadline")]


def ballots(evidence):
    """The stored ballots of a game, each with the move that was sent for it."""
    for story in evidence.stories:
        if found := [pair for pair in story.stored_moves() if isinstance(pair[0].command, Cast)]:
            return story, found
    raise AssertionError("nobody voted")


def lose_a_move(evidence):
    story, stored = ballots(evidence)
    story.record.remove(stored[-1][0])


def let_an_older_ballot_stand(evidence):
    story, stored = ballots(evidence)
    entry, move = stored[-1]
    older = Cast(move.seat, 99)
    story.moves.insert(0, replace(move, what=older, update={"update_id": 0}))
    story.record.insert(story.record.index(entry) + 1, Entry(entry.at, older))


def after_the_outage(evidence):
    story = next(story for story in evidence.stories if story.downtimes)
    [down] = story.downtimes
    return down, [e for n, e in story.entries() if n == down.window and e.at >= down.until]


def close_on_time_after_an_outage(evidence):
    down, entries = after_the_outage(evidence)
    entries[-1].at = down.until + 20


def hush_up_an_outage(evidence):
    for entry in after_the_outage(evidence)[1]:
        entry.events = [event for event in entry.events if event.kind != "outage"]


def follow_a_jump_back(evidence):
    ballots(evidence)[1][0][0].at -= 8 * 3600


def follow_a_jump_ahead(evidence):
    ballots(evidence)[1][0][0].at += 24 * 3600


def hush_up_a_jump(evidence):
    evidence.warnings.clear()


def double_a_move(evidence):
    story, [(entry, _), *_] = ballots(evidence)
    story.record.insert(story.record.index(entry), entry)


def lose_a_team_message(evidence):
    next(story for story in evidence.stories if story.notes).notes.pop()


def double_a_close(evidence):
    record = evidence.stories[0].record
    closes = (n for n, one in enumerate(record) if any(e.kind == "day-closes" for e in one.events))
    place = next(closes)
    record.insert(place, record[place])


def change_the_winner(evidence):
    evidence.stories[0].end.winner = "nobody"


def lose_a_message(evidence):
    chat = min(evidence.arrived)
    last = evidence.arrived[chat][-1].content
    evidence.arrived[chat] = [one for one in evidence.arrived[chat] if one.content != last]


def swap_two_messages(evidence):
    arrived = evidence.arrived[min(evidence.arrived)]
    arrived[0], arrived[-1] = arrived[-1], arrived[0]


def lose_an_edit(evidence):
    evidence.shown[next(iter(evidence.owed.edits))] = "As it was"


def repeat_a_message(evidence):
    arrived = evidence.arrived[min(evidence.arrived)]
    arrived[-1].doubt = ""
    arrived.append(Arrival(arrived[-1].content))


PLANTED = {
    lose_a_move: {"moves"},
    double_a_move: {"moves"},
    let_an_older_ballot_stand: {"order"},
    close_on_time_after_an_outage: {"outages"},
    hush_up_an_outage: {"outages"},
    follow_a_jump_back: {"clocks"},
    follow_a_jump_ahead: {"clocks"},
    hush_up_a_jump: {"clocks"},
    lose_a_team_message: {"moves"},
    double_a_close: {"windows", "endings"},
    change_the_winner: {"endings"},
    lose_a_message: {"messages"},
    swap_two_messages: {"messages"},
    lose_an_edit: {"messages"},
    repeat_a_message: {"repeats"},
}


@pytest.fixture
def evidence(tmp_path, library):
    """Behind a webhook until an outage on the first day, and polling from then on."""
    weather = {"kills": KILLS, "outages": [("day", 20)], "jumps": JUMPS, "lull": 20}
    how = {"games": 3, "seats": [7], "workers": 1, "then_poll": True}
    return asyncio.run(play_wave(tmp_path, library, 1, **how, **weather))


# One test, so that parallel workers do not each play the games.
def test_games_survive_a_storm_and_each_check_can_fail(evidence):
    assert checks.findings(evidence) == {}
    assert len(evidence.faults) == len([*COMMON, *KILLS, *JUMPS, "outage", "overtaken update"])
    assert {story.end.ruleset for story in evidence.stories} == {"three-body", "m202", "classic"}
    classic = evidence.stories[2].phases
    assert classic[0] == "dusk"
    assert "election" in classic
    # The first night may decide so small a game.
    assert "runoff" in classic or "day" not in classic
    assert checks.count_repeats(evidence).total() > 0

    for plant, failing in PLANTED.items():
        tampered = copy.deepcopy(evidence)
        plant(tampered)
        assert checks.findings(tampered).keys() >= failing, plant.__name__
