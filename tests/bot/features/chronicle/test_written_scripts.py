"""A live game, written as a script, is judged to the same result."""

import os
from collections import Counter

import pytest
from msgspec.structs import replace

from bot.script.lexicon import Lexicon
from bot.script.playing import play
from bot.script.script import ScriptReader
from bot.script.writing import write_script
from phases import Window
from phases.state import Event
from roles.documents import nodes
from tests.bot.features.chronicle.live_games import AWKWARD, book_of, live_game, takes_text

GAMES = int(os.environ.get("BANSHA_SCRIPT_GAMES", "0"))
RULINGS = {"fell", "struck", "moved", "void", "votes", "drawn", "sheriff", "carded", "won", "told"}


def rulings(book, events):
    """A day's come before the next night's, since a script reports parting blows with the day."""
    kept = [event for event in events if event.kind in RULINGS]
    kept.sort(key=lambda event: (event.day, event.window is Window.DAY))
    return [(one.day, one.window, one.kind, without_text(book, one.details)) for one in kept]


def without_text(book, details):
    """A line keeps a player's words, but not the spaces around them."""
    order = details.get("order")
    if order and takes_text(book, order.move):
        return details | {"order": replace(order, args=order.seats, lead=order.actor)}
    return details


@pytest.mark.parametrize(
    ("rules", "games", "rare"),
    [
        ("three-body", 30, ["give-red", "# 🎲", "open dawn", "take_back", "lurking"]),
        ("m202", 25, ["rank_for", "open late", "lurking", "set-mark", "bring-back", "declare"]),
        ("classic", 24, ["- election:", "- runoff:", " explode", " heir "]),
        ("cupid", 8, ["cards: [", " take ", " link "]),
        ("mafia", 4, [" track "]),
        ("by-hand", 15, ["director strike"]),
        ("own", 15, [" / ", " convert ", " shoot ", "- election:"]),
    ],
)
def test_random_games_are_judged_as_they_were_played(library, rules, games, rare):
    book, reader, met = book_of(library, rules), ScriptReader(library), Counter()
    lexicon = Lexicon(library, book)
    for seed in range(GAMES or games):
        dealt, entries, ended = live_game(book, seed)
        names = (AWKWARD * 3)[seed % len(AWKWARD) :][: len(dealt.seats)]
        text = write_script(lexicon, dealt, entries, names, "Club: #1")
        (document,) = nodes.split(text)
        played = list(play(reader.read(nodes.compose(document))))

        assert [one.mismatches for one in played if one.mismatches] == [], seed
        assert played[-1].outcome.winner == ended.winner, seed
        assert played[-1].outcome.winners == ended.winners, seed
        steps = [step for one in played for step in one.steps if isinstance(step, Event)]
        events = [event for entry in entries for event in entry.events]
        assert rulings(book, steps) == rulings(book, events), seed
        met.update(line for line in rare if line in text)
    assert set(met) == set(rare)
