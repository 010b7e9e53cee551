"""Where a plain message in the private chat goes."""

from bot.incoming import registry
from bot.incoming.ask import Ask
from bot.incoming.which_game import run_at, set_by, table_with_id, title
from bot.screens import panel
from bot.screens.view import grid
from bot.store.mail import Screen
from bot.store.records import Person
from bot.words import markup
from phases import Refusal

_GIVE_UP_A_PROMPT = ("never-mind:", "at-table:")


def interrupt(ask: Ask, person: Person) -> None:
    """He has pressed a button or sent a command."""
    if person.prompt:
        # It lapses, and is not just forgotten: text meant for it must not be spoken at the table.
        person.prompt.until = 0
        if ask.is_press and ask.said.text.startswith(_GIVE_UP_A_PROMPT):
            person.prompt = None


async def route(ask: Ask, person: Person) -> None:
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
        where = f"{title(table)} · " * (len(tables) > 1)
        buttons = [
            table.button(where + table.say(f"write-{one}"), "to", one, ask.said.message)
            for one in panel.destinations(table, table.seat_of(ask.user.id))
        ]
        rows += grid(buttons, 1 if where else 2)
    if not rows:
        raise Refusal("nowhere-to-write")
    set_by(ask, person, text)
    say = tables[0].say if len(tables) == 1 else say
    question = say("where-to", text=markup.quote(markup.name(text, 80)))
    ask.reply(Screen(question, rows[:90]), protected=True)
