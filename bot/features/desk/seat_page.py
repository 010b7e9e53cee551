"""One seat on the desk: what it has sent, and all that the director can do for it or to it."""

from bot.core import hooks
from bot.core.access import SEEING_DIRECTOR, Where
from bot.core.desk_buttons import SeatPageButton
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.request import Request
from bot.core.room import Room
from bot.features.desk import feature, overrides
from bot.features.desk.buttons import ChoicesButton, Writable, WriteForButton, back
from bot.features.desk.hooks import SEAT_BUTTONS
from bot.features.desk.proxy_posts import CancelPostsButton
from bot.features.desk.seat_choices import CHOICES
from bot.features.desk.table import require_seat, seat_summary
from bot.features.moves import panel
from bot.store.mail import Button, Screen, Source
from bot.text.layout import grid, lines, paragraphs
from bot.text.markup import quote
from phases.view import OwnView, View, Viewer


@feature.button(SeatPageButton, Where.PRIVATE, SEEING_DIRECTOR)
async def show_seat(request: Request, room: Room, button: SeatPageButton) -> None:
    require_seat(room, button.seat)
    request.show(seat_page(room, button.seat))


@feature.on(hooks.REDRAW_PAGE)
def redraw_seat_page(room: ReadOnlyRoom, source: Source) -> Screen | None:
    return seat_page(room, source.seat) if source.page == "desk" else None


def seat_page(room: ReadOnlyRoom, number: int) -> Screen:
    say, view = room.say, room.view(Viewer.DIRECTOR)
    own = view.behind(number)
    queued = [one.text for one in room.match.queued_posts if one.seat == number]
    text = paragraphs(
        seat_summary(room, number),
        lines(_sent(room, view, own), (say("desk-queued", text=quote(one)) for one in queued)),
    )
    acting = [panel.move_button(room, number, offer) for offer in own.offers]
    acting += [panel.withdraw_button(room, number, offer) for offer in own.offers if offer.order]
    writing = _writing(room, own)
    if queued:
        writing.append(room.button(say("button-unqueue"), CancelPostsButton(number)))
    changing = [
        room.button(say(f"desk-{what}"), ChoicesButton(number, what))
        for what, choices in CHOICES.items()
        if any(choices(room, view, number))
    ]
    rows = [
        *grid(acting, 2),
        *grid(writing, 2),
        *grid(changing),
        *grid(SEAT_BUTTONS(room, number), 2),
        # What ends or restores a life stands apart from the routine buttons.
        *_fate(room, own),
        back(room),
    ]
    return Screen(text, rows, source=panel.source_of(room, number, own.offers, "desk"))


def _sent(room: ReadOnlyRoom, view: View, own: OwnView) -> list[str]:
    say = room.say
    sent = [say("panel-sent", order=say.order(one.order)) for one in own.offers if one.order]
    if ballot := own.ballot:
        target = say.seat(ballot.target) if ballot.target else say("move-abstain")
        sent.append(say("desk-ballot-on", target=target))
    if view.options["lurking"]:
        sent.append(say("desk-posts", count=own.posts))
    if own.will:
        sent.append(say("desk-will-text", text=quote(own.will)))
    return sent


def _writing(room: ReadOnlyRoom, own: OwnView) -> list[Button]:
    say, number = room.say, own.number
    kinds: list[Writable] = ["post", "write"] if own.alive else ["write"]
    has_last_words = own.last_words == "due" or (own.alive and own.will)
    if has_last_words:
        kinds.append("will")
    buttons = [room.button(say(f"desk-{what}"), WriteForButton(number, what)) for what in kinds]
    if has_last_words and own.will:
        buttons.append(room.button(say("desk-reject-will"), overrides.RejectWillButton(number)))
    return buttons


def _fate(room: ReadOnlyRoom, own: OwnView) -> list[list[Button]]:
    say, number = room.say, own.number
    if not own.alive:
        return [[room.button(say("desk-bring-back"), overrides.BringBackButton(number))]]
    outs = [
        room.button(label, overrides.PutOutButton(number, quiet), style="danger")
        for label, quiet in ((say("desk-out"), False), (say("desk-out-quietly"), True))
    ]
    return [[room.button(say("desk-spare"), overrides.SpareButton(number))], outs]
