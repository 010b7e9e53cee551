"""Opening a game, and signing up for it, for a substitute's seat or for the next one."""

from bot.hosting import lobby, settings, substitutes
from bot.hosting.table import Table
from bot.incoming.ask import Ask, Toast
from bot.incoming.dispatch import table_here
from bot.incoming.handlers.setting_up import set_by_typing
from bot.incoming.registry import (
    Where,
    command,
    game_command,
    loose_press,
    press,
    start_link,
)
from bot.screens import boards
from bot.store.mail import Button, Screen
from bot.store.records import Match, Settings
from bot.words import markup
from bot.words.shelf import FIRST_RULESET
from phases import Refusal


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
        # A second tap must not seat a director, which would make him a mere host.
        if here.directs(ask.user.id) and not last.number_of(ask.user.id):
            raise Refusal("lobby-open")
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
    match = Match(await work.unused_id(), place.chat, place.title, chosen, [ask.user], work.now)
    # A refusal of the settings may need the words of the rule set that they name.
    ask.table = Table(work, match)
    settings.read(chosen, shelf, typed)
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
    await _require_member(ask, table)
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
    await _require_member(ask, table)
    if not await sent_to_private(ask, table, "wait"):
        substitutes.enlist(table, ask.user)
        ask.answer(table.say("waiting-listed"))


async def _require_member(ask: Ask, table: Table) -> None:
    """A start link can be passed on to anyone."""
    if ask.private and await ask.is_outsider(table.match.chat):
        raise Refusal("not-in-group")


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
    await _require_member(ask, table)
    if not await sent_to_private(ask, table, "next"):
        group = await ask.work.group(table.match.chat)
        if ask.user.id not in group.interested:
            group.interested.append(ask.user.id)
        ask.answer(table.say("next-game-noted"))
