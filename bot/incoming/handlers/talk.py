"""Free text: team chat, last words, tree holes, questions, masked posts, the chat of the out."""

from bot.hosting import bans, talk
from bot.hosting.play import play
from bot.hosting.table import Table
from bot.incoming import destinations
from bot.incoming.ask import Ask
from bot.incoming.registry import Where, game_command, press, seated
from bot.incoming.which_game import run_at, window_meant
from bot.screens import panel, speech
from bot.screens.view import lines
from bot.store.mail import Screen
from bot.store.records import Destination
from bot.words import markup
from phases import Refusal, Seat
from phases.commands import Will

# Choosing a destination


async def prompt(ask: Ask, table: Table, command: str, prefix: str, invitation: str) -> None:
    """The person's next plain message becomes the text of this command."""
    to = Destination(table.match.id, command, prefix.strip())
    destinations.expect(ask, await ask.work.person(ask.user.id), to)
    cancel = destinations.button(table, table.say("button-cancel"), "never-mind", to)
    ask.reply(Screen(lines(invitation, table.say("prompt-send")), [[cancel]]))


@press("never-mind", Where.PRIVATE)
async def never_mind(ask: Ask, table: Table) -> None:
    ask.show(Screen(table.say("cancelled")))


@press("write", Where.PRIVATE)
@press("reply", Where.PRIVATE)
async def write(ask: Ask, table: Table) -> None:
    await destinations.send(ask, _pressed(ask, table, ask.args), "")


@press("at-table", Where.PRIVATE)
async def sit_at_table(ask: Ask, table: Table) -> None:
    if ask.number(0, 0, 1):
        await _hold(ask, table, _pressed(ask, table, ["say"]), table.say("table-joined"))
    else:
        await stop(ask, table)


@press("stop", Where.PRIVATE)
async def stop(ask: Ask, table: Table) -> None:
    person = await ask.work.person(ask.user.id)
    ask.reply(table.say("table-left") if person.speaks_at else table.say("chat-left"))
    destinations.hold(ask, person, None)


@press("send-to", Where.PRIVATE)
async def deliver_text(ask: Ask, table: Table) -> None:
    """A text that was waiting for its destination."""
    person, message = await ask.work.person(ask.user.id), ask.number(0)
    to, text = _pressed(ask, table, ask.args[1:]), person.undelivered.pop(message, None)
    if text is None:
        raise Refusal("stale")
    holds = to.command in destinations.CHATS or to == destinations.held(person)
    if not destinations.is_overtaken(ask, person) and (holds or not person.speaks_at):
        destinations.hold(ask, person, to if holds else None)
    ask.show(Screen(table.say("picked")))
    await destinations.send(ask, to, text)
    destinations.remember(person, message, to)


@press("to", Where.PRIVATE)
async def deliver_command(ask: Ask, table: Table) -> None:
    """A command that was waiting for its game."""
    text = (await ask.work.person(ask.user.id)).undelivered.pop(ask.number(1), None)
    command, window, ask.args = ask.word(0), ask.args[2:], []
    if text is None or window != window_meant(table, command):
        raise Refusal("stale")
    ask.show(Screen(table.say("picked")))
    await run_at(ask, table, command, text)


def _pressed(ask: Ask, table: Table, words: list[str]) -> Destination:
    """The destination that a button names, if it is still open."""
    command, about = [*words, "", ""][:2]
    to = table.running and destinations.find(table, table.seat_of(ask.user.id), command, about)
    if not to:
        raise Refusal("stale")
    return to


async def _hold(ask: Ask, table: Table, to: Destination, invitation: str) -> None:
    destinations.hold(ask, await ask.work.person(ask.user.id), to)
    await _receipt(ask, table, to, invitation)


