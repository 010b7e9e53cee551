"""Opening a game, signing up, setting it up and beginning it."""

from bot.hosting import dealing, lobby, settings, substitutes
from bot.hosting.table import Table
from bot.incoming.ask import Ask, Toast
from bot.incoming.dispatch import table_here
from bot.incoming.registry import (
    Where,
    command,
    directing,
    game_command,
    loose_press,
    press,
    start_link,
)
from bot.screens import boards
from bot.screens import lobby as screens
from bot.screens.settings import switch_line, switches
from bot.store.mail import Button, Screen
from bot.store.records import Match, Settings
from bot.words import markup
from bot.words.names import fold
from bot.words.shelf import FIRST_RULESET
from phases import Refusal

_MOST_ALIASES, _LONGEST_ALIAS = 60, 24


@command("newgame", Where.GROUP)
async def new_game(ask: Ask) -> None:
    if ask.said.anonymous:
        (await ask.work.group(ask.said.place.chat)).asked_for = ask.text
        ask.reply(Screen(ask.say("anonymous"), [[Button(ask.say("button-open-game"), "open:")]]))
    elif ask.table and ask.table.in_lobby and ask.table.directs(ask.user.id) and ask.text:
        await set_by_typing(ask, ask.table)
    else:
        await _open(ask, ask.text)


@loose_press("open", Where.GROUP)
async def open_for_anonymous(ask: Ask) -> None:
    await table_here(ask)
    table = await _open(ask, (await ask.work.group(ask.said.place.chat)).asked_for)
    ask.show(Screen(table.say("lobby-director", name=markup.name(ask.user.name))))


@press("rematch", Where.GROUP)
async def rematch(ask: Ask, last: Table) -> None:
    """The same settings and computer players; people join anew, the presser first."""
    if last.running or last.match.chat != ask.said.place.chat:
        raise Refusal("stale")
    here = await table_here(ask)
    if here and here.in_lobby:
        await join(ask, here)
        return
    table = await _open(ask, "", like=last.match.settings.copy())
    for _ in range(sum(player.computer for player in last.match.players)):
        lobby.add_computer(table)
    if last.number_of(ask.user.id):
        await join(ask, table)


async def _open(ask: Ask, typed: str, like: Settings | None = None) -> Table:
    work, place, shelf = ask.work, ask.said.place, ask.work.host.shelf
    if not work.host.serves(place.chat):
        raise Refusal("group-not-allowed", chat=place.chat)
    if ask.table and (ask.table.running or ask.table.in_lobby):
        raise Refusal("game-running" if ask.table.running else "lobby-open")
    group = await work.group(place.chat)
    chosen = like or (group.settings and group.settings.copy())
    if chosen is None or chosen.ruleset not in shelf.books:
        chosen = Settings(FIRST_RULESET, ask.language)
    settings.read(chosen, shelf, typed)
    match = Match(await work.unused_id(), place.chat, place.title, chosen, [ask.user], work.now)
    match.topic, match.forum, match.rights = place.topic, place.forum, await ask.bot_rights()
    table = ask.table = work.add(match)
    group.matches[place.topic or 0], group.asked_for = match.id, ""
    await lobby.enrol(table, ask.user.id)
    lobby.remember_settings(table, group)
    lobby.tell_the_interested(table, group)
    table.put_up(boards.LOBBY)
    lobby.touch(table)
    return table


@start_link("join")
@press("join", Where.GROUP)
@game_command("join", Where.GROUP)
async def join(ask: Ask, table: Table) -> None:
    say = table.say
    if table.running and not ask.is_press:
        await wait_for_a_seat(ask, table)
        return
    lobby.require_open(table)
    if await sent_to_private(ask, table, "join"):
        return
    number = await lobby.join(table, ask.user)
    joined = say("joined-as-host") if table.directs(ask.user.id) else say("joined", number=number)
    if ask.is_press or ask.private:
        ask.answer(joined)
    else:
        table.write(ask.user.id, joined)


@start_link("wait")
@press("wait", Where.GROUP)
async def wait_for_a_seat(ask: Ask, table: Table) -> None:
    if not await sent_to_private(ask, table, "wait"):
        substitutes.enlist(table, ask.user)
        ask.answer(table.say("waiting-listed"))


