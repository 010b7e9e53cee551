"""What he alone is told after a command, in words that suit a table with no group or clock."""

from bot.core import hooks
from bot.core.room import Room
from bot.features.moves import panel
from bot.features.solo import feature, flow, seat
from bot.text.layout import lines
from bot.text.markup import bold
from phases.state import Event
from phases.view import View

# The screen that follows shows each of these as it stands.
_ON_HIS_SCREEN = {"ballot-taken", "abstention-taken", "you-are-out", "last-words"}
_RECEIPTS = {"order-taken", "draft-taken", "standing-taken", "order-withdrawn"}


@feature.on(hooks.AFTER_COMMAND)
async def tell_own_news(room: Room, change: hooks.Change) -> None:
    if not room.is_solo:
        return
    view = room.view(seat.number(room))
    own = view.own
    news = [one for one in change.entry.events if _is_news(view, change, one)]
    if told := lines(panel.told(room, own, one) for one in news):
        room.post(told)
    if any(one.kind in _ON_HIS_SCREEN and own.number in one.seats for one in change.entry.events):
        flow.ask_again(room)
    if view.over and view.winners:
        outcome = "won" if own.number in view.winners else "lost"
        room.post(bold(room.say(f"end-{outcome}", role=room.say.role(own.role))))


def _is_news(view: View, change: hooks.Change, event: Event) -> bool:
    number = view.own.number
    if number not in event.seats or event.kind in _ON_HIS_SCREEN:
        return False
    is_his_typing = event.details.get("seat") == [number] and change.toasted != number
    return is_his_typing or event.kind not in _RECEIPTS
