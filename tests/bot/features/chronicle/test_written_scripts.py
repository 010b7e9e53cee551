"""A live game, written as a script, is judged to the same result."""

import os
from collections import Counter

import pytest

from bot.script.playing import play
from bot.script.script import ScriptReader
from bot.script.writing import write_script
from bot.store.records import Entry
from phases import Refusal, Window
from phases import commands as do
from phases.state import Event
from roles.documents import nodes
from tests.phases.random_play import RandomPlay

GAMES = int(os.environ.get("BANSHA_SCRIPT_GAMES", "40"))
AWKWARD = [
    "Ann Lee", "ann lee", "all", "Director", "导演", "by", "由", "", "🐺", "null", "007", "No",
    "a: b", "# c", "[d], e", "张三，李四", "---", "Ａnn Lee", "'\"\\", "محمد", "น้ำ", "*x", "seat.8",
    "x" * 64,
]  # fmt: skip
TEXTS = ["a: b, #c", '"\\\n---\n', " 好，by 1 ", "🐺\u2028x", "plain words"]
RULINGS = {"fell", "struck", "moved", "void", "votes", "drawn", "sheriff", "carded", "won"}


def live_game(book, seed):
    """The game as dealt, its record, and the game at its end."""
    live = RandomPlay(book, seed, timed=True, overrides=True)
    rng, dealt, entries = live.rng, live.game.copy(), [Entry(0, None, list(live.events))]

    def apply(command):
        if isinstance(command, do.Send) and command.move == "proclaim":
            command.args = [rng.choice(TEXTS)]
        if isinstance(command, do.Send) and command.ranked and len(entries) % 2:
            command.args, command.ranked = command.ranked, None
        if not isinstance(events := live.apply(command), Refusal):
            entries.append(Entry(live.now, command, events))

    for command, _ in live.commands(rng.choice([150, 5000, 5000])):
        apply(command)
    apply(do.End(rng.choice([None, "draw", *book.ruleset.camps])))
    return dealt, entries, live.game


def rulings(events):
    return [
        (event.day, event.window, event.kind, event.details)
        for event in events
        if event.kind in RULINGS
    ]


def by_phase(ruling):
    return ruling[0], ruling[1] is Window.DAY


@pytest.mark.parametrize(
    ("ruleset", "rare"),
    [
        ("three-body", ["give-red", "# 🎲", "open dawn", "take_back", "lurking"]),
        ("m202", ["rank_for", "open late", "lurking", "set-mark", "bring-back", "declare"]),
    ],
)
def test_random_games_are_judged_as_they_were_played(library, ruleset, rare):
    reader, met = ScriptReader(library), Counter()
    for seed in range(GAMES):
        dealt, entries, ended = live_game(library.books[ruleset], seed)
        names = (AWKWARD * 2)[seed % len(AWKWARD) :][: len(dealt.seats)]
        text = write_script(reader.lexicons[ruleset], dealt, entries, names, "Club: #1")
        (document,) = nodes.split(text)
        played = list(play(reader.read(nodes.compose(document))))

        events = [event for entry in entries for event in entry.events]
        outs = [[] for _ in played]
        for day, window, kind, details in rulings(events):
            if kind == "fell":
                outs[2 * day - (window is not Window.DAY)] += details["seat"]
        assert [one.outcome.out for one in played] == outs, seed
        assert played[-1].outcome.winner == ended.winner, seed
        assert [one.mismatches for one in played if one.mismatches] == [], seed
        steps = [step for one in played for step in one.steps if isinstance(step, Event)]
        judged, happened = (
            [one for one in sorted(rulings(side), key=by_phase) if "proclaim" not in repr(one)]
            for side in (steps, events)
        )
        assert judged == happened, seed
        met.update(line for line in rare if line in text)
    assert set(met) == set(rare)
