"""The page can tell any game, to any reader, and says of every seat that is out why."""

import re

import pytest

from bot.core.known_record import WholeRecord, known_record
from bot.features.chronicle import talk
from bot.features.chronicle.chapters import chapters, seats_in
from bot.features.chronicle.page import page
from bot.features.posts.records import Post
from bot.store.people import Account
from locales import LANGUAGES
from phases import commands as do
from tests.bot.features.chronicle.live_games import RULES, book_of, live_game, room_of

DIRECTORS = (do.AddRuling, do.DropRuling, do.SetRole, do.SetCamp, do.PutOut, do.GiveCard)


def drawn(room, user, record, posts=()):
    html = "".join(page(room, known_record(room, user, record), posts))
    assert set(re.findall('href="#(.*?)"', html)) <= set(re.findall('id="(.*?)"', html))
    assert not re.search("<u>|[\x01-\x07]", html)
    return html


@pytest.mark.parametrize("rules", RULES)
def test_random_games_are_told(library, rules, caplog):
    book = book_of(library, rules)
    for seed in range(3):
        dealt, entries, game = live_game(book, seed)
        for entry in entries:
            entry.by = Account(99, "<u>Dora") if isinstance(entry.command, DIRECTORS) else None
        room, record = (
            room_of(library, book, game, LANGUAGES[seed]),
            WholeRecord(entries, [], dealt),
        )
        html = drawn(room, None, record)

        blows = sum(len(seat.out.blows) for seat in game.seats if seat.out)
        assert html.count('class="cause"') == blows
        assert [int(one) for one in re.findall(r'class="seat s(\d+) won', html)] == game.winners
        changed = [
            one.title != was.title or one.camp != was.camp
            for one, was in zip(game.seats, dealt.seats, strict=True)
        ]
        assert html.count(room.say("chronicle-dealt", role="")) == sum(changed)

        every = chapters(known_record(room, None, record))
        events = [event for entry in entries for event in entry.events]
        opened = [one for one in events if one.kind == "window-opens" and one.window == "day"]
        polls = [chapter for chapter in every if not chapter.at_night]
        assert [one.title(room) for one in polls][: len(opened)] == list(map(room.phase, opened))
        for chapter in filter(lambda one: one.closed, polls):
            counted = {
                seats_in(one.event)[0]: seats_in(one.event, "voters")
                for one in chapter.of_kind("votes")
            }
            voters = {
                seat: sorted(seats) for seat, seats in chapter.voters_by_target().items() if seat
            }
            assert voters == {seat: sorted(seats) for seat, seats in counted.items()}
    assert not caplog.records


@pytest.mark.parametrize("rules", RULES)
def test_an_open_votes_history_ends_in_the_ballots_that_stand(library, rules, caplog):
    book, compared = book_of(library, rules), 0
    for seed in range(5):
        _, entries, game = live_game(book, seed, ended=False)
        room, record = room_of(library, book, game, LANGUAGES[seed % 3]), WholeRecord(entries)
        if vote := room.view().vote:
            last = chapters(known_record(room, None, record))[-1]
            assert [(one.voter, one.target) for one in last.ballots.values()] == [
                (one.voter, one.target) for one in vote.ballots
            ]
            compared += bool(vote.ballots)
        if seed < 2 and not game.over:
            assert 'class="cause"' not in drawn(room, 1 + seed, record)
    assert compared
    assert not caplog.records


def test_the_earliest_posts_give_way_to_the_file_limit(library, monkeypatch):
    monkeypatch.setattr(talk, "MOST_BYTES_OF_POSTS", 10_000)
    book = library.books["m202"]
    _, entries, game = live_game(book, 0)
    posts = [Post(nth, 1, 1, f"第{nth}条" + "狼" * 300) for nth in range(100)]
    html = drawn(room_of(library, book, game), None, WholeRecord(entries), posts)
    assert re.findall(r"第(\d+)条", html) == [str(nth) for nth in range(91, 100)]
    assert "The earliest 91 posts" in html
