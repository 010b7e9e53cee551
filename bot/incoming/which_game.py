"""Which of a person's games a private command or a button means."""

import re

from bot.hosting.table import Table
from bot.incoming import registry
from bot.incoming.ask import Ask
from bot.incoming.registry import Handler, Where
from bot.store.mail import Screen
from bot.store.records import Person
from bot.words import markup
from phases import Refusal

_MATCH_ID = re.compile(r"[a-z0-9]{6}")
_MOST_UNDELIVERED = 30
_OF_ONE_WINDOW = ("next", "vote", "abstain", "unvote", "speedup", "delay", "act", "for")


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


async def pick_game(ask: Ask, name: str, handler: Handler) -> None:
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
    set_by(ask, person, ask.text)
    if person.speaks_at and ask.text:
        # His next line may belong with this text, whose destination is not settled yet.
        person.in_doubt = True
    rows = [
        [one.button(title(one), "to", name, ask.said.message, *window_meant(one, name))]
        for one in tables
    ]
    # The answer takes this message's place, and an edit cannot protect it.
    ask.reply(Screen(ask.say("which-game", command=name), rows), protected=True)


def window_meant(table: Table, command: str) -> list[str]:
    """A ballot or a move that waits for its game is good only for the window it was typed in."""
    return [str(table.game.turn)] if table.running and command in _OF_ONE_WINDOW else []


def set_by(ask: Ask, person: Person, text: str) -> None:
    kept = list(person.undelivered.items())[1 - _MOST_UNDELIVERED :]
    person.undelivered = dict([*kept, (ask.said.message, text)])


def title(table: Table) -> str:
    return f"{markup.name(table.match.title, 16)} #{table.match.id}"
