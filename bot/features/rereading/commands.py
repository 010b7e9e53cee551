"""The ways to ask for a reading: commands, buttons and start links. Each becomes a job."""

from bot.core import hooks, jobs, readers
from bot.core.access import Where
from bot.core.declarations import Menu, Traits
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.readers import READER
from bot.core.request import Request, Toast
from bot.core.room import Room
from bot.features.rereading import feature
from bot.features.rereading.answering import Wanted
from bot.features.rereading.buttons import (
    LogPageButton,
    ReadButton,
    Reading,
    VotesPageButton,
    opening,
)
from bot.store.mail import Button

_TRAITS = Traits(menu=Menu.GROUP | Menu.PRIVATE, answers_in_private=True)
_LONGEST_DAY = 40


@feature.command("votes", Where.BOTH, READER, **_TRAITS)
async def votes(request: Request, room: Room) -> None:
    await _ask(request, room, "votes", day=request.text[:_LONGEST_DAY])


@feature.start_link("votes")
async def latest_votes(request: Request, room: Room) -> None:
    await _ask(request, room, "votes")


@feature.command("log", Where.BOTH, READER, **_TRAITS)
@feature.start_link("log")
async def log(request: Request, room: Room) -> None:
    await _ask(request, room, "log")


@feature.command("record", Where.BOTH, READER, **_TRAITS)
@feature.start_link("record")
async def record(request: Request, room: Room) -> None:
    await _ask(request, room, "record")


@feature.button(ReadButton, Where.BOTH)
async def read(request: Request, room: Room, button: ReadButton) -> None:
    if not (await request.tx.person(request.user.id)).reachable:
        request.toast = Toast(url=room.link(button.reading))
        return
    await _ask(request, room, button.reading)
    if not request.private:
        request.answer(room.say("reading-sent"))


@feature.button(LogPageButton, Where.PRIVATE)
async def turn_log(request: Request, room: Room, button: LogPageButton) -> None:
    await _ask(request, room, "log", page=button.page)


@feature.button(VotesPageButton, Where.PRIVATE)
async def turn_votes(request: Request, room: Room, button: VotesPageButton) -> None:
    await _ask(request, room, "votes", day=button.day, page=button.page)


@feature.on(hooks.PANEL_TOOLS)
def on_the_panel(room: ReadOnlyRoom, seat: int) -> list[Button]:
    return opening(room, "log")


@feature.on(hooks.BALLOT_BOARD_BUTTONS)
def on_the_board_of_ballots(room: ReadOnlyRoom) -> list[Button]:
    return opening(room, "votes")


@feature.on(hooks.STATUS_BUTTONS)
def on_the_status_board(room: ReadOnlyRoom) -> list[Button]:
    return opening(room, "log", "votes", "record")


async def _ask(
    request: Request, room: Room, reading: Reading, day: int | str = "", page: int | None = None
) -> None:
    """With a `page`, it takes the place of the message that was pressed."""
    await readers.admit(request, room)
    user, message = request.user.id, None if page is None else request.update.message
    wanted = Wanted(room.match.id, user, reading, day, page or 0, message)
    await jobs.submit(request.tx, user, wanted, asker=(user, room.say.language))
