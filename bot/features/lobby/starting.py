"""Beginning a game: by the director, by a countdown, or at a set time."""

from bot.core.access import DIRECTOR, SEEING_DIRECTOR, Where
from bot.core.declarations import Menu
from bot.core.prompts import sent_to_private
from bot.core.request import Request
from bot.core.room import Room
from bot.features.lobby import dealing, feature, line_up, signup, tables
from bot.features.lobby.buttons import (
    BeginButton,
    CountdownButton,
    DealButton,
    DrawAgainButton,
    EditLineUpButton,
    LineUpRoleButton,
    UnlistButton,
)
from bot.features.lobby.settings import STARTS
from bot.store.mail import Screen
from bot.text import markup
from phases import Refusal
from phases.clock import timetable

# After an outage, those who came for a game of minutes have gone again.
_LATEST_LIVE_START = 10 * timetable.MINUTE


@feature.button(CountdownButton, Where.GROUP)
async def count_down(request: Request, room: Room, button: CountdownButton) -> None:
    """The director starts it; after that any player can ask for another minute."""
    timers = room.match.timers
    if "begin" not in timers or not room.number_of(request.user.id):
        DIRECTOR.require(request, room)
    latest = room.now + 10 * dealing.COUNTDOWN_SECONDS
    timers["begin"] = min(latest, timers.get("begin", room.now) + dealing.COUNTDOWN_SECONDS)
    signup.touch(room, awaited=True)
    request.answer(room.say("countdown-left", left=room.say.duration(timers["begin"] - room.now)))


@feature.timer("begin")
async def begin_by_countdown(room: Room) -> None:
    try:
        await dealing.begin(room, unattended=True)
    except Refusal as refusal:
        room.post(room.say("countdown-failed", why=room.say.refusal(refusal)))
        signup.touch(room)


@feature.timer("starts")
async def begin_on_time(room: Room) -> None:
    """If it cannot, sign-up stays open: a later join must not begin it unannounced."""
    starts = room.match.settings.extras.pop(STARTS.name, room.now)
    try:
        if room.live and isinstance(starts, int) and room.now > starts + _LATEST_LIVE_START:
            raise Refusal("start-missed")
        await dealing.begin(room, unattended=True)
    except Refusal as refusal:
        told = room.say("start-failed", why=room.say.refusal(refusal))
        room.post(told)
        room.tell_directors(told, secret=False)
        signup.touch(room)


@feature.start_link("begin", DIRECTOR)
@feature.command("begin", Where.BOTH, DIRECTOR, menu=Menu.GROUP, button_for_anonymous=BeginButton())
async def begin(request: Request, room: Room) -> None:
    signup.require_open(room)
    if absent := await dealing.out_of_reach(room):
        why = room.say.refusal(Refusal("cannot-reach", typed=absent.name))
        label = room.say("button-unlist", name=markup.name(absent.name, 12))
        request.reply(Screen(why, [[room.button(label, UnlistButton(absent.id))]]))
        return
    reviews = room.book.ruleset.secret_line_up and not room.match.settings.table
    if reviews and await sent_to_private(request, room, "begin"):
        return
    # A double tap on Begin must not deal a line-up that the director has not read.
    if not (request.is_press and line_up.fits(room)):
        await dealing.begin(room)
    if room.in_lobby:
        request.answer(room.say("line-up-sent"))


@feature.button(BeginButton, Where.GROUP, DIRECTOR)
async def begin_by_button(request: Request, room: Room, button: BeginButton) -> None:
    await begin(request, room)


@feature.button(UnlistButton, Where.BOTH, DIRECTOR)
async def unlist(request: Request, room: Room, button: UnlistButton) -> None:
    """Someone who has blocked the bot cannot be dealt a role, and may never press Leave."""
    absent = await dealing.out_of_reach(room)
    if absent is None or absent.id != button.user:
        raise Refusal("stale")
    signup.leave(room, absent.id)
    request.show(Screen(room.say("unlisted", name=markup.name(absent.name))))


@feature.button(DealButton, Where.PRIVATE, SEEING_DIRECTOR)
async def deal_line_up(request: Request, room: Room, button: DealButton) -> None:
    if button.fingerprint == line_up.fingerprint(_under_review(room)):
        await dealing.deal(room, room.match.line_up)
        request.show(Screen(room.say("line-up-dealt")))
    else:
        request.answer(room.say("line-up-changed"))
        request.show(line_up.line_up(room))


@feature.button(DrawAgainButton, Where.PRIVATE, SEEING_DIRECTOR)
async def draw_again(request: Request, room: Room, button: DrawAgainButton) -> None:
    _under_review(room)
    room.match.line_up = dealing.draw(room)
    request.show(line_up.line_up(room))


@feature.button(EditLineUpButton, Where.PRIVATE, SEEING_DIRECTOR)
async def edit_line_up(request: Request, room: Room, button: EditLineUpButton) -> None:
    _under_review(room)
    request.show(line_up.line_up(room, editing=True))


@feature.button(LineUpRoleButton, Where.PRIVATE, SEEING_DIRECTOR)
async def change_line_up(request: Request, room: Room, button: LineUpRoleButton) -> None:
    roles = _under_review(room)
    room.match.line_up = tables.with_count(room.book, roles, button.role, button.count) or roles
    request.show(line_up.line_up(room, editing=True))


def _under_review(room: Room) -> list[str]:
    if not room.match.line_up:
        raise Refusal("stale")
    return room.match.line_up
