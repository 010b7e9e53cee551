"""Rulings that only a plugin's roles can reach."""

import pytest

from tests.bot.script.judging import judge
from tests.plugins.installing import Plugin, installed

ROLES = """
from phases import ANOTHER, Followed, Role
from roles.three_body.rules import TOWN, Step

anchor = Role("anchor", camp=TOWN, unique=False)
tracker = Role("tracker", camp=TOWN)

@anchor.on(Followed)
def take_the_next(followed, seat):
    followed.take([followed.seats[seat.number]])

@tracker.move("track", ANOTHER, step=Step.SAPPER)
def track(act, target):
    visited = act.target_of(target)
    act.tell(act.actor, "tracked", seats=[visited] if visited else [])
"""
WORDS = """
role-anchor = Anchor
    .skill = The next seat goes out with you.
role-tracker = Tracker
    .skill = You see where a seat goes.
move-track = Track
    .hint = See where a seat goes.
event-tracked = Went to: { $seats }
"""
SCRIPT = """
ruleset: three-body
options: {missed_skill: skip}
seats: {A: killer, B: anchor, C: anchor, D: civilian, E: killer, F: tracker, G: civilian}
phases:
  - prologue: []
  - night: [LINES]
"""


@pytest.fixture(autouse=True)
def plugin():
    with installed(Plugin("three-body", "chains", {"roles.py": ROLES, "locales/en.ftl": WORDS})):
        yield


def test_a_follower_takes_its_own_followers_along():
    assert judge(SCRIPT.replace("LINES", "A kill B")).last_phase["out"] == ["B", "C", "D"]


@pytest.mark.parametrize(("tracked", "told"), [("E", "F tracked G"), ("A", "F tracked")])
def test_the_lead_and_not_the_sender_makes_a_teams_move(tracked, told):
    night = judge(SCRIPT.replace("LINES", f"A kill G by E, F track {tracked}")).last_phase
    assert told in night["notices"]


@pytest.mark.parametrize(("seen", "status"), [("G", 0), ("D", 1)])
def test_an_expect_compares_a_plugins_kind_of_notice(seen, status):
    expect = f"    expect: {{notices: [G last-words, F tracked {seen}]}}\n"
    assert judge(SCRIPT.replace("LINES", "A kill G, F track A") + expect).status == status
