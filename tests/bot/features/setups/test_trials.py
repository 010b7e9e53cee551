"""Trying a set-up out."""

import re

from bot.features.setups import trials
from tests.bot.features.setups.hosting import Host
from tests.roles.setups.samples import WALLFACER

LOPSIDED = """\
title: No chance
camps: {town: outlast, mafia: parity}
roles:
  townie: {camp: town}
  sleeper: {camp: town, abilities: [{do: inspect, nights: later}]}
  boss: {camp: mafia, weight: 9, abilities: [kill]}
table: {townie: 1, sleeper: 1, boss: 1}
"""


async def test_computers_say_who_nearly_always_wins_and_who_never_acts(world, monkeypatch):
    monkeypatch.setattr(trials, "GAMES", 40)
    host = Host(world)
    await host.say(LOPSIDED)
    await host.tap("Test balance")
    report = host.last.text
    assert re.search(r"mafia: \d+% \(\d+%–\d+%\)", report)
    assert "nearly always wins: mafia" in report
    assert "Never had a chance to act: sleeper" in report


async def test_role_cards_and_a_made_up_night(world):
    host = Host(world)
    await host.say(WALLFACER)
    await host.tap("Role cards")
    assert "史强\n你每晚可以查一个人。\n• 调查: At night" in host.page.text
    await host.tap("Back", "Try a night")
    assert "史强" in host.last.text + "".join(one.text for one in host.last.buttons)