async def _receipt(ask: Ask, table: Table, to: Destination, words: str) -> None:
    """It says where his next message will go, and a reply to it goes where this one went."""
    say, held = table.say, destinations.held(await ask.work.person(ask.user.id))
    if to == held:
        label = say("button-leave-table") if to.command == "say" else say("button-stop-writing")
        button = destinations.button(table, label, "stop", to)
        if to.command != "say":
            words = lines(words, say("chat-holds", place=speech.destination(table, to)))
    else:
        button = destinations.button(table, say("button-write-more"), "reply", to)
    ask.reply(Screen(words, [[button]]))


async def _destination(ask: Ask, table: Table, command: str, closed: str) -> Destination | None:
    """Where the command's text goes; None if it has none, and he has been asked for it."""
    to = destinations.find(table, table.seat_of(ask.user.id), command, "".join(ask.args[:1]))
    if to is None:
        raise Refusal(closed)
    if markup.clean(ask.text):
        destinations.remember(await ask.work.person(ask.user.id), ask.said.message, to)
        return to
    invitation = table.say(f"write-{command}.prompt")
    if command in destinations.CHATS:
        await _hold(ask, table, to, invitation)
    else:
        await prompt(ask, table, command, "", invitation)
    return None


def _seat(ask: Ask, table: Table) -> Seat:
    return table.seat_of(ask.user.id)


# Writing


@game_command("team", Where.PRIVATE, seated)
async def team(ask: Ask, table: Table) -> None:
    if to := await _destination(ask, table, "team", "no-team"):
        await talk.to_team(table, _seat(ask, table), to.about, ask.text, sent=ask.said.sent)
        await _receipt(ask, table, to, table.say("team-sent", team=table.say(f"team-{to.about}")))


@game_command("dead", Where.PRIVATE, seated)
async def among_the_out(ask: Ask, table: Table) -> None:
    closed = "not-out-yet" if _seat(ask, table).alive else "out-chat-opens-later"
    if to := await _destination(ask, table, "dead", closed):
        await talk.to_the_out(table, _seat(ask, table), ask.text, sent=ask.said.sent)
        await _receipt(ask, table, to, table.say("dead-sent"))


@game_command("diary", Where.PRIVATE, seated)
async def diary(ask: Ask, table: Table) -> None:
    if to := await _destination(ask, table, "diary", "stale"):
        talk.to_diary(table, _seat(ask, table), ask.text)
        await _receipt(ask, table, to, table.say("diary-kept"))


@game_command("ask", Where.PRIVATE, seated)
async def question(ask: Ask, table: Table) -> None:
    if to := await _destination(ask, table, "ask", "nobody-to-ask"):
        await talk.to_director(table, _seat(ask, table), ask.text)
        await _receipt(ask, table, to, table.say("question-sent"))


@game_command("say", Where.PRIVATE, seated)
async def speak(ask: Ask, table: Table) -> None:
    if to := await _destination(ask, table, "say", "you-are-out" if table.masked else "not-masked"):
        await bans.require_voice(table, ask.user.id)
        number = await talk.to_table(table, _seat(ask, table), ask.text, sent=ask.said.sent)
        await _receipt(ask, table, to, table.say("speech-sent", number=number))


@game_command("will", Where.PRIVATE, seated)
async def will(ask: Ask, table: Table) -> None:
    seat = _seat(ask, table)
    closed = "no-slot-left" if panel.is_out_of_slots(table, seat) else "no-last-words"
    if await _destination(ask, table, "will", closed):
        await bans.require_voice(table, ask.user.id)
        await play(table, Will(seat.number, markup.clean(ask.text)))


@press("waive", Where.PRIVATE)
async def waive(ask: Ask, table: Table) -> None:
    say, seat = table.say, _seat(ask, table)
    if seat.will and seat.last_words == "due" and not ask.args:
        yes = table.button(say("button-confirm"), "waive", "sure", style="danger")
        no = table.button(say("button-cancel"), "never-mind")
        ask.reply(Screen(say("waive-confirm", text=markup.quote(seat.will)), [[yes, no]]))
        return
    await play(table, Will(seat.number, ""))
    if ask.args:
        ask.show(Screen(say("picked")))
