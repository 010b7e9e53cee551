"""Which handler a message or a press is for, and which game it means."""

import contextlib

from bot.hosting import chats, play, silence, unreadable
from bot.hosting.table import Table
from bot.incoming import free_text, registry
from bot.incoming.ask import Ask
from bot.incoming.command_words import command_named, readings
from bot.incoming.registry import Handler, Where
from bot.incoming.seats import move_named
from bot.incoming.which_game import pick_game, table_with_id
from bot.store.documents import Unreadable
from bot.store.mail import Button, Chore, Lane, Rank, Screen
from phases import Refusal, Window
from phases.commands import Post

_A_SILENCED_HOSTS = ("next", "pause", "resume", "abort", "free")
_PRESS_FOR = {
    "join": "join",
    "begin": "begin",
    "abort": "cancel",
    "takeover": "offer-takeover",
    "free": "free",
}


async def dispatch(ask: Ask) -> None:
    person = None
    if ask.private:
        await chats.set_reachable(ask.work, ask.user.id, reachable=True)
        person = await ask.work.person(ask.user.id)
        ask.language = person.language or ask.language
    if person and (ask.is_press or ask.said.is_command):
        free_text.interrupt(ask, person)
    if ask.is_press:
        await _press(ask)
    elif ask.said.is_command:
        await _command(ask)
    elif person:
        await free_text.route(ask, person)
    else:
        await _chatter(ask)


async def table_here(ask: Ask) -> Table | None:
    """The latest game of this group or topic. Answers take its language from here on."""
    place = ask.said.place
    group = await ask.work.group(place.chat)
    if group.settings:
        ask.language = group.settings.language
    match_id = group.matches.get(place.topic or 0)
    ask.table = await ask.work.table(match_id) if match_id else None
    if ask.table and ask.table.match.forum != place.forum:
        ask.table.match.forum = place.forum
        await silence.review(ask.table)
    return ask.table


async def _press(ask: Ask) -> None:
    verb, _, rest = ask.said.text.partition(":")
    match_id, *ask.args = rest.split(":")
    handler = registry.PRESSES.get(verb)
    if handler is None or not _is_in_place(ask, handler):
        raise Refusal("stale")
    if handler.at_table:
        await handler.at_table(ask, await table_with_id(ask, match_id))
    elif handler.loose:
        await handler.loose(ask)


async def _command(ask: Ask) -> None:
    name, text = await _read_command(ask)
    if not name:
        if ask.private:
            raise Refusal("forwarded") if ask.said.forwarded else Refusal("unknown-command")
        # Most likely another bot's; but a silenced player cannot talk by starting with a slash.
        await _chatter(ask, is_post=False)
        return
    handler, ask.text = registry.COMMANDS[name], text
    try:
        table = None if ask.private else await table_here(ask)
    except Unreadable as error:
        # A game that cannot be read must not keep its players muted, or its group from another.
        if name not in ("free", "newgame"):
            raise
        if name == "newgame":
            await unreadable.make_way(ask.work, ask.said.place.chat, error)
        table = None
    if table and _is_hushed(ask, table, name):
        return
    personal = handler.whose is registry.seated or name in ("join", "leave")
    if not _is_in_place(ask, handler) or (table and table.masked and personal):
        _send_elsewhere(ask, table, joining=name == "join")
    elif ask.said.anonymous and name not in ("newgame", "help", "rules", "status"):
        _ask_who(ask, table, name)
    elif handler.loose:
        await handler.loose(ask)
    elif ask.private:
        await pick_game(ask, name, handler)
    elif table and handler.at_table:
        await handler.at_table(ask, table)
    else:
        raise Refusal("no-game-here")


async def _read_command(ask: Ask) -> tuple[str | None, str]:
    """The command's name, if it is one of ours, and what follows it."""
    host = ask.work.host
    # A ballot that is forwarded as evidence is not the sender's own.
    found = () if ask.said.forwarded else readings(ask.said.text, host.bot_name)
    for word, text, run_together in found:
        name = command_named(host.shelf, word)
        # Run into any other command, the words are more likely about it: "/next是什么意思".
        if name and (name in ("vote", "act") or not run_together):
            return name, text
        if await _names_a_move(ask, word):
            return "act", f"{word} {text}".strip()
    return None, ""


async def _names_a_move(ask: Ask, word: str) -> bool:
    """People shorten `/act MOVE` to `/MOVE`."""
    if ask.private:
        tables = await ask.work.tables_of(await ask.work.person(ask.user.id))
    else:
        tables = [here] if (here := await table_here(ask)) else []
    return any(move_named(table, word) for table in tables if table.running)


def _ask_who(ask: Ask, table: Table | None, name: str) -> None:
    """A press carries the real account behind an anonymous message."""
    verb = "wait" if name == "join" and table and table.running else _PRESS_FOR.get(name)
    if verb == "free":
        button = Button("/free", "free:")
    elif verb and table:
        button = table.button(ask.say("button-join") if name == "join" else f"/{name}", verb)
    else:
        raise Refusal("anonymous")
    ask.reply(Screen(ask.say("anonymous"), [[button]]))


def _is_hushed(ask: Ask, table: Table, name: str) -> bool:
    """An answer in the group could quote a silenced player, or say something of his seat."""
    if not (silence.is_silenced(table, ask.user.id) and (table.masked or ask.text)):
        return False
    delete(ask, table)
    if table.directs(ask.user.id) and name in _A_SILENCED_HOSTS and not ask.text:
        return False
    table.write(ask.user.id, ask.say("private-only") if table.masked else ask.say("hushed"))
    return True


def _send_elsewhere(ask: Ask, table: Table | None, *, joining: bool) -> None:
    """The same answer for everyone, so that it tells nothing of the sender."""
    if ask.private:
        raise Refusal("group-only")
    if table and ask.text:
        delete(ask, table)
    purpose = "wait" if joining else "me"
    link = table.link(purpose) if table else f"https://t.me/{ask.work.host.bot_name}"
    screen = Screen(ask.say("private-only"), [[Button(ask.say("button-private"), url=link)]])
    if table and table.masked:
        table.write(ask.user.id, screen if joining else screen.text)
    else:
        ask.reply(screen)


def delete(ask: Ask, table: Table) -> None:
    """Take what was typed out of the group, if the bot may."""
    if table.match.rights.delete:
        chore = Chore("delete", ask.said.message)
        ask.work.mail(
            table.match.chat, chore, Lane.REPLY, Rank.URGENT, merge=f"delete:{chore.message}"
        )


async def _chatter(ask: Ask, *, is_post: bool = True) -> None:
    table = await table_here(ask)
    if table is None or not table.running or ask.said.anonymous:
        return
    game, number = table.game, table.number_of(ask.user.id)
    counted = is_post and ask.said.is_post and game.options["lurking"]
    if silence.is_silenced(table, ask.user.id):
        silence.hush(table, ask.user.id, ask.said.message)
    elif number and counted and game.window is Window.DAY:
        with contextlib.suppress(Refusal):
            await play.play(table, Post(number), sent=ask.said.sent)


def _is_in_place(ask: Ask, handler: Handler) -> bool:
    return (Where.PRIVATE if ask.private else Where.GROUP) in handler.where
