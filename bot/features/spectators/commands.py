"""`/watch`, and the status board's link to it."""

from bot.core import hooks, ordering
from bot.core.access import Where, Who
from bot.core.declarations import Menu
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.request import Request
from bot.core.room import Room
from bot.features.spectators import admitting, feature, following
from bot.store.mail import Button
from bot.text.names import fold
from phases import Refusal

_OFF = ("off", "stop", "取消", "退出")
_HAS_ASKED = Who(
    lambda room, user: room.running and following.entry_of(room, user) is not None,
    without_game="watch-which-game",
)


@feature.on(hooks.STATUS_BUTTONS)
def status_button(room: ReadOnlyRoom) -> list[Button]:
    link = Button(room.say("watch-button"), url=room.link("watch"))
    return [link] if room.seeing_directors else []


@feature.start_link("watch")
@feature.command("watch", Where.BOTH, _HAS_ASKED, menu=Menu.GROUP, answers_in_private=True)
async def watch(request: Request, room: Room) -> None:
    say, spectator = room.say, following.entry_of(room, request.user.id)
    if room.view().over:
        raise Refusal("game-over")
    ordering.claim(room, "watch")
    if spectator is None:
        if fold(request.text) in _OFF:
            raise Refusal("not-watching")
        # A link can be passed on to anyone.
        if request.private and await request.is_outsider(room.match.chat):
            raise Refusal("not-in-group")
        await admitting.ask(room, request.user)
        request.reply(say("watch-asked"))
    elif spectator.state == "declined":
        request.reply(say("watch-ended" if spectator.admitted else "watch-declined"))
    elif fold(request.text) in _OFF:
        following.stop(request, room, spectator)
    elif spectator.state == "asking":
        request.reply(say("watch-asked"))
    else:
        spectator.state = "watching"
        request.reply(following.table_page(room), protected=True)
