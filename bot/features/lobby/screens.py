"""The sign-up post."""

from bot.core import hooks, settings_text
from bot.core.boards import LOBBY
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.settings_kinds import Form
from bot.features.lobby import feature, pages, tables
from bot.features.lobby.buttons import JoinButton, LeaveButton
from bot.features.lobby.settings import STARTS, ZONE
from bot.features.lobby.settings.rules import setup_of
from bot.store.mail import Screen
from bot.text.layout import lines, paragraphs
from bot.text.markup import bold, name


def lobby(room: ReadOnlyRoom) -> Screen:
    say, match = room.say, room.match
    joined = [room.label(number) for number in range(1, len(match.players) + 1)]
    title = bold(say("lobby-title", ruleset=say("ruleset")))
    count = say("lobby-joined", count=len(joined))
    countdown = _when_it_begins(room)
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
    if not room.has_begun:
        return Screen(say("lobby-cancelled"))
    title = say("lobby-closed", ruleset=say("ruleset"), count=len(room.match.players))
    return Screen(lines(bold(title), _who_directs(room), settings_text.timetable_lines(room)))


def _when_it_begins(room: ReadOnlyRoom) -> str:
    say, form = room.say, Form.of(room)
    if begins := room.match.timers.get("begin"):
        return say("lobby-countdown", at=say.time(begins))
    if not (starts := STARTS.value(form)):
        return ""
    # With its date and its zone, which a live game's other times do without.
    zone = settings_text.setting_line(form, ZONE) if room.match.settings.pace.name == "live" else ""
    return lines(say("lobby-countdown", at=form.say.time(starts)), zone)


def _who_directs(room: ReadOnlyRoom) -> str:
    say = room.say
    names = say.listed([name(director.name) for director in room.match.directors])
    if room.seeing_directors or room.hides_accounts:
        return say("lobby-director", name=names)
    return say("lobby-host", name=names)


def _notices(room: ReadOnlyRoom) -> list[str]:
    say, match, notices = room.say, room.match, []
    if match.line_up:
        notices.append(say("lobby-reviewing"))
    setup = setup_of(match.settings)
    if setup.needs_director and not room.seeing_directors:
        notices.append("⚠️ " + say("refusal-needs-director"))
    elif setup.holds_nights and not setup.secret:
        notices.append(say("lobby-by-hand"))
    if not (match.rights.read or room.hides_accounts):
        notices.append(say("lobby-privacy-mode", bot=room.bot_name))
    return notices


@feature.board(LOBBY)
def draw(room: ReadOnlyRoom, board: str) -> Screen | None:
    return lobby(room) if room.in_lobby else None
