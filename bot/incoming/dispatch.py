"""Which handler a message or a press is for, and which game it means."""

import contextlib
import re

from bot.hosting import chats, play, silence, unreadable
from bot.hosting.table import Table
from bot.incoming import registry
from bot.incoming.ask import Ask
from bot.incoming.command_words import command_named, readings
from bot.incoming.registry import Handler, Where
from bot.incoming.seats import move_named
from bot.screens import panel
from bot.screens.view import grid
from bot.store.documents import Unreadable
from bot.store.mail import Button, Chore, Lane, Rank, Screen
from bot.store.records import Person
from bot.words import markup
from phases import Refusal, Window
from phases.commands import Post

_MATCH_ID = re.compile(r"[a-z0-9]{6}")
_MOST_UNDELIVERED = 5
_A_SILENCED_HOSTS = ("next", "pause", "resume", "abort", "free")
_OF_ONE_WINDOW = ("next", "vote", "abstain", "speedup", "delay", "act", "for")
_PRESS_FOR = {
    "join": "join",
    "begin": "begin",
    "abort": "cancel",
    "takeover": "offer-takeover",
    "free": "free",
}
_GIVE_UP_A_PROMPT = ("never-mind:", "at-table:")


async def dispatch(ask: Ask) -> None:
    person = None
    if ask.private:
        await chats.set_reachable(ask.work, ask.user.id, reachable=True)
        person = await ask.work.person(ask.user.id)
        ask.language = person.language or ask.language
    if person and person.prompt and (ask.is_press or ask.said.is_command):
        # It lapses, and is not just forgotten: text meant for it must not be spoken at the table.
        person.prompt.until = 0
        if ask.is_press and ask.said.text.startswith(_GIVE_UP_A_PROMPT):
            person.prompt = None
    if ask.is_press:
        await _press(ask)
    elif ask.said.is_command:
        await _command(ask)
    elif person:
        await _free_text(ask, person)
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


async def table_with_id(ask: Ask, match_id: str) -> Table:
    table = await ask.work.table(match_id) if _MATCH_ID.fullmatch(match_id) else None
    if table is None:
        raise Refusal("stale")
    ask.table = table
    return table


async def run_at(ask: Ask, table: Table, name: str, text: str) -> None:
    """A private command, now that its game is known."""
    handler = registry.COMMANDS.get(name)
    if not (handler and handler.at_table and Where.PRIVATE in handler.where):
        raise Refusal("stale")
    ask.table, ask.text = table, text
    if not handler.whose(table, ask.user.id):
        raise Refusal("game-over" if table.match.game and table.game.over else "not-playing")
    await handler.at_table(ask, table)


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
        await _pick_game(ask, name, handler)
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


async def _pick_game(ask: Ask, name: str, handler: Handler) -> None:
    person = await ask.work.person(ask.user.id)
    tables = [one for one in await ask.work.tables_of(person) if handler.whose(one, ask.user.id)]
    # Games that are over count only for the desk, where they can still be undone.
    current = [one for one in tables if one.running or one.in_lobby]
    tables = tables if name == "desk" else current or tables
    if not tables:
        await ask.work.require_readable(person)
        raise Refusal(
            "not-directing" if handler.whose is registry.directing else "no-game-of-yours"
        )
    if len(tables) == 1:
        await run_at(ask, tables[0], name, ask.text)
        return
    _set_by(ask, person, ask.text)
    rows = [
        [one.button(_title(one), "to", name, ask.said.message, *window_meant(one, name))]
        for one in tables
    ]
    # The answer takes this message's place, and an edit cannot protect it.
    ask.reply(Screen(ask.say("which-game", command=name), rows), protected=True)


def window_meant(table: Table, command: str) -> list[str]:
    """A ballot or a move that waits for its game is good only for the window it was typed in."""
    return [str(table.game.turn)] if table.running and command in _OF_ONE_WINDOW else []


async def _free_text(ask: Ask, person: Person) -> None:
    """It goes only where its writer has picked."""
    say, text = ask.say, ask.said.text
    if not ask.said.is_text:
        raise Refusal("text-only")
    prompt, person.prompt = person.prompt, None
    if prompt and ask.said.sent <= prompt.until:
        table = await table_with_id(ask, prompt.match)
        await run_at(ask, table, prompt.command, prompt.prefix + text)
        return
    tables = [one for one in await ask.work.tables_of(person) if registry.seated(one, ask.user.id)]
    at_table = [one for one in tables if one.match.id == person.speaks_at]
    # A prompt that has run out was meant for somewhere else, which must not become the table.
    if at_table and not prompt:
        await run_at(ask, at_table[0], "say", text)
        return
    rows = []
    for table in tables:
        where = f"{_title(table)} · " * (len(tables) > 1)
        buttons = [
            table.button(where + table.say(f"write-{one}"), "to", one, ask.said.message)
            for one in panel.destinations(table, table.seat_of(ask.user.id))
        ]
        rows += grid(buttons, 1 if where else 2)
    if not rows:
        raise Refusal("nowhere-to-write")
    _set_by(ask, person, text)
    say = tables[0].say if len(tables) == 1 else say
    question = say("where-to", text=markup.quote(markup.name(text, 80)))
    ask.reply(Screen(question, rows[:90]), protected=True)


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


def _set_by(ask: Ask, person: Person, text: str) -> None:
    kept = list(person.undelivered.items())[1 - _MOST_UNDELIVERED :]
    person.undelivered = dict([*kept, (ask.said.message, text)])


def _title(table: Table) -> str:
    return f"{markup.name(table.match.title, 16)} #{table.match.id}"


def _is_in_place(ask: Ask, handler: Handler) -> bool:
    return (Where.PRIVATE if ask.private else Where.GROUP) in handler.where
