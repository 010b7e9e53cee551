"""A short storm passes every check, and each check catches what is planted in its evidence."""

import asyncio
import copy

import pytest

from phases.commands import Cast
from tests.chaos import checks
from tests.chaos.evidence import Arrival
from tests.chaos.storm import COMMON
from tests.chaos.wave import play_wave

KILLS = [("bot", "at a send"), ("Redis", "at a move"), ("bot and Redis", "at a deadline")]


def lose_a_move(evidence):
    record = evidence.stories[0].record
    record.remove(next(entry for entry in record if isinstance(entry.command, Cast)))


def double_a_move(evidence):
    record = evidence.stories[0].record
    place = next(n for n, entry in enumerate(record) if isinstance(entry.command, Cast))
    record.insert(place, record[place])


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
    lose_a_move: {"moves", "endings"},
    double_a_move: {"moves", "endings"},
    lose_a_team_message: {"moves"},
    double_a_close: {"windows", "endings"},
    change_the_winner: {"endings"},
    lose_a_message: {"messages"},
    swap_two_messages: {"messages"},
    lose_an_edit: {"messages"},
    repeat_a_message: {"repeats"},
}


@pytest.fixture
def evidence(tmp_path, shelf):
    return asyncio.run(play_wave(tmp_path, shelf, 1, games=3, seats=[7], kills=KILLS, lull=20))


# One test, so that parallel workers do not each play the games.
def test_games_survive_a_storm_and_each_check_can_fail(evidence):
    assert checks.findings(evidence) == {}
    assert len(evidence.faults) == len(COMMON) + len(KILLS), evidence.faults
    assert {story.end.ruleset for story in evidence.stories} == {"three-body", "m202"}
    assert checks.count_repeats(evidence).total() > 0

    for plant, failing in PLANTED.items():
        tampered = copy.deepcopy(evidence)
        plant(tampered)
        assert checks.findings(tampered).keys() == failing, plant.__name__