async def sent_to_private(ask: Ask, table: Table, purpose: str) -> bool:
    """A bot cannot open a private chat, so a newcomer is sent to open it himself."""
    if (await ask.work.person(ask.user.id)).reachable:
        return False
    if ask.is_press:
        ask.toast = Toast(url=table.link(purpose))
    else:
        button = Button(table.say("button-private"), url=table.link(purpose))
        ask.reply(Screen(table.say("start-me-first"), [[button]]))
    return True


@press("leave", Where.GROUP)
@game_command("leave", Where.BOTH)
async def leave(ask: Ask, table: Table) -> None:
    if ask.is_press or not table.running:
        lobby.leave(table, ask.user.id)
        ask.answer(table.say("left"))
    else:
        substitutes.ask_to_leave(table, ask.user.id)


@start_link("next")
@press("next-game", Where.GROUP)
async def tell_me_of_the_next(ask: Ask, table: Table) -> None:
    if not await sent_to_private(ask, table, "next"):
        group = await ask.work.group(table.match.chat)
        if ask.user.id not in group.interested:
            group.interested.append(ask.user.id)
        ask.answer(table.say("next-game-noted"))


def _require_setting_up(ask: Ask, table: Table) -> None:
    lobby.require_open(table)
    if not table.directs(ask.user.id):
        raise Refusal("director-only")


async def _settings_changed(ask: Ask, table: Table, before: Settings) -> None:
    match = table.match
    if match.settings.ruleset != before.ruleset or match.settings.table:
        match.line_up = []
    lobby.remember_settings(table, await ask.work.group(match.chat))
    lobby.touch(table, awaited=True)


@game_command("set", Where.BOTH, directing)
async def set_by_typing(ask: Ask, table: Table) -> None:
    _require_setting_up(ask, table)
    before = table.match.settings.copy()
    if not ask.text:
        raise Refusal("usage", literal="/set language=en zone=Europe/Berlin")
    settings.read(table.match.settings, table.shelf, ask.text)
    await _settings_changed(ask, table, before)
    ask.answer(table.say("settings-changed"))


@game_command("aliases", Where.PRIVATE, directing)
async def set_aliases(ask: Ask, table: Table) -> None:
    _require_setting_up(ask, table)
    typed = ask.text.translate(str.maketrans("，、\n", ",,,")).split(",")
    alike: dict[str, str] = {}
    for name in map(markup.clean, typed):
        if len(name) > _LONGEST_ALIAS:
            raise Refusal("too-long", count=len(name), most=_LONGEST_ALIAS)
        if markup.name(name) != markup.name(""):
            alike.setdefault(fold(markup.name(name)).replace(" ", ""), name)
    names = list(alike.values())
    if len(names) > _MOST_ALIASES:
        raise Refusal("too-many-aliases", most=_MOST_ALIASES)
    table.match.aliases = names
    ask.answer(table.say("aliases-set", count=len(names)))


@press("page", Where.GROUP)
async def turn_page(ask: Ask, table: Table) -> None:
    _require_setting_up(ask, table)
    if ask.word(0) not in screens.PAGES:
        raise Refusal("stale")
    table.match.lobby_page = ask.word(0)
    lobby.touch(table, awaited=True)


@press("set", Where.GROUP)
async def set_by_button(ask: Ask, table: Table) -> None:
    _require_setting_up(ask, table)
    before = table.match.settings.copy()
    if ask.word(0) not in screens.PAGES:
        raise Refusal("stale")
    settings.change(table.match.settings, table.shelf, ask.word(0), ask.word(1))
    table.match.lobby_page = ""
    await _settings_changed(ask, table, before)
    ask.answer(table.say("settings-changed"))


@press("cycle", Where.GROUP)
async def next_value(ask: Ask, table: Table) -> None:
    _require_setting_up(ask, table)
    name, values, before = ask.word(0), switches(table), table.match.settings.copy()
    if name not in values:
        raise Refusal("stale")
    ring = table.book.options[name].values if name in table.book.options else (False, True)
    value = ring[(ring.index(values[name]) + 1) % len(ring) if values[name] in ring else 0]
    settings.change(table.match.settings, table.shelf, name, settings.spelling(value))
    await _settings_changed(ask, table, before)
    ask.answer(switch_line(table.say, name, value))


