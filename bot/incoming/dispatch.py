"""Which handler a message or a press is for, and which game it means."""

import re
from functools import partial

from bot.hosting import chats, silence, unreadable
from bot.hosting.table import Table
from bot.incoming import chatter, edits, free_text, mentions, registry, renames
from bot.incoming.ask import Ask
from bot.incoming.button_words import button_named
from bot.incoming.command_words import command_like, is_addressed_to, read_command, readings
from bot.incoming.registry import Handler, Where
from bot.incoming.which_game import pick_game, run_at, table_with_id
from bot.store.documents import Unreadable
from bot.store.mail import Button, Chore, Lane, Rank, Screen
from phases import Refusal

_A_SILENCED_HOSTS = ("next", "pause", "resume", "abort", "free")
_NAMING_SEATS = ("vote", "act", "card", "for")
_PASSING_ON_TEXT = ("team", "dead", "will", "diary", "ask", "say", "announce", "for", "answer")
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
    if ask.said.is_edit:
        await (_private_edit(ask) if person else _group_edit(ask))
        return
    if person and (ask.is_press or ask.said.is_command):
        free_text.interrupt(ask, person)
    if ask.is_press:
        await _press(ask, ask.said.text)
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
    if ask.table and not ask.is_press:
        renames.learn_from_message(ask, ask.table)
    return ask.table


async def _press(ask: Ask, data: str) -> None:
    verb, _, rest = data.partition(":")
    match_id, *ask.args = rest.split(":")
    handler = registry.PRESSES.get(verb)
    if handler is None or not _is_in_place(ask, handler):
        raise Refusal("stale")
    if handler.at_table:
        await handler.at_table(ask, await table_with_id(ask, match_id))
    elif handler.loose:
        await handler.loose(ask)


async def _group_edit(ask: Ask) -> None:
    table = await table_here(ask)
    if table and silence.is_silenced(table, ask.user.id) and edits.is_stale(ask, table):
        return
    await (_command(ask) if ask.said.is_command else _chatter(ask))


async def _private_edit(ask: Ask) -> None:
    """It is never passed on: what it was first written for may no longer be where text goes."""
    # A live location edits itself.
    if not ask.said.text:
        return
    name, text = await _read_command(ask)
    tables = [one for one in await _tables(ask) if one.number_of(ask.user.id)]
    if len(tables) > 1:
        tables = [one for one in tables if one.running and edits.is_of_his_ballot(ask, one)]
    if name in edits.BALLOT_COMMANDS and len(tables) == 1:
        await run_at(ask, tables[0], name, text)
    else:
        ask.table = tables[0] if len(tables) == 1 else None
        ask.answer(ask.say("edit-ignored"))


async def _command(ask: Ask) -> None:
    name, text = await _read_command(ask)
    if await _press_by_its_words(ask, name, text):
        return
    if not name:
        await _unknown_command(ask)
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
    if table:
        chatter.starts_a_message(ask, table)
    if table and _is_hushed(ask, table, name):
        return
    personal = handler.whose is registry.seated or name in ("join", "leave")
    if not _is_in_place(ask, handler) or (table and table.masked and personal):
        _send_elsewhere(ask, table, joining=name == "join")
    elif ask.said.anonymous and name not in ("newgame", "help", "rules", "status"):
        _ask_who(ask, table, name)
    elif ask.said.is_edit and name not in edits.BALLOT_COMMANDS:
        ask.answer(ask.say("edit-ignored"))
    elif not ask.said.is_text and name in _PASSING_ON_TEXT:
        raise Refusal("text-only")
    elif handler.loose:
        await handler.loose(ask)
    elif ask.private:
        await pick_game(ask, name, handler)
    elif table and handler.at_table:
        await handler.at_table(ask, table)
    else:
        raise Refusal("no-game-here")


async def _read_command(ask: Ask) -> tuple[str, str]:
    """The command's name, if it is one of ours, and what follows it."""
    # A ballot that is forwarded as evidence is not the sender's own.
    if ask.said.forwarded:
        return "", ""
    name, text = await read_command(ask.work.host, mentions.tagged(ask.said), partial(_tables, ask))
    return name, text if name in _NAMING_SEATS else mentions.untagged(text)


async def _tables(ask: Ask) -> list[Table]:
    """The games that what is typed here could be about."""
    if ask.private:
        tables = await ask.work.tables_of(await ask.work.person(ask.user.id))
    else:
        tables = [here] if (here := await table_here(ask)) else []
    return [table for table in tables if not table.match.closed]


async def _press_by_its_words(ask: Ask, name: str, text: str) -> bool:
    said, found = ask.said, next(readings(ask.said.text, ask.work.host.bot_name), None)
    if found is None or said.forwarded or said.anonymous:
        return False
    # A label can begin with a command's word, as "Next game" does.
    may_be_a_label = bool(found[1]) and name != "vote" and not re.search(r"\d", text)
    if name and not may_be_a_label and (name != "act" or ask.private):
        return False
    try:
        tables = [one for one in await _tables(ask) if one.running or one.in_lobby]
    except Unreadable:
        return False
    if len(tables) != 1:
        return False
    table = tables[0]
    if not ask.private and (table.masked or silence.is_silenced(table, ask.user.id)):
        return False
    button = button_named(ask, table, f"{found[0]} {found[1]}")
    if button and said.is_edit:
        ask.answer(ask.say("edit-ignored"))
    elif button and button.url:
        ask.reply(Screen(button.label, [[button]]))
    elif button:
        await _press(ask, button.data)
    return button is not None


async def _unknown_command(ask: Ask) -> None:
    """In a group it is most likely another bot's, unless it names us or is nearly one of ours."""
    said, host = ask.said, ask.work.host
    if ask.private and said.forwarded:
        raise Refusal("forwarded")
    tables = [one for one in await _tables(ask) if one.running or one.in_lobby]
    like, is_move = command_like(host, said.text, tables)
    is_ours = ask.private or is_addressed_to(host.bot_name, said.text) or bool(like and tables)
    here = None if ask.private else ask.table
    if said.forwarded or not is_ours or (here and silence.is_silenced(here, ask.user.id)):
        await _chatter(ask)
        return
    # A slip of the finger must not leave a secret in the group.
    if here and like and (is_move or _is_secret(here, like)):
        delete(ask, here)
    if like:
        ask.answer(ask.say("did-you-mean-command", command=like))
    else:
        raise Refusal("unknown-command")


def _is_secret(table: Table, command: str) -> bool:
    is_secret_ballot = command in edits.BALLOT_COMMANDS and table.match.settings.secret_ballots
    return is_secret_ballot or Where.GROUP not in registry.COMMANDS[command].where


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
    says_more = ask.text or ask.said.is_edit or not ask.said.is_text
    if not (silence.is_silenced(table, ask.user.id) and (table.masked or says_more)):
        return False
    delete(ask, table)
    if table.directs(ask.user.id) and name in _A_SILENCED_HOSTS and not says_more:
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


async def _chatter(ask: Ask) -> None:
    if table := await table_here(ask):
        await chatter.hear(ask, table)


def _is_in_place(ask: Ask, handler: Handler) -> bool:
    return (Where.PRIVATE if ask.private else Where.GROUP) in handler.where
