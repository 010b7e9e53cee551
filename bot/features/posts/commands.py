"""`/posts SEAT [DAY]`, and the buttons that lead to it."""

import re
from collections.abc import Iterator

from bot.core import hooks, readers
from bot.core.access import DIRECTOR, Where
from bot.core.declarations import Menu
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.readers import READER
from bot.core.request import Request
from bot.core.room import Room
from bot.core.typed_names import is_a_name, seat_meant
from bot.features.posts import feature, overviews, pages
from bot.features.posts.buttons import CountsButton, PageButton, PostsButton, SeatsButton
from bot.features.posts.reading import KeptPosts, open_posts
from bot.store.mail import Button
from phases import Refusal

_CHINESE_NUMBERS = "零一二三四五六七八九十"
_SEAT_AND_DAY = re.compile(
    rf"(.+?)(?:[\s,，]+(?:day|d|第)?|day|第)\s*(\d{{1,3}}|[{_CHINESE_NUMBERS}])\s*[天日]?",
    re.IGNORECASE | re.DOTALL,
)


async def _admitted(request: Request, room: Room) -> KeptPosts:
    await readers.admit(request, room)
    return await open_posts(request.tx.services, room.match)


@feature.command(
    "posts",
    Where.BOTH,
    READER,
    menu=Menu.GROUP | Menu.PRIVATE,
    answers_in_private=True,
    names_seats=True,
    run_together=True,
)
async def posts_command(request: Request, room: Room) -> None:
    posts = await _admitted(request, room)
    if wanted := _page_meant(request, room, posts.counts.days()):
        request.reply(await pages.page(room, posts, wanted))
    else:
        request.reply(overviews.seats(room, posts.counts, request.user.id))


def _page_meant(request: Request, room: ReadOnlyRoom, days: list[int]) -> PageButton | None:
    typed = request.text.strip()
    if not typed:
        # Behind masks, a reply to someone would show whose seat his account has.
        answered = None if room.masked else room.number_of(request.update.replies_to or -1)
        return PageButton(answered) if answered and not request.private else None
    found = _SEAT_AND_DAY.fullmatch(typed)
    if found is None or is_a_name(room, typed):
        return PageButton(seat_meant(room, typed))
    number = int(found[2]) if found[2].isdecimal() else _CHINESE_NUMBERS.index(found[2])
    return PageButton(seat_meant(room, found[1]), _day_numbered(room, number, days))


def _day_numbered(room: ReadOnlyRoom, number: int, days: list[int]) -> int:
    """From a day's number as people count, to the engine's."""
    view = room.view()
    day = number - view.book.day_number(0, view.options)
    # Posts outlast an undo, and so can be of a day that has yet to come again.
    if not (0 <= day <= view.day or day in days):
        latest = view.book.day_number(view.day, view.options)
        raise Refusal("posts-no-such-day", number=number, most=latest)
    return day


@feature.start_link("posts", READER)
async def by_link(request: Request, room: Room) -> None:
    posts = await _admitted(request, room)
    request.reply(overviews.seats(room, posts.counts, request.user.id))


@feature.button(PostsButton, Where.PRIVATE, READER)
async def by_button(request: Request, room: Room, button: PostsButton) -> None:
    await by_link(request, room)


@feature.button(SeatsButton, Where.PRIVATE, READER)
async def back_to_the_seats(request: Request, room: Room, button: SeatsButton) -> None:
    posts = await _admitted(request, room)
    request.show(overviews.seats(room, posts.counts, request.user.id))


@feature.button(PageButton, Where.PRIVATE, READER)
async def turn_the_page(request: Request, room: Room, button: PageButton) -> None:
    request.show(await pages.page(room, await _admitted(request, room), button))


@feature.button(CountsButton, Where.PRIVATE, DIRECTOR)
async def show_counts(request: Request, room: Room, button: CountsButton) -> None:
    posts = await _admitted(request, room)
    request.show(overviews.of_a_day(room, posts.counts, button.day))


@feature.on(hooks.STATUS_BUTTONS)
def _on_the_status_board(room: ReadOnlyRoom) -> Iterator[Button]:
    yield Button(room.say("button-posts"), url=room.link("posts"))


@feature.on(hooks.PANEL_TOOLS)
def _on_a_panel(room: ReadOnlyRoom, seat: int) -> Iterator[Button]:
    yield room.button(room.say("button-posts"), PostsButton())


@feature.on(hooks.DESK_PAGES)
def _on_the_desk(room: ReadOnlyRoom) -> Iterator[Button]:
    if room.has_begun:
        yield room.button(room.say("button-posts"), PostsButton())
