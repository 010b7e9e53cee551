"""The sign-up post and its pages of settings, and the director's look at a secret line-up."""

import zlib
from collections import Counter
from collections.abc import Sequence

from bot.core import hooks, settings_text
from bot.core.boards import LOBBY
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.settings import PACES
from bot.features.lobby import feature
from bot.store.mail import Button, Screen
from bot.text.layout import grid, lines, paragraphs
from bot.text.markup import bold, name
from locales import LANGUAGES
from phases import Lots, Refusal, engine

PAGES = ("", "ruleset", "pace", "language", "zone", "rules", "table")
ZONES = (
    "Asia/Shanghai",
    "Asia/Taipei",
    "Asia/Hong_Kong",
    "Asia/Singapore",
    "Asia/Tokyo",
    "Australia/Sydney",
    "Europe/London",
    "Europe/Berlin",
    "America/New_York",
    "America/Chicago",
    "America/Los_Angeles",
    "UTC",
)


def capacity(room: ReadOnlyRoom) -> int:
    return len(room.match.settings.table) or room.book.ruleset.default_sizes[-1]


def expected_size(room: ReadOnlyRoom) -> int:
    """The table for those who have joined, once there are enough of them for one."""
    ruleset, joined = room.book.ruleset, len(room.match.players)
    return joined if joined in ruleset.default_sizes else ruleset.usual_size


def open_table(room: ReadOnlyRoom) -> list[str]:
    """The table as far as everyone may know it: empty where it is to be drawn in secret."""
    if room.match.settings.table or room.book.ruleset.secret_line_up:
        return room.match.settings.table
    return room.book.line_up(expected_size(room), Lots(0))


def lobby(room: ReadOnlyRoom) -> Screen:
    say, match = room.say, room.match
    joined = [room.label(number) for number in range(1, len(match.players) + 1)]
    starts = match.timers.get("begin")
    title = bold(say("lobby-title", ruleset=say("ruleset")))
    countdown = say("lobby-countdown", at=say.time(starts)) if starts else ""
    text = paragraphs(
        lines(
            title,
            _who_directs(room),
            settings_text.pace_line(room),
            settings_text.changed_rules(room),
        ),
        lines(_table_lines(room)),
        lines(bold(say("lobby-joined", count=len(joined))), joined or say("lobby-nobody")),
        countdown,
        say("lobby-reviewing") if match.line_up else "",
        lines(hooks.LOBBY_LINES(room)),
        say.maybe(f"lobby-page-{match.lobby_page or 'main'}"),
    )
    # Its buttons alone fill a phone's screen.
    if match.lobby_page == "rules":
        count = say("lobby-joined", count=len(joined))
        text = paragraphs(lines(title, count, countdown), say("lobby-page-rules"))
    joining = [
        room.button(say("button-join"), "join", style="success"),
        room.button(say("button-leave"), "leave"),
    ]
    return Screen(text, [joining, *_page_rows(room)])


def closed_lobby(room: ReadOnlyRoom) -> Screen:
    say = room.say
    if room.match.game is None:
        return Screen(say("lobby-cancelled"))
    title = say("lobby-closed", ruleset=say("ruleset"), count=len(room.match.players))
    return Screen(lines(bold(title), _who_directs(room), settings_text.pace_line(room)))


def line_up(room: ReadOnlyRoom, *, editing: bool = False) -> Screen:
    """For the director's eyes only."""
    say, roles = room.say, room.match.line_up
    try:
        remarks = [say.event(event) for event in engine.review(room.book, roles)]
    except Refusal as refusal:
        remarks = ["⚠️ " + say.refusal(refusal)]
    title = say("line-up-title", count=len(roles), players=len(room.match.players))
    camps = lines(settings_text.roles_by_camp(say, room.book, roles))
    text = paragraphs(bold(title), camps, lines(remarks), say("line-up-editing") * editing)
    deal = room.button(say("button-deal"), "lineup", "deal", fingerprint(roles), style="success")
    again = room.button(say("button-draw-again"), "lineup", "draw")
    if editing:
        return Screen(text, [*_role_rows(room, roles, "lineup"), [again, deal]])
    return Screen(text, [[deal], [again, room.button(say("button-by-hand"), "lineup", "edit")]])


def fingerprint(roles: Sequence[str]) -> str:
    """Ties a Deal button to the line-up that stands above it."""
    return f"{zlib.crc32(','.join(sorted(roles)).encode()):x}"


