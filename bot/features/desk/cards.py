"""Penalty cards (C10): `/card`, taking one back, and the director's word on a lurker's red."""

from bot.core import announcements, hooks, override_text
from bot.core.access import SEEING_DIRECTOR, Where
from bot.core.declarations import Menu
from bot.core.desk_buttons import SeatNumber, require_not_closed
from bot.core.play import play
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.request import Request
from bot.core.room import Room
from bot.features.desk import feature
from bot.features.desk.card_words import card_meant
from bot.features.desk.confirming import Action, Confirmable, action_of, asks_first
from bot.features.desk.overrides import WaitingRedButton
from bot.features.desk.table import require_seat
from bot.features.muting import bans
from bot.store.mail import Button, Screen
from bot.store.people import Account
from bot.store.record import Entry
from phases.commands import GiveCard, TakeCard
from phases.conduct import cards
from phases.state import COLOURS, Colour
from phases.view import Viewer


class TakeCardButton(Confirmable, tag="ask:uncard"):
    after_end = True
    seat: SeatNumber
    colour: Colour


@feature.command(
    "card", Where.BOTH, SEEING_DIRECTOR, menu=Menu.DIRECTORS_IN_GROUP, names_seats=True
)
async def card(request: Request, room: Room) -> None:
    command = await card_meant(request, room)
    if isinstance(command, GiveCard) and command.reason and request.private:
        await bans.require_voice(room, request.user.id)
    if isinstance(command, TakeCard) and room.view().over:
        await _take_back_after_the_game(room, command, request.user)
    else:
        await play(room, command, by=request.user)
    if request.private:
        request.answer(room.say("noted"))


@feature.button(TakeCardButton, Where.PRIVATE, SEEING_DIRECTOR)
@asks_first
async def take_back(request: Request, room: Room, button: TakeCardButton) -> Action:
    require_seat(room, button.seat)
    command = TakeCard(button.seat, button.colour)
    if room.running:
        return await action_of(request, room, command)
    words = override_text.describe(room, command)
    return Action(words, lambda: _take_back_after_the_game(room, command, request.user))


@feature.on(hooks.AFTER_COMMAND)
async def ask_about_a_waiting_red(room: Room, change: hooks.Change) -> None:
    for event in change.entry.events:
        match event.kind, event.details:
            case "red-to-rule-on", {"seat": [int(number)]}:
                question = Screen(room.say.event(event), [waiting_red_row(room, number)])
                room.tell_directors(question, secret=True)


def take_back_row(room: ReadOnlyRoom, number: int) -> list[Button]:
    given = room.view(Viewer.DIRECTOR).everything.game.seat(number).cards
    return [
        room.button(f"➖ {room.say.colour(colour)}", TakeCardButton(number, colour))
        for colour in COLOURS
        if getattr(given, colour)
    ]


def waiting_red_row(room: ReadOnlyRoom, number: int) -> list[Button]:
    return [
        room.button(room.say("button-give-red"), WaitingRedButton(number, True), style="danger"),
        room.button(room.say("button-waive-red"), WaitingRedButton(number, False)),
    ]


async def _take_back_after_the_game(room: Room, command: TakeCard, by: Account) -> None:
    """By then a card only bars awards, so the result stands.

    It is recorded in words and not as a command, which no finished game would take.
    """
    require_not_closed(room)
    scene = room.scene
    cards.take_back(scene, scene.game.seat(command.seat), command.colour)
    room.post(announcements.post(room, scene.run.events))
    room.record(Entry(room.now, None, scene.run.events, by, override_text.describe(room, command)))
