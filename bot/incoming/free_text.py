"""A plain message in the private chat goes where its writer has picked. In doubt, he is asked."""

import re

from bot.hosting.table import Table
from bot.incoming import destinations
from bot.incoming.ask import Ask
from bot.incoming.which_game import set_by, title, window_meant
from bot.screens import panel
from bot.screens.view import grid, lines
from bot.store.mail import Button, Screen
from bot.store.records import Destination, Person
from bot.words import markup
from bot.words.names import fold
from phases import Refusal, Target, Window
from phases.resolve.offers import offers

_MOST_ROWS = 45
_PRESS_KEPT_SECONDS = 150
_SEAT_NUMBER = re.compile(r"#?\s*(\d{1,2})\s*[号號]?[.。]?")


def interrupt(ask: Ask, person: Person) -> None:
    """He has pressed a button or sent a command, so his next message answers no prompt."""
    if not destinations.is_overtaken(ask, person):
        destinations.drop_prompt(person)


async def after_refusal(ask: Ask) -> None:
    """Refused work changes nothing, but what he tried still bears on his next message."""
    person, said = await ask.work.person(ask.user.id), ask.said
    if not (ask.is_press or said.is_command or said.reply or said.replies_elsewhere):
        return
    to = destinations.of_reply(ask, person, said.reply) if said.reply else None
    if said.is_command or to is None or to != destinations.prompted(person):
        interrupt(ask, person)
    if person.speaks_at and (said.is_command or to != destinations.held(person)):
        person.in_doubt = True


async def route(ask: Ask, person: Person) -> None:
    said = ask.said
    if not said.is_text:
        raise Refusal("text-only")
    tables = [one for one in await ask.work.tables_of(person) if one.is_playing(ask.user.id)]
    to, doubt = _meant(ask, person, tables)
    interrupt(ask, person)
    if to and await destinations.is_open(ask, to):
        await destinations.send(ask, to, said.text)
        destinations.remember(person, said.message, to)
        return
    if to:
        doubt = "doubt-closed"
        if to == destinations.held(person):
            destinations.hold(ask, person, None)
    # The lines that follow this one most likely belong with it.
    person.in_doubt = bool(person.speaks_at)
    await _ask_where(ask, person, tables, doubt)


def _meant(ask: Ask, person: Person, tables: list[Table]) -> tuple[Destination | None, str]:
    """The destination; or else the message, if any, that says why there is none."""
    said, held = ask.said, destinations.held(person)
    if said.reply or said.replies_elsewhere:
        to = destinations.of_reply(ask, person, said.reply) if said.reply else None
        return to, "doubt-reply"
    # The choice that it was written for may have been replaced, or be still on its way.
    origin = ask.work.origin
    if destinations.is_overtaken(ask, person) or (origin and origin.may_have_overtaken):
        return None, ""
    if person.prompt:
        return destinations.prompted(person) if said.sent <= person.prompt.until else None, ""
    if any(_move_buttons(ask, table) for table in tables):
        return None, ""
    # What is forwarded here is most likely from a private chat, and has a name on it.
    if person.speaks_at and (person.in_doubt or said.forwarded or _may_follow_lost_press(ask)):
        return None, "doubt-table"
    return held, ""


def _may_follow_lost_press(ask: Ask) -> bool:
    """Telegram keeps his text through an outage, but not his press on another destination."""
    return any(
        one.since <= ask.said.sent < one.until - 1 and one.until - one.since > _PRESS_KEPT_SECONDS
        for one in ask.work.host.outages
    )


async def _ask_where(ask: Ask, person: Person, tables: list[Table], doubt: str) -> None:
    if not tables:
        directs = any(one.directs(ask.user.id) for one in await ask.work.tables_of(person))
        raise Refusal("director-where-to" if directs else "nowhere-to-write")
    rows = []
    for table in tables:
        moves, places = _move_buttons(ask, table), _destination_buttons(ask, table)
        if len(tables) > 1:
            for button in *moves, *places:
                button.label = f"{title(table)} · {button.label}"
        rows += grid(moves, 1) + grid(places, 1 if len(tables) > 1 else 2)
    set_by(ask, person, ask.said.text)
    say = tables[0].say if len(tables) == 1 else ask.say
    question = say("where-to", text=markup.quote(markup.name(ask.said.text, 80)))
    screen = Screen(lines(say(doubt) if doubt else "", question), rows[:_MOST_ROWS])
    ask.reply(screen, protected=True)


def _destination_buttons(ask: Ask, table: Table) -> list[Button]:
    return [
        table.button(
            table.say(f"write-{to.command}"), "send-to", ask.said.message, to.command, to.about
        )
        for to in destinations.open_to(table, table.seat_of(ask.user.id))
    ]


def _move_buttons(ask: Ask, table: Table) -> list[Button]:
    """A seat's number or name alone may be the move or the ballot that he owes."""
    seat, number = table.seat_of(ask.user.id), _seat_alone(table, ask.said.text)
    if number is None:
        return []
    say, target = table.say, table.label(number)
    buttons = [
        table.button(
            say("button-as-move", move=say.move(offer.move.name), seat=target),
            "pick",
            *panel.begin_picking(table, seat, offer).button_args(table, number),
            style="primary",
        )
        for offer in offers(table.scene, seat)
        if panel.is_due(table, seat, offer)
        and any(isinstance(first, Target) for first in offer.move.params[:1])
    ]
    if seat.alive and table.game.window is Window.DAY:
        label = say("button-as-ballot", seat=target)
        buttons.append(
            table.button(label, "to", "vote", ask.said.message, *window_meant(table, "vote"))
        )
    return buttons


def _seat_alone(table: Table, text: str) -> int | None:
    text = fold(text)
    found = _SEAT_NUMBER.fullmatch(text)
    for number in range(1, len(table.match.players) + 1):
        if (found and int(found[1]) == number) or text == fold(table.name_at(number)):
            return number
    return None
