"""Leave begins at once, and the director may refuse it. After that, the player needs his word."""

from msgspec import Struct

from bot.core.access import SEEING_DIRECTOR, Where
from bot.core.desk_buttons import DeskPage, SeatNumber
from bot.core.play import play
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.request import Request
from bot.core.room import Room
from bot.features.away import feature, leave_key
from bot.features.desk import forecast
from bot.features.desk.confirming import Action, Confirmable, action_of, asks_first, carry_out
from bot.features.desk.hooks import NOTICES, SEAT_BUTTONS
from bot.store.mail import Button, Screen
from bot.text import markup
from bot.text.layout import lines
from phases import Refusal
from phases.commands import RefuseLeave, TakeLeave

MOST_A_DAY = 5
_DAY = 24 * 3600
_LONGEST_REASON = 200


class Requests(Struct, omit_defaults=True):
    """By account, so that a substitute starts afresh."""

    made_at: dict[int, list[float]] = {}
    refused: dict[int, float | None] = {}
    """Those whose leave was refused, each with the end of the leave that he now asks for."""


class RefuseButton(Confirmable, tag="ask:no-leave"):
    seat: SeatNumber


class GrantButton(DeskPage, tag="grant-leave"):
    user: int
    until: int


async def ask_for_leave(room: Room, user: int, until: float, reason: str) -> bool:
    """False if it waits for the director."""
    say, number, requests = room.say, room.seat_of(user), await _requests(room)
    recent = [at for at in requests.made_at.get(user, []) if at > room.now - _DAY]
    # Each is announced, so there would be no end to what one player could post.
    if len(recent) >= MOST_A_DAY:
        raise Refusal("leave-too-often", most=MOST_A_DAY)
    requests.made_at[user] = [*recent, room.now]
    command, facts = TakeLeave(number, until), {"seat": say.seat(number), "at": say.time(until)}
    waits = user in requests.refused and bool(room.seeing_directors)
    if waits:
        forecast.game_after(room, command)
        requests.refused[user], text = until, say("away-asks-again", **facts)
        button = room.button(say("away-grant"), GrantButton(user, int(until)))
    else:
        await play(room, command)
        text, button = say("event-on-leave", **facts), _refuse_button(room, number)
    if reason:
        text = lines(
            text, say("away-reason", text=markup.quote(markup.name(reason, _LONGEST_REASON)))
        )
    room.tell_directors(Screen(text, [[button]]), secret=True)
    return not waits


@feature.on(NOTICES)
def seats_on_leave(room: ReadOnlyRoom) -> list[str]:
    away = [one.number for one in room.view().seats if one.alive and one.away_until > room.now]
    return [room.say("away-on-desk", seats=room.say.seats(away))] if away else []


@feature.on(SEAT_BUTTONS)
def seat_button(room: ReadOnlyRoom, number: int) -> list[Button]:
    """Also for leave that has ended today, since it excuses the whole day."""
    view = room.view()
    counts = view.clock and view.seat(number).away_until > view.clock.opened
    return [_refuse_button(room, number)] if counts else []


@feature.button(RefuseButton, Where.PRIVATE, SEEING_DIRECTOR)
@asks_first
async def refuse(request: Request, room: Room, button: RefuseButton) -> Action:
    action = await action_of(request, room, RefuseLeave(button.seat))

    async def run() -> None:
        await action.run()
        (await _requests(room)).refused[room.player(button.seat).account.id] = None
        room.write_seat(button.seat, room.say("away-refused"))

    return Action(action.words, run, action.follows)


@feature.button(GrantButton, Where.PRIVATE, SEEING_DIRECTOR)
async def grant(request: Request, room: Room, button: GrantButton) -> None:
    say, requests, number = room.say, await _requests(room), room.number_of(button.user)
    until = requests.refused.get(button.user)
    if number is None or until is None or int(until) != button.until:
        raise Refusal("stale")

    async def run() -> None:
        del requests.refused[button.user]
        await play(room, TakeLeave(number, until))
        room.write_seat(number, say("away-taken", at=say.time(until)))

    await carry_out(request, room, Action(say("action-grant-leave", seat=say.seat(number)), run))


def _refuse_button(room: ReadOnlyRoom, number: int) -> Button:
    return room.button(room.say("away-refuse"), RefuseButton(number))


async def _requests(room: Room) -> Requests:
    return await room.tx.repairable(leave_key(room.match.id), Requests)
