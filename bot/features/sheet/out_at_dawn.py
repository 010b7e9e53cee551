"""On any game's desk: putting a seat out with the night's results, so that nothing shows why."""

from bot.core.access import SEEING_DIRECTOR, Where
from bot.core.desk_buttons import SeatNumber
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.request import Request
from bot.core.room import Room
from bot.features.desk import forecast
from bot.features.desk.accounts_of_rulings import public_outcome
from bot.features.desk.confirming import Action, Confirmable, action_of, asks_first
from bot.features.desk.hooks import SEAT_BUTTONS
from bot.features.sheet import feature, tonight
from bot.store.mail import Button
from bot.text.layout import lines, paragraphs
from phases.commands import AddRuling, DropRuling
from phases.state import Ruling
from phases.view import Viewer


class OutAtDawnButton(Confirmable, tag="ask:dawn"):
    seat: SeatNumber
    out: bool


@feature.on(SEAT_BUTTONS)
def seat_button(room: ReadOnlyRoom, number: int) -> list[Button]:
    if not (tonight.takes_rulings(room) and room.view(Viewer.DIRECTOR).seat(number).alive):
        return []
    if Ruling("strike", number) in tonight.waiting_rulings(room):
        return [room.button(room.say("sheet-not-at-dawn"), OutAtDawnButton(number, False))]
    return [room.button(room.say("sheet-out-at-dawn"), OutAtDawnButton(number, True))]


@feature.button(OutAtDawnButton, Where.PRIVATE, SEEING_DIRECTOR)
@asks_first
async def put_out_at_dawn(request: Request, room: Room, button: OutAtDawnButton) -> Action:
    say, number = room.say, button.seat
    command = AddRuling("strike", number) if button.out else DropRuling("strike", number)
    action = await action_of(request, room, command)
    outcome = public_outcome(room, await forecast.of_night(room, after=command))
    action.follows = paragraphs(
        say("sheet-out-at-dawn.about") if button.out else "",
        lines(say("sheet-outcome"), outcome) if outcome else "",
    )
    return action
