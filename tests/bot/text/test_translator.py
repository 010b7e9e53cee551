"""The text as the translator puts it together, with real details in it."""

import random
from contextlib import suppress

import pytest

from bot.text import markup
from bot.text.library import RuleLibrary
from bot.text.translator import Translator
from locales import LANGUAGES
from phases import Lots, Refusal, Scene, Text, commands, engine
from phases.resolve import offers
from phases.state import Pace
from tests.locales.calls import REFUSALS, uses_in_package

LIBRARY = RuleLibrary()
NAMES = [f"{number}. Maximilian Oakley" for number in range(1, 19)]

pytestmark = pytest.mark.parametrize("language", LANGUAGES)
each_ruleset = pytest.mark.parametrize("ruleset", ["three-body", "m202"])


def voice(language, ruleset):
    return Translator(
        LIBRARY.catalog(language, ruleset), LIBRARY.books[ruleset], NAMES, "Asia/Shanghai"
    )


def play(book, seed):
    """The events of a game in which everyone presses buttons at random."""
    luck = random.Random(seed)
    roles = book.line_up(book.ruleset.usual_size, Lots(seed, "table"))
    game, events = engine.deal(book, roles, seed=seed, pace=Pace())
    while not game.over and game.day < 8:
        now = game.clock.deadline - 1
        for seat in game.seats:
            for command in presses(Scene.of(book, game, now), seat, luck):
                with suppress(Refusal):
                    events += engine.apply(book, game, command, now)
        for moment in now, game.clock.deadline:
            with suppress(Refusal):
                events += engine.apply(book, game, commands.Tick(), moment)
    return events


def presses(scene, seat, luck):
    yield commands.Cast(seat.number, luck.choice([None, *(one.number for one in scene.living[:2])]))
    yield commands.Will(seat.number, luck.choice(["", "Farewell"]))
    yield commands.Request(seat.number, luck.choice([None, "stage1", "stage2", "delay"]))
    for _ in range(luck.choice([4, 5, 5, 5])):
        yield commands.Post(seat.number)
    for offer in offers.offers(scene, seat):
        args = []
        for param in offer.move.params[: offer.move.least_args]:
            legal = offers.choices(scene, seat, offer.move, args, seat, draft=offer.draft)
            args.append("Hello" if isinstance(param, Text) else luck.choice(legal or [1]))
        if luck.random() < 0.3:
            yield commands.Send(seat.number, offer.move.name, args)


@each_ruleset
def test_whole_games_are_told_without_a_gap(language, ruleset, caplog):
    say = voice(language, ruleset)
    events = [event for seed in range(8) for event in play(LIBRARY.books[ruleset], seed)]
    assert len({event.kind for event in events}) > 25
    assert all(say.event(event) for event in events)
    assert caplog.messages == []


@each_ruleset
def test_the_engines_refusals_fit_a_toast(language, ruleset, caplog):
    say, book = voice(language, ruleset), LIBRARY.books[ruleset]
    uses = uses_in_package("phases", REFUSALS)
    too_long = set()
    for move in book.moves.values():
        facts = {"move": move.name, "role": "doctor", "mark": "empty-needle", "typed": "x" * 40}
        facts |= {"colour": "yellow", "motion": "stage2", "window": "late"}
        facts |= dict.fromkeys(("count", "least", "most", "number"), 1000)
        for reason in {use.key.removeprefix("refusal-") for use in uses}:
            refusal = Refusal(reason, **facts)
            refusal.details["seat"] = [13]
            if len(said := say.refusal(refusal)) >= 150:
                too_long.add(said)
    assert too_long == set()
    assert caplog.messages == []


def test_a_time_gives_the_weekday_date_hour_and_zone(language):
    expected = {
        "en": "Tue 29 Dec 21:00 UTC+8 (Beijing time)",
        "zh-Hans": "12月29日 周二 21:00 UTC+8（北京时间）",
        "zh-Hant": "12月29日 週二 21:00 UTC+8（北京時間）",
    }
    assert markup.to_plain(voice(language, "m202").time(1798549200)) == expected[language]
