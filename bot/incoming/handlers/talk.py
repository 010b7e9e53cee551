"""Free text: team chat, last words, tree holes, questions, masked posts, the chat of the out."""

from bot.hosting import talk
from bot.hosting.play import play
from bot.hosting.table import Table
from bot.incoming.ask import Ask
from bot.incoming.registry import Where, game_command, press, seated
from bot.incoming.which_game import run_at, window_meant
from bot.screens import panel
from bot.screens.view import lines
from bot.store.mail import Screen
from bot.store.records import Prompt
from bot.words import markup
from phases import Refusal, Seat
from phases.commands import Will

_PROMPT_SECONDS = 15 * 60


async def prompt(ask: Ask, table: Table, command: str, prefix: str, invitation: str) -> None:
    """The person's next plain message becomes the text of this command."""
    person = await ask.work.person(ask.user.id)
    person.prompt = Prompt(table.match.id, command, prefix, table.now + _PROMPT_SECONDS)
    cancel = table.button(table.say("button-cancel"), "never-mind")
    ask.reply(Screen(lines(invitation, table.say("prompt-send")), [[cancel]]))


@press("never-mind", Where.PRIVATE)
async def never_mind(ask: Ask, table: Table) -> None:
    ask.show(Screen(table.say("cancelled")))


@press("write", Where.PRIVATE)
async def write(ask: Ask, table: Table) -> None:
    if not table.running or ask.word(0) not in panel.destinations(
        table, table.seat_of(ask.user.id)
    ):
        raise Refusal("stale")
    await run_at(ask, table, ask.word(0), "")


@press("to", Where.PRIVATE)
async def deliver(ask: Ask, table: Table) -> None:
    """A text or a command that was waiting for its game or its destination."""
    text = (await ask.work.person(ask.user.id)).undelivered.pop(ask.number(1), None)
    if text is None or ask.args[2:] != window_meant(table, ask.word(0)):
        raise Refusal("stale")
    ask.show(Screen(table.say("picked")))
    await run_at(ask, table, ask.word(0), text)


async def _writer(ask: Ask, table: Table, command: str, unavailable: str) -> Seat | None:
    """The seat that writes; None if it has been asked for its text first."""
    seat = table.seat_of(ask.user.id)
    if command not in panel.destinations(table, seat):
        raise Refusal(unavailable)
    if markup.clean(ask.text):
        return seat
    await prompt(ask, table, command, "", table.say(f"write-{command}.prompt"))
    return None


@game_command("team", Where.PRIVATE, seated)
async def team(ask: Ask, table: Table) -> None:
    if seat := await _writer(ask, table, "team", "no-team"):
        await talk.to_team(table, seat, ask.text)
        ask.answer(table.say("team-sent", team=table.say(f"team-{seat.team}")))


@game_command("dead", Where.PRIVATE, seated)
async def among_the_out(ask: Ask, table: Table) -> None:
    if seat := await _writer(ask, table, "dead", "not-out-yet"):
        await talk.to_the_out(table, seat, ask.text)
        ask.answer(table.say("dead-sent"))


@game_command("will", Where.PRIVATE, seated)
async def will(ask: Ask, table: Table) -> None:
    if seat := await _writer(ask, table, "will", "no-last-words"):
        await play(table, Will(seat.number, markup.clean(ask.text)))


@press("waive", Where.PRIVATE)
async def waive(ask: Ask, table: Table) -> None:
    await play(table, Will(table.seat_of(ask.user.id).number, ""))


@game_command("diary", Where.PRIVATE, seated)
async def diary(ask: Ask, table: Table) -> None:
    if seat := await _writer(ask, table, "diary", "stale"):
        talk.to_diary(table, seat, ask.text)
        ask.answer(table.say("diary-kept"))


@game_command("ask", Where.PRIVATE, seated)
async def question(ask: Ask, table: Table) -> None:
    if seat := await _writer(ask, table, "ask", "nobody-to-ask"):
        await talk.to_director(table, seat, ask.text)
        ask.answer(table.say("question-sent"))


@game_command("say", Where.PRIVATE, seated)
async def speak(ask: Ask, table: Table) -> None:
    unavailable = "you-are-out" if table.masked else "not-masked"
    person = await ask.work.person(ask.user.id)
    staying = person.speaks_at == table.match.id
    if staying and not table.seat_of(ask.user.id).seems_alive:
        # Not raised, since a refusal changes nothing and he would sit there for good.
        person.speaks_at = None
        ask.reply(lines(table.say.refusal(Refusal("you-are-out")), table.say("table-left")))
    elif seat := await _writer(ask, table, "say", unavailable):
        number = await talk.to_table(table, seat, ask.text, sent=ask.said.sent)
        stop = [[table.button(table.say("button-leave-table"), "at-table", 0)]] if staying else []
        ask.reply(Screen(table.say("speech-sent", number=number), stop))


@press("at-table", Where.PRIVATE)
async def switch_to_table(ask: Ask, table: Table) -> None:
    say, person = table.say, await ask.work.person(ask.user.id)
    if not ask.number(0, 0, 1):
        person.speaks_at = None
        ask.reply(say("table-left"))
    elif table.running and "say" in panel.destinations(table, table.seat_of(ask.user.id)):
        person.speaks_at = table.match.id
        ask.reply(
            Screen(say("table-joined"), [[table.button(say("button-leave-table"), "at-table", 0)]])
        )
    else:
        raise Refusal("stale")
