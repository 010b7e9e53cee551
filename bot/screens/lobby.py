"""The sign-up post and its pages of settings, and the director's look at a secret line-up."""

import zlib
from collections import Counter
from collections.abc import Sequence
from typing import Final

from bot.screens import settings as words
from bot.screens.view import View, grid, lines, paragraphs
from bot.store.mail import Button, Screen
from bot.store.records import Rights
from bot.words.markup import bold, name
from bot.words.voice import Voice
from locales import LANGUAGES
from phases import Lots, Refusal, engine

PACES: Final = ("forum", "daily", "live")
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


def capacity(view: View) -> int:
    return len(view.match.settings.table) or view.book.ruleset.default_sizes[-1]


def expected_size(view: View) -> int:
    """The table for those who have joined, once there are enough of them for one."""
    ruleset, joined = view.book.ruleset, len(view.match.players)
    return joined if joined in ruleset.default_sizes else ruleset.usual_size


def open_table(view: View) -> list[str]:
    """The table as far as everyone may know it: empty where it is to be drawn in secret."""
    if view.match.settings.table or view.book.ruleset.secret_line_up:
        return view.match.settings.table
    return view.book.line_up(expected_size(view), Lots(0))


def lobby(view: View) -> Screen:
    say, match = view.say, view.match
    joined = [view.label(number) for number in range(1, len(match.players) + 1)]
    starts = match.timers.get("begin")
    title = bold(say("lobby-title", ruleset=say("ruleset")))
    countdown = say("lobby-countdown", at=say.time(starts)) if starts else ""
    text = paragraphs(
        lines(
            title,
            _who_directs(view),
            words.pace_line(view),
            words.changed_rules(view),
        ),
        lines(_table_lines(view)),
        lines(bold(say("lobby-joined", count=len(joined))), joined or say("lobby-nobody")),
        countdown,
        say("lobby-reviewing") if match.line_up else "",
        lines(missing_rights(say, match.rights)),
        say.maybe(f"lobby-page-{match.lobby_page or 'main'}"),
    )
    # Its buttons alone fill a phone's screen.
    if match.lobby_page == "rules":
        count = say("lobby-joined", count=len(joined))
        text = paragraphs(lines(title, count, countdown), say("lobby-page-rules"))
    joining = [
        view.button(say("button-join"), "join", style="success"),
        view.button(say("button-leave"), "leave"),
    ]
    return Screen(text, [joining, *_page_rows(view)])


def closed_lobby(view: View) -> Screen:
    say = view.say
    if view.match.game is None:
        return Screen(say("lobby-cancelled"))
    title = say("lobby-closed", ruleset=say("ruleset"), count=len(view.match.players))
    return Screen(lines(bold(title), _who_directs(view), words.pace_line(view)))


def missing_rights(say: Voice, rights: Rights) -> list[str]:
    missing = [
        "• " + say(f"right-{right}")
        for right in ("pin", "delete", "restrict", "read")
        if not getattr(rights, right)
    ]
    return [say("rights-missing"), *missing] if missing else []


def line_up(view: View, *, editing: bool = False) -> Screen:
    """For the director's eyes only."""
    say, roles = view.say, view.match.line_up
    try:
        remarks = [say.event(event) for event in engine.review(view.book, roles)]
    except Refusal as refusal:
        remarks = ["⚠️ " + say.refusal(refusal)]
    title = say("line-up-title", count=len(roles), players=len(view.match.players))
    camps = lines(words.roles_by_camp(say, view.book, roles))
    text = paragraphs(bold(title), camps, lines(remarks), say("line-up-editing") * editing)
    deal = view.button(say("button-deal"), "lineup", "deal", fingerprint(roles), style="success")
    again = view.button(say("button-draw-again"), "lineup", "draw")
    if editing:
        return Screen(text, [*_role_rows(view, roles, "lineup"), [again, deal]])
    return Screen(text, [[deal], [again, view.button(say("button-by-hand"), "lineup", "edit")]])


def fingerprint(roles: Sequence[str]) -> str:
    """Ties a Deal button to the line-up that stands above it."""
    return f"{zlib.crc32(','.join(sorted(roles)).encode()):x}"


