"""What a spectator sees: the table, the moves so far, the teams' chats and each ruling.

He sees no diary, no letter to or from the director and no account behind a mask. The chat of
the out is shut to him too, since those in it know no secrets and may yet come back.
"""

from bot.core import hooks
from bot.core.access import Where, Who
from bot.core.captions import clock_line
from bot.core.desk_buttons import DeskPage, Place
from bot.core.past_names import as_of
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.request import Request
from bot.core.room import Room
from bot.features.desk import accounts_of_rulings, forecast
from bot.features.desk.buttons import back
from bot.features.desk.table import whole_table
from bot.features.spectators import feature
from bot.store.mail import Lane, Rank, Screen, TextMessage
from bot.store.matches import Spectator
from bot.store.record import Note
from bot.text import markup
from bot.text.layout import grid, lines, paragraphs
from phases import Refusal
from phases.declare.holders import team_name

_MESSAGES_A_PAGE = 15


class TableButton(DeskPage, tag="watch"):
    pass


class MovesButton(DeskPage, tag="watch:moves"):
    pass


class ChatsButton(DeskPage, tag="watch:chats"):
    skipped: Place


class StopButton(DeskPage, tag="watch:stop"):
    pass


def _require_watching(request: Request, room: Room) -> None:
    if not room.watches(request.user.id):
        raise Refusal("not-watching")


_SPECTATOR = Who(lambda room, user: room.watches(user), _require_watching)


def entry_of(room: ReadOnlyRoom, user: int) -> Spectator | None:
    return next((one for one in room.match.spectators if one.account.id == user), None)


def welcome(room: Room, user: int) -> None:
    page = table_page(room)
    _send(room, user, Screen(paragraphs(room.say("watch-welcome"), page.text), page.rows))


def table_page(room: ReadOnlyRoom) -> Screen:
    say = room.say
    title = lines(markup.bold(say("watch-title", phase=room.phase())), clock_line(room))
    buttons = [
        room.button(say("watch-moves"), MovesButton()),
        room.button(say("watch-chats"), ChatsButton(0)),
        room.button(say("button-refresh"), TableButton()),
        room.button(say("watch-stop"), StopButton()),
    ]
    return Screen(paragraphs(title, whole_table(room, unmasked=False)), grid(buttons, 2))


def stop(request: Request, room: Room, spectator: Spectator) -> None:
    """One who has seen the secrets stays silenced, and barred from a seat."""
    if spectator.admitted:
        spectator.state = "stopped"
        request.show(Screen(room.say("watch-stopped")))
    else:
        room.match.spectators.remove(spectator)
        request.show(Screen(room.say("watch-withdrawn")))


@feature.button(TableButton, Where.PRIVATE, _SPECTATOR)
async def show_table(request: Request, room: Room, button: TableButton) -> None:
    request.show(table_page(room), protected=True)


@feature.button(MovesButton, Where.PRIVATE, _SPECTATOR)
async def show_moves(request: Request, room: Room, button: MovesButton) -> None:
    text = accounts_of_rulings.preview_text(room, await forecast.of_phase(room))
    request.show(Screen(text, [back(room, TableButton())]), protected=True)


@feature.button(ChatsButton, Where.PRIVATE, _SPECTATOR)
async def show_chats(request: Request, room: Room, button: ChatsButton) -> None:
    say, notes = room.say, await request.tx.services.store.notes(room.match.id)
    latest_first = [note for note in reversed(notes) if note.kind == "team"][button.skipped :]
    shown = [_team_message(room, note) for note in reversed(latest_first[:_MESSAGES_A_PAGE])]
    rows = [back(room, TableButton())]
    if len(latest_first) > _MESSAGES_A_PAGE:
        older = ChatsButton(button.skipped + _MESSAGES_A_PAGE)
        rows.insert(0, [room.button(say("button-older"), older)])
    text = lines(markup.bold(say("watch-chats")), shown or say("watch-no-chats"))
    request.show(Screen(text, rows), protected=True)


@feature.button(StopButton, Where.PRIVATE, _SPECTATOR)
async def stop_by_button(request: Request, room: Room, button: StopButton) -> None:
    if spectator := entry_of(room, request.user.id):
        stop(request, room, spectator)


@feature.on(hooks.AFTER_COMMAND)
async def pass_on_rulings(room: Room, change: hooks.Change) -> None:
    users = [one.account.id for one in room.match.spectators if one.state == "watching"]
    if users and (told := accounts_of_rulings.account(room, change.entry.events)):
        for user in users:
            # One who has become a director gets it as such.
            if not room.directs(user):
                _send(room, user, Screen(told))


def _send(room: Room, user: int, screen: Screen) -> None:
    """After all that players wait for, so that no spectator slows a game down."""
    message = TextMessage(room.headed(screen), silent=True, protected=True)
    room.tx.send(user, message, Lane.ANNOUNCEMENT, Rank.COSMETIC)


def _team_message(room: ReadOnlyRoom, note: Note) -> str:
    say, seat = room.say, as_of(room, note.at).label(note.seat)
    team = say(f"team-{team_name(note.about)}")
    line = say("team-message", team=team, seat=seat, text=markup.quote(note.text))
    return f"{say.moment(note.at)} {line}"