@press("role", Where.GROUP)
async def change_table(ask: Ask, table: Table) -> None:
    """Checked at `/begin`: on the way from one good table to another lie bad ones."""
    _require_setting_up(ask, table)
    before = table.match.settings.copy()
    roles = _with_count(table, screens.open_table(table), ask.word(0), ask.number(1, 0, 30))
    table.match.settings.table = roles
    await _settings_changed(ask, table, before)
    ask.answer(table.say("table-custom", count=len(roles)))


def _with_count(table: Table, roles: list[str], role: str, count: int) -> list[str]:
    if role not in table.book.roles:
        raise Refusal("stale")
    changed = [other for other in roles if other != role] + [role] * count
    sizes = table.book.ruleset.sizes
    if len(changed) > sizes[-1]:
        raise Refusal("table-size", count=len(changed), least=sizes[0], most=sizes[-1])
    return changed


@press("computer", Where.GROUP)
async def seat_a_computer(ask: Ask, table: Table) -> None:
    _require_setting_up(ask, table)
    (lobby.add_computer if ask.number(0, -1, 1) > 0 else lobby.remove_computer)(table)
    ask.answer(table.say("lobby-joined", count=len(table.match.players)))


@game_command("fill", Where.GROUP, directing)
async def fill_with_computers(ask: Ask, table: Table) -> None:
    _require_setting_up(ask, table)
    ruleset, typed = table.book.ruleset, markup.clean(ask.text)
    if typed and not (typed.isdecimal() and len(typed) < 3):
        raise Refusal("usage", literal="/fill 8")
    least = max(ruleset.default_sizes[0], len(table.match.players))
    size = int(typed) if typed else len(table.match.settings.table) or least
    while len(table.match.players) < size:
        lobby.add_computer(table)
    ask.answer(table.say("lobby-joined", count=len(table.match.players)))


@press("countdown", Where.GROUP)
async def count_down(ask: Ask, table: Table) -> None:
    """The director starts it; after that any player can ask for another minute."""
    timers = table.match.timers
    if "begin" not in timers or not table.number_of(ask.user.id):
        _require_setting_up(ask, table)
    latest = table.now + 10 * dealing.COUNTDOWN_SECONDS
    timers["begin"] = min(latest, timers.get("begin", table.now) + dealing.COUNTDOWN_SECONDS)
    lobby.touch(table, awaited=True)
    ask.answer(table.say("countdown-left", left=table.say.duration(timers["begin"] - table.now)))


@start_link("begin")
@press("begin", Where.GROUP)
@game_command("begin", Where.BOTH, directing)
async def begin(ask: Ask, table: Table) -> None:
    _require_setting_up(ask, table)
    reviews = table.book.ruleset.secret_line_up and not table.match.settings.table
    if reviews and await sent_to_private(ask, table, "begin"):
        return
    # A double tap on Begin must not deal a line-up that the director has not read.
    if not (ask.is_press and len(table.match.line_up) == len(table.match.players) > 0):
        await dealing.begin(table)
    if table.in_lobby:
        ask.answer(table.say("line-up-sent"))


@press("lineup", Where.PRIVATE)
async def review_line_up(ask: Ask, table: Table) -> None:
    lobby.require_open(table)
    match, what = table.match, ask.word(0)
    if not table.sees_secrets(ask.user.id):
        raise Refusal("host-cannot" if table.directs(ask.user.id) else "director-only")
    if not match.line_up:
        raise Refusal("stale")
    if what == "deal" and ask.word(1) != screens.fingerprint(match.line_up):
        ask.answer(table.say("line-up-changed"))
        ask.show(screens.line_up(table))
        return
    if what == "deal":
        await dealing.deal(table, match.line_up)
        ask.show(Screen(table.say("line-up-dealt")))
        return
    if what == "draw":
        match.line_up = dealing.draw(table)
    elif what != "edit":
        match.line_up = (
            _with_count(table, match.line_up, what, ask.number(1, 0, 30)) or match.line_up
        )
    ask.show(screens.line_up(table, editing=what != "draw"))