def _who_directs(view: View) -> str:
    say = view.say
    names = say.listed([name(director.name) for director in view.match.directors])
    if view.seeing_directors or view.match.settings.masked:
        return say("lobby-director", name=names)
    return say("lobby-host", name=names)


def _table_lines(view: View) -> list[str]:
    say, ruleset, roles = view.say, view.book.ruleset, open_table(view)
    least, most = ruleset.default_sizes[0], ruleset.default_sizes[-1]
    if view.match.settings.table:
        title = say("table-custom", count=len(roles))
    elif not roles:
        title = say("table-secret", least=least, most=most, usual=ruleset.usual_size)
    elif len(roles) == ruleset.usual_size:
        title = say("table-usual", count=len(roles), least=least, most=most)
    else:
        title = say("table-ours", count=len(roles), usual=ruleset.usual_size)
    return [title, *words.roles_by_camp(say, view.book, roles)]


def _page_rows(view: View) -> list[list[Button]]:
    say, settings, page = view.say, view.match.settings, view.match.lobby_page

    def pick(labels: dict[str, str], chosen: str) -> list[Button]:
        return [
            view.button("✅ " * (value == chosen) + label, "set", page, value)
            for value, label in labels.items()
        ]

    rows: list[list[Button]] = []
    if page == "ruleset":
        catalogs = {one: view.shelf.catalog(settings.language, one) for one in view.shelf.books}
        titles = {one: catalog.say("ruleset", {}) for one, catalog in catalogs.items()}
        rows = grid(pick(titles, settings.ruleset), 2)
    elif page == "pace":
        rows = [pick({pace: say(f"pace-{pace}") for pace in PACES}, settings.pace.name)]
    elif page == "language":
        own = {one: view.shelf.catalog(one).say("language", {}) for one in LANGUAGES}
        rows = [pick(own, settings.language)]
    elif page == "zone":
        cities = {zone: say("zone-" + zone.rpartition("/")[2].lower()) for zone in ZONES}
        rows = grid(pick(cities, settings.pace.zone))
    elif page == "rules":
        rows = _switch_rows(view)
    elif page == "table":
        reset = view.button(say("button-usual-table"), "set", "table", "")
        rows = [*_role_rows(view, open_table(view), "role"), [reset]]
    if rows:
        return [*rows, [view.button(say("button-back"), "page", "")]]
    pages = [view.button(say(f"button-page-{page}"), "page", page) for page in PAGES[1:]]
    seating = [view.button(say("button-computer"), "computer", 1)]
    if any(player.computer for player in view.match.players):
        seating.append(view.button(say("button-no-computer"), "computer", -1))
    counting = "begin" in view.match.timers
    countdown = say("button-countdown") if counting else say("button-start-countdown")
    return [
        *grid(pages),
        [*seating, view.button(countdown, "countdown")],
        [
            view.button(say("button-begin"), "begin", style="primary"),
            view.button(say("button-cancel-game"), "cancel"),
        ],
    ]


def _switch_rows(view: View) -> list[list[Button]]:
    say, rows, on_or_off = view.say, [], []
    for switch, value in words.switches(view).items():
        if isinstance(value, bool):
            label = ("✅ " if value else "⬜ ") + say(f"option-{switch}")
            on_or_off.append(view.button(label, "cycle", switch))
        else:
            rows.append([view.button(words.switch_line(say, switch, value), "cycle", switch)])
    explain = Button(say("button-explain-rules"), url=view.link("house"))
    return rows + grid([*on_or_off, explain], 2)


def _role_rows(view: View, roles: Sequence[str], verb: str) -> list[list[Button]]:
    """Each camp begins a row."""
    counts, rows = Counter(roles), []
    for camp in view.book.ruleset.camps:
        single = []
        for role in (role for role in view.book.roles.values() if role.camp == camp):
            label, count = view.say.role(role.name), counts[role.name]
            if role.unique:
                single.append(view.button("✅ " * count + label, verb, role.name, int(not count)))
            else:
                fewer = view.button(f"➖ {label}", verb, role.name, max(0, count - 1))
                rows.append(
                    [fewer, view.button(f"➕ {label} ×{count}", verb, role.name, count + 1)]
                )
        rows += grid(single)
    return rows
