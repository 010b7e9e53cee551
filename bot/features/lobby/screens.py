"""The sign-up post."""

from bot.core import hooks, settings_text
from bot.core.boards import LOBBY
from bot.core.read_only_room import ReadOnlyRoom
from bot.features.lobby import feature, pages, tables
from bot.features.lobby.buttons import JoinButton, LeaveButton
from bot.features.lobby.settings import STARTS
from bot.features.lobby.settings.rules import setup_of
from bot.store.mail import Screen
from bot.text.layout import lines, paragraphs
from bot.text.markup import bold, name


def lobby(room: ReadOnlyRoom) -> Screen:
    say, match = room.say, room.match
    joined = [room.label(number) for number in range(1, len(match.players) + 1)]
    title = bold(say("lobby-title", ruleset=say("ruleset")))
    count = say("lobby-joined", count=len(joined))
    begins = min(filter(None, [match.timers.get("begin"), STARTS.of(match.settings)]), default=0)
    countdown = say("lobby-countdown", at=room.say.time(begins)) if begins else ""
    page = pages.page(room)
    if page.stands_alone:
        text = paragraphs(lines(title, count, countdown), page.text)
    else:
        text = paragraphs(
            lines(title, _who_directs(room), settings_text.changed_rules(room)),
            lines(settings_text.timetable_lines(room)),
            lines(tables.table_lines(room)),
            lines(bold(count), joined or say("lobby-nobody")),
            countdown,
            lines(_notices(room)),
            lines(hooks.LOBBY_LINES(room)),
            page.text,
        )
    joining = [
        room.button(say("button-join"), JoinButton(), style="success"),
        room.button(say("button-leave"), LeaveButton()),
    ]
    return Screen(text, [joining, *page.rows])


def closed_lobby(room: ReadOnlyRoom) -> Screen:
    say = room.say
    if room.match.game is None:
        return Screen(say("lobby-cancelled"))
    title = say("lobby-closed", ruleset=say("ruleset"), count=len(room.match.players))
    return Screen(lines(bold(title), _who_directs(room), settings_text.timetable_lines(room)))


def _who_directs(room: ReadOnlyRoom) -> str:
    say = room.say
    names = say.listed([name(director.name) for director in room.match.directors])
    if room.seeing_directors or room.match.settings.masked:
        return say("lobby-director", name=names)
    return say("lobby-host", name=names)


def _notices(room: ReadOnlyRoom) -> list[str]:
    say, match, notices = room.say, room.match, []
    if match.line_up:
        notices.append(say("lobby-reviewing"))
    if setup_of(match.settings).needs_director and not room.seeing_directors:
        notices.append("⚠️ " + say("refusal-needs-director"))
    if not (match.rights.read or match.settings.masked):
        notices.append(say("lobby-privacy-mode", bot=room.bot_name))
    return notices


@feature.board(LOBBY)
def draw(room: ReadOnlyRoom, board: str) -> Screen | None:
    return lobby(room) if room.in_lobby else None
