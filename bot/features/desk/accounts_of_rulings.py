"""Rulings with their reasons: the preview of what is to come, and the account of what has been."""

from collections.abc import Sequence

from bot.core import hooks
from bot.core.access import SEEING_DIRECTOR, Where
from bot.core.desk_buttons import DeskButton
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.request import Request
from bot.core.room import Room
from bot.features.desk import feature, forecast
from bot.features.desk.buttons import ApproveButton, PreviewButton
from bot.features.desk.hooks import APPROVAL_PAGE
from bot.store.mail import Screen
from bot.text.layout import lines, paragraphs
from bot.text.markup import bold
from bot.text.reasons import explain
from phases import Timing
from phases.state import Event

_RULINGS = {"moved", "void", "fell", "struck", "blow-failed", "weighted"}


@feature.button(PreviewButton, Where.PRIVATE, SEEING_DIRECTOR)
async def show_preview(request: Request, room: Room, button: PreviewButton) -> None:
    request.show(await _preview(room))


@feature.on(hooks.AFTER_COMMAND)
async def ask_for_approval(room: Room, change: hooks.Change) -> None:
    is_held = any(event.kind == "held" for event in change.entry.events)
    if is_held and room.seeing_directors and not APPROVAL_PAGE(room):
        room.tell_directors(await _preview(room), secret=True)


@feature.on(hooks.ACCOUNT)
def account(room: ReadOnlyRoom, events: Sequence[Event]) -> str:
    """What has just been ruled, unless the group's post says it all."""
    if not any(_is_hidden_ruling(room, event) for event in events):
        return ""
    return paragraphs(bold(room.say("account-title")), _spaced(explain(room.say, events)))


def preview_text(room: ReadOnlyRoom, events: Sequence[Event]) -> str:
    """First what the group would hear, and then each step."""
    say = room.say
    outcome = public_outcome(room, events)
    steps = _spaced(explain(say, [event for event in events if event.audience != "all"]))
    note = "" if outcome or steps else say("preview-nothing")
    if room.view().at_night and not any(one.kind in ("moved", "void") for one in events):
        note = say("preview-no-moves")
    return paragraphs(bold(say("preview-title", phase=room.phase())), outcome, steps, note)


def public_outcome(room: ReadOnlyRoom, events: Sequence[Event]) -> str:
    heard = explain(room.say, [event for event in events if event.audience == "all"])
    return lines(line if "\n" in line else bold(line) for line in heard)


async def _preview(room: Room) -> Screen:
    say, view = room.say, room.view()
    text = preview_text(room, await forecast.of_phase(room))
    desk = room.button(say("button-desk"), DeskButton())
    rows = [[desk, room.button(say("button-refresh"), PreviewButton())]]
    if own_page := APPROVAL_PAGE(room):
        rows.insert(0, [own_page])
    elif view.clock and view.clock.held_until:
        text = paragraphs(text, say("preview-held", at=say.time(view.clock.held_until)))
        approve = room.button(say("button-approve"), ApproveButton(view.turn), style="success")
        rows.insert(0, [approve])
    return Screen(text, rows)


def _is_hidden_ruling(room: ReadOnlyRoom, event: Event) -> bool:
    if event.kind == "moved" and event.cause:
        return room.book.moves[event.cause.key].timing is not Timing.ON_THE_SPOT
    if event.kind in ("struck", "fell"):
        return event.details.get("blow") != "exile"
    return event.kind in _RULINGS


def _spaced(steps: Sequence[str]) -> str:
    """A move and what follows from it make a paragraph; steps that stand alone stay together."""
    set_in = [step[0].isspace() for step in steps]
    spaced = []
    for place, step in enumerate(steps):
        if place and not set_in[place] and any(set_in[place - 1 : place + 2]):
            spaced.append("")
        spaced.append(step)
    return "\n".join(spaced)
