"""Seeded random games. `BANSHA_TEST_GAMES` sets how many of each kind are played."""

import os
from collections import Counter

import pytest

from phases import Scene, engine
from phases import commands as do
from phases.round.schedule import night_awaits_its_outs
from tests.phases.properties import play_checked
from tests.phases.random_play import RandomPlay
from tests.phases.table import BOOKS

GAMES = int(os.environ.get("BANSHA_TEST_GAMES", "25"))

pytestmark = [
    pytest.mark.parametrize("ruleset", BOOKS),
    pytest.mark.parametrize("timed", [True, False], ids=["timed", "untimed"]),
]


@pytest.mark.parametrize("overrides", [False, True], ids=["by-the-rules", "overridden"])
def test_every_step_keeps_the_properties(ruleset, timed, overrides):
    seen = Counter()
    for seed in range(GAMES):
        try:
            seen += play_checked(RandomPlay(BOOKS[ruleset], seed, timed=timed, overrides=overrides))
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise
    expected = {"refused", "secret outs", "carded", "order-taken"}
    if timed:
        expected |= {"draft-sent", "draft-refused", "motion-passed", "resumed", "held", "outage"}
    assert expected <= seen.keys(), "the random player no longer reaches these"


def test_a_preview_names_those_who_then_go_out(ruleset, timed):
    def fallen(events):
        return [event.details for event in events if event.kind in ("fell", "sheriff", "won")]

    book, compared = BOOKS[ruleset], 0
    for seed in range(GAMES // 2):
        play = RandomPlay(book, seed, timed=timed)
        for step, (command, _) in enumerate(play.commands()):
            if step % 15 == 0 and not play.game.paused:
                preview = engine.preview(book, play.game, play.now)
                assert fallen(preview) == fallen(_run_out(play)), seed
                compared += bool(fallen(preview))
            play.apply(command)
    assert compared


def _run_out(play):
    """The rest of the vote or the night, with no command but the clock's."""
    game, now, events = play.game.copy(), play.now, []
    by_night = night_awaits_its_outs(play.scene)
    while not game.over and (
        night_awaits_its_outs(Scene.of(play.book, game))
        if by_night
        else game.turn == play.game.turn
    ):
        if game.clock:
            now = max(now, game.clock.held_until or game.clock.deadline)
        events += engine.apply(play.book, game, do.Tick() if game.clock else do.Close(), now)
    return events + engine.parting_blows(play.book, game, now)
