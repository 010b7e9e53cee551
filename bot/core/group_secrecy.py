"""Commands that are not answered in the group, where an answer would tell too much."""

from bot.core import hooks
from bot.core.declarations import Command
from bot.core.request import Request
from bot.core.room import Room
from bot.store.mail import Button, Screen
from phases import Refusal


def is_hushed(request: Request, room: Room, handler: Command) -> bool:
    """An answer in the group could quote a silenced player, or say something of his seat."""
    says_more = request.text or request.update.is_edit or not request.update.is_text
    if not (hooks.IS_SILENCED(room, request.user.id) and (room.masked or says_more)):
        return False
    request.delete_from(room)
    if handler.answers_in_private and not request.update.is_edit:
        return False
    if handler.is_ballot and not room.masked and _may_vote(request, room):
        request.is_secret = True
        return False
    if room.directs(request.user.id) and handler.while_silenced and not says_more:
        return False
    why = room.say("private-only") if room.masked else hooks.WHY_SILENCED(room, request.user.id)
    room.write(request.user.id, why or room.say("hushed"))
    return True


def send_elsewhere(request: Request, room: Room | None, *, joining: bool) -> None:
    """The same answer for everyone, so that it tells nothing of the sender."""
    if request.private:
        raise Refusal("group-only")
    if room and request.text:
        request.delete_from(room)
    purpose = "wait" if joining else "me"
    link = room.link(purpose) if room else f"https://t.me/{request.tx.services.bot_name}"
    screen = Screen(
        request.say("private-only"), [[Button(request.say("button-private"), url=link)]]
    )
    if room and room.masked:
        room.write(request.user.id, screen if joining else screen.text)
    else:
        request.reply(screen)


def _may_vote(request: Request, room: Room) -> bool:
    vote = room.view().vote
    return vote is not None and room.number_of(request.user.id) in vote.voters
