"""How much each seat has posted: in all, and on one day for the director."""

from bot.core.read_only_room import ReadOnlyRoom
from bot.features.posts.buttons import CountsButton, PageButton, SeatsButton
from bot.features.posts.listening import can_keep_all
from bot.features.posts.pages import days_near
from bot.features.posts.records import Counts
from bot.store.mail import Screen
from bot.text.layout import fitted, grid, lines, paragraphs
from bot.text.markup import bold


def seats(room: ReadOnlyRoom, counts: Counts, user: int) -> Screen:
    say, numbers = room.say, range(1, len(room.match.players) + 1)
    totals = [
        say("posts-total", seat=room.short_label(one), count=counts.kept(one)) for one in numbers
    ]
    text = paragraphs(
        lines(bold(say("posts-pick")), totals), "" if can_keep_all(room) else say("posts-unseen")
    )
    rows = fitted([room.button(room.short_label(one), PageButton(one)) for one in numbers])
    if room.directs(user):
        rows.append([room.button(say("button-post-counts"), CountsButton())])
    return Screen(text, rows)


def of_a_day(room: ReadOnlyRoom, counts: Counts, day: int | None) -> Screen:
    """Many posts of few characters are what flooding looks like."""
    say, view = room.say, room.view()
    days = counts.days() or [view.day]
    day = days[-1] if day is None else day
    numbers = [one.number for one in view.seats if one.alive or counts.kept(one.number, day)]
    text = paragraphs(
        bold(say("post-counts-title", when=room.day_or_night(day))),
        lines(_count_line(room, counts, number, day) for number in numbers),
        say("post-counts-legend"),
        "" if can_keep_all(room) else say("posts-unseen"),
    )
    posters = [one for one in numbers if counts.kept(one, day)]
    others = days_near([one for one in days if one != day], day)
    rows = [
        *fitted([room.button(room.short_label(one), PageButton(one, day)) for one in posters]),
        *grid([room.button(room.day_or_night(one), CountsButton(one)) for one in others], 3),
        [room.button(say("button-posts-seats"), SeatsButton())],
    ]
    return Screen(text, rows)


def _count_line(room: ReadOnlyRoom, counts: Counts, seat: int, day: int) -> str:
    say, count = room.say, counts.of(seat, day)
    line = say(
        "post-counts-seat",
        seat=room.short_label(seat),
        count=count.counted,
        average=round(count.characters / (count.counted or 1)),
    )
    others = count.kept - count.counted
    return f"{line} (+{others})" if others else line