def _who_directs(room: ReadOnlyRoom) -> str:
    say = room.say
    names = say.listed([name(director.name) for director in room.match.directors])
    if room.seeing_directors or room.match.settings.masked:
        return say("lobby-director", name=names)
    return say("lobby-host", name=names)


def _table_lines(room: ReadOnlyRoom) -> list[str]:
    say, ruleset, roles = room.say, room.book.ruleset, open_table(room)
    least, most = ruleset.default_sizes[0], ruleset.default_sizes[-1]
    if room.match.settings.table:
        title = say("table-custom", count=len(roles))
    elif not roles:
        title = say("table-secret", least=least, most=most, usual=ruleset.usual_size)
    elif len(roles) == ruleset.usual_size:
        title = say("table-usual", count=len(roles), least=least, most=most)
    else:
        title = say("table-ours", count=len(roles), usual=ruleset.usual_size)
    return [title, *settings_text.roles_by_camp(say, room.book, roles)]


def _page_rows(room: ReadOnlyRoom) -> list[list[Button]]:
    say, settings, page = room.say, room.match.settings, room.match.lobby_page

    def pick(labels: dict[str, str], chosen: str) -> list[Button]:
        return [
            room.button("✅ " * (value == chosen) + label, "set", page, value)
            for value, label in labels.items()
        ]

    rows: list[list[Button]] = []
    if page == "ruleset":
        catalogs = {one: room.library.catalog(settings.language, one) for one in room.library.books}
        titles = {one: catalog.say("ruleset", {}) for one, catalog in catalogs.items()}
        rows = grid(pick(titles, settings.ruleset), 2)
    elif page == "pace":
        rows = [pick({pace: say(f"pace-{pace}") for pace in PACES}, settings.pace.name)]
    elif page == "language":
        own = {one: room.library.catalog(one).say("language", {}) for one in LANGUAGES}
        rows = [pick(own, settings.language)]
    elif page == "zone":
        cities = {zone: say("zone-" + zone.rpartition("/")[2].lower()) for zone in ZONES}
        rows = grid(pick(cities, settings.pace.zone))
    elif page == "rules":
        rows = _switch_rows(room)
    elif page == "table":
        reset = room.button(say("button-usual-table"), "set", "table", "")
        rows = [*_role_rows(room, open_table(room), "role"), [reset]]
    if rows:
        return [*rows, [room.button(say("button-back"), "page", "")]]
    pages = [room.button(say(f"button-page-{page}"), "page", page) for page in PAGES[1:]]
    seating = [room.button(say("button-computer"), "computer", 1)]
    if any(player.computer for player in room.match.players):
        seating.append(room.button(say("button-no-computer"), "computer", -1))
    counting = "begin" in room.match.timers
    countdown = say("button-countdown") if counting else say("button-start-countdown")
    return [
        *grid(pages),
        [*seating, room.button(countdown, "countdown")],
        [
            room.button(say("button-begin"), "begin", style="primary"),
            room.button(say("button-cancel-game"), "cancel"),
        ],
    ]


def _switch_rows(room: ReadOnlyRoom) -> list[list[Button]]:
    say, rows, on_or_off = room.say, [], []
    for switch, value in settings_text.switches(room).items():
        if isinstance(value, bool):
            label = ("✅ " if value else "⬜ ") + say(f"option-{switch}")
            on_or_off.append(room.button(label, "cycle", switch))
        else:
            rows.append(
                [room.button(settings_text.switch_line(say, switch, value), "cycle", switch)]
            )
    explain = Button(say("button-explain-rules"), url=room.link("house"))
    return rows + grid([*on_or_off, explain], 2)


def _role_rows(room: ReadOnlyRoom, roles: Sequence[str], verb: str) -> list[list[Button]]:
    """Each camp begins a row."""
    counts, rows = Counter(roles), []
    for camp in room.book.ruleset.camps:
        single = []
        for role in (role for role in room.book.roles.values() if role.camp == camp):
            label, count = room.say.role(role.name), counts[role.name]
            if role.unique:
                single.append(room.button("✅ " * count + label, verb, role.name, int(not count)))
            else:
                fewer = room.button(f"➖ {label}", verb, role.name, max(0, count - 1))
                rows.append(
                    [fewer, room.button(f"➕ {label} ×{count}", verb, role.name, count + 1)]
                )
        rows += grid(single)
    return rows


@feature.board(LOBBY)
def draw(room: ReadOnlyRoom, board: str) -> Screen | None:
    return lobby(room) if room.in_lobby else None
