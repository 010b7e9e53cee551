"""Random set-ups, played at random to their end. `BANSHA_TEST_GAMES` sets how many."""

import os
from collections import Counter

import pytest

from tests.phases.properties import play_checked
from tests.phases.random_play import RandomPlay
from tests.roles.setups.random_setups import random_book

GAMES = int(os.environ.get("BANSHA_TEST_GAMES", "30"))


@pytest.mark.parametrize("timed", [True, False], ids=["timed", "untimed"])
def test_every_step_keeps_the_properties(timed):
    seen = Counter()
    for seed in range(timed, 2 * GAMES, 2):
        try:
            play = RandomPlay(random_book(seed), seed, timed=timed, overrides=seed % 3 == 0)
            seen += play_checked(play)
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise
    expected = {"tracked", "watched", "greeted", "converted", "loves", "turned", "void", "shot"}
    assert expected <= seen.keys(), "the random player no longer reaches these"
