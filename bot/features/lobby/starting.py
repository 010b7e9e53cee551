"""Beginning a game: the countdown, Begin, and the review of a secret line-up."""

from bot.core.access import DIRECTOR, Where
from bot.core.declarations import Menu
from bot.core.prompts import sent_to_private
from bot.core.request import Request
from bot.core.room import Room
from bot.features.lobby import dealing, feature, screens, signup
from bot.features.lobby.setting_up import require_setting_up, with_count
from bot.store.mail import Screen
from bot.text import markup
from phases import Refusal


@feature.untyped_button("countdown", Where.GROUP)
async def count_down(request: Request, room: Room) -> None:
    """The director starts it; after that any player can ask for another minute."""
    timers = room.match.timers
    if "begin" not in timers or not room.number_of(request.user.id):
        require_setting_up(request, room)
    latest = room.now + 10 * dealing.COUNTDOWN_SECONDS
    timers["begin"] = min(latest, timers.get("begin", room.now) + dealing.COUNTDOWN_SECONDS)
    signup.touch(room, awaited=True)
    request.answer(room.say("countdown-left", left=room.say.duration(timers["begin"] - room.now)))


@feature.start_link("begin")
@feature.untyped_button("begin", Where.GROUP)
@feature.command("begin", Where.BOTH, DIRECTOR, menu=Menu.GROUP, button_for_anonymous="begin")
async def begin(request: Request, room: Room) -> None:
    require_setting_up(request, room)
    if absent := await dealing.out_of_reach(room):
        why = room.say.refusal(Refusal("cannot-reach", typed=absent.name))
        label = room.say("button-unlist", name=markup.name(absent.name, 20))
        request.reply(Screen(why, [[room.button(label, "unlist", absent.id)]]))
        return
    reviews = room.book.ruleset.secret_line_up and not room.match.settings.table
    if reviews and await sent_to_private(request, room, "begin"):
        return
    # A double tap on Begin must not deal a line-up that the director has not read.
    if not (request.is_press and len(room.match.line_up) == len(room.match.players) > 0):
        await dealing.begin(room)
    if room.in_lobby:
        request.answer(room.say("line-up-sent"))


@feature.untyped_button("unlist", Where.BOTH)
async def unlist(request: Request, room: Room) -> None:
    """Someone who has blocked the bot cannot be dealt a role, and may never press Leave."""
    require_setting_up(request, room)
    absent = await dealing.out_of_reach(room)
    if absent is None or absent.id != request.number(0):
        raise Refusal("stale")
    signup.leave(room, absent.id)
    request.show(Screen(room.say("unlisted", name=markup.name(absent.name))))


@feature.untyped_button("lineup", Where.PRIVATE)
async def review_line_up(request: Request, room: Room) -> None:
    signup.require_open(room)
    match, what = room.match, request.word(0)
    if not room.sees_secrets(request.user.id):
        raise Refusal("host-cannot" if room.directs(request.user.id) else "director-only")
    if not match.line_up:
        raise Refusal("stale")
    if what == "deal" and request.word(1) != screens.fingerprint(match.line_up):
        request.answer(room.say("line-up-changed"))
        request.show(screens.line_up(room))
        return
    if what == "deal":
        await dealing.deal(room, match.line_up)
        request.show(Screen(room.say("line-up-dealt")))
        return
    if what == "draw":
        match.line_up = dealing.draw(room)
    elif what != "edit":
        match.line_up = (
            with_count(room, match.line_up, what, request.number(1, 0, 30)) or match.line_up
        )
    request.show(screens.line_up(room, editing=what != "draw"))
