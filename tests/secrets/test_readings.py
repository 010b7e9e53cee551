"""The twin games find a leak that is planted in what `/log`, `/votes` or `/record` may show."""

from dataclasses import replace

import pytest

from bot.core import known_record
from tests.secrets.twins import Plan, Story, twins


def leak_the_nights_outs(patch):
    happenings = known_record._happenings

    def with_the_fallen(place, entry, seat, *, sees_all):
        is_dawn = any(event.kind == "fell" and event.window == "dawn" for event in entry.events)
        return happenings(place, entry, seat, sees_all=sees_all or is_dawn)

    patch(known_record, "_happenings", with_the_fallen)


def leak_the_team_chats(patch):
    patch(known_record, "_may_read", lambda room, user, seat, note, **_: note.kind == "team")


def leak_the_open_ballots(patch):
    patch(known_record, "_without_open_ballots", lambda happenings, but_of: happenings)


@pytest.mark.parametrize(
    ("plant", "command", "shows_as"),
    [(leak_the_nights_outs, "/log", "is put out by"), (leak_the_team_chats, "/record", "whisper")],
)
async def test_a_leak_in_a_reading_is_found(
    compare, library, monkeypatch, plant, command, shows_as
):
    plant(monkeypatch.setattr)
    plans = twins(library.books["three-body"], 0, 1, Story())
    assert shows_as in str((await compare("three-body", plans, only=[command]))["player"])


async def test_a_leak_of_secret_ballots_is_found(compare, library, monkeypatch):
    leak_the_open_ballots(monkeypatch.setattr)
    plans = twins(library.books["three-body"], 0, 1, Story(secret_ballots=True))
    first_vote = [
        Plan(plan.roles, [replace(plan.turns[0], after=plan.turns[0].before)]) for plan in plans
    ]
    how = {"settings": "secret_ballots=on", "only": ["/votes"], "suspects": [1]}
    assert "→" in str((await compare("three-body", first_vote, **how))["player"])
