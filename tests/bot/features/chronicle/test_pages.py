"""The page can tell any game, and says of every seat that is out why."""

import re

import pytest

from bot.core.read_only_room import ReadOnlyRoom
from bot.features import load_features
from bot.features.chronicle.page import page
from bot.store.records import Account, Match, Player, Settings
from locales import LANGUAGES
from tests.bot.features.chronicle.live_games import AWKWARD, live_game


@pytest.mark.parametrize("ruleset", ["three-body", "m202"])
def test_random_games_are_told(library, ruleset, caplog):
    names = ["<u>Ann", *AWKWARD]
    for seed in range(6):
        _, entries, game = live_game(library.books[ruleset], seed)
        players = [Player(Account(seat.number, names[seat.number - 1])) for seat in game.seats]
        settings = Settings(ruleset, LANGUAGES[seed % 3])
        match = Match("abc234", -1, "<u>Club", settings, [], 0, players=players, game=game)
        html = page(
            ReadOnlyRoom(match, library, load_features(), "bot", 0),
            entries,
            dict(enumerate(entries)),
            [],
        )

        blows = sum(len(seat.out.blows) for seat in game.seats if seat.out)
        assert html.count('class="cause"') == blows
        assert set(re.findall('href="#(.*?)"', html)) <= set(re.findall('id="(.*?)"', html))
        assert not re.search("<u>|[\x01-\x07]", html)
    assert not caplog.records
