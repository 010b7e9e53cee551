"""Undo on the desk: where to go back to, what people have seen since, and then the action."""

import contextlib
from collections.abc import Sequence
from typing import Literal

from bot.core import override_text
from bot.core.access import SEEING_DIRECTOR, Where
from bot.core.captions import clock_line
from bot.core.desk_buttons import DeskPage, Place
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.record import is_override
from bot.core.request import Request
from bot.core.room import Room
from bot.features.desk import feature, undo
from bot.features.desk.buttons import UndoListButton, back
from bot.features.desk.confirming import Action, carry_out, require_fresh, stamp
from bot.store.mail import Button, Screen
from bot.store.record import Entry, Snapshot
from bot.text import markup
from bot.text.layout import grid, lines, paragraphs
from bot.text.reasons import explain
from phases import Refusal

_PHASES_A_PAGE = 24
_LINES_SHOWN = 11


class UndoButton(DeskPage, tag="undo"):
    """Shows what going back to this snapshot would mean."""

    after_end = True
    kind: Literal["window", "override"]
    place: Place


class ConfirmUndoButton(UndoButton, tag="redo"):
    keep_moves: bool
    stamp: str


@feature.button(UndoListButton, Where.PRIVATE, SEEING_DIRECTOR)
async def list_points(request: Request, room: Room, button: UndoListButton) -> None:
    say, (snapshots, entries) = room.say, await undo.points(room)

    def go_back_to(snapshot: Snapshot, sign: str = "") -> Button:
        label = markup.name(markup.to_plain(undo.label(room, snapshot, entries)), 50)
        return room.button(sign + label, UndoButton(snapshot.kind, snapshot.place))

    overrides = [one for one in snapshots if one.kind == "override"]
    phases = [one for one in reversed(snapshots) if one.kind == "window"][button.skipped :]
    rows = [[go_back_to(one, "↩️ ")] for one in overrides]
    rows += grid([go_back_to(one) for one in phases[:_PHASES_A_PAGE]], 2)
    if len(phases) > _PHASES_A_PAGE:
        older = UndoListButton(button.skipped + _PHASES_A_PAGE)
        rows.append([room.button(say("button-older"), older)])
    # A co-director may have made it, and a button has no room to say so.
    last = [override_text.action_line(room, entries[one.place]) for one in overrides]
    request.show(Screen(paragraphs(say("desk-undo-about"), lines(last)), [*rows, back(room)]))


@feature.button(UndoButton, Where.PRIVATE, SEEING_DIRECTOR)
async def ask_before_undo(request: Request, room: Room, button: UndoButton) -> None:
    say, kind, place = room.say, button.kind, button.place
    rewind = await undo.plan(room, kind, place, keep_moves=kind == "override")
    after, with_moves = undo.as_if(room, rewind.game), rewind

    def way(label: str, *, keep_moves: bool) -> list[Button]:
        confirm = ConfirmUndoButton(kind, place, keep_moves, stamp(request, room))
        return [room.button(label, confirm, style="danger")]

    outlook = [say("undo-afterwards", phase=after.phase(), clock=clock_line(after))]
    if kind == "override":
        rows = [way(say("button-confirm"), keep_moves=True)]
        if not undo.is_same_phase(room, rewind.game):
            outlook.insert(0, say("undo-takes-windows", phase=after.phase()))
    else:
        rows = [way(say("button-undo-afresh"), keep_moves=False)]
        # Keeping the moves is not offered where they would end the game again.
        with contextlib.suppress(Refusal):
            with_moves = await undo.plan(room, kind, place, keep_moves=True)
            rows.append(way(say("button-undo-keeping"), keep_moves=True))
            if (clock := clock_line(undo.as_if(room, with_moves.game))) != clock_line(after):
                outlook.append(say("undo-afterwards-keeping", clock=clock))
    news, closers = explain(say, with_moves.news), with_moves.closers
    text = paragraphs(
        markup.bold(say("desk-confirm", action=rewind.words(room))),
        _already_seen(room, rewind.lost),
        _overrides_lost(room, rewind.lost) if kind == "window" else "",
        say("undo-clears-awards")
        if any(one.seats or one.votes for one in room.match.awards)
        else "",
        lines(outlook),
        say("undo-drops-closers", seats=say.seats(closers)) if closers else "",
        lines(say("undo-news"), news) if news else "",
    )
    request.show(Screen(text, [*rows, back(room, UndoListButton())]))


@feature.button(ConfirmUndoButton, Where.PRIVATE, SEEING_DIRECTOR)
async def go_back(request: Request, room: Room, button: ConfirmUndoButton) -> None:
    require_fresh(request, room, button.stamp)
    rewind = await undo.plan(room, button.kind, button.place, keep_moves=button.keep_moves)
    action = Action(rewind.words(room), lambda: undo.rewind(room, rewind, request.user))
    await carry_out(request, room, action)


def _already_seen(room: ReadOnlyRoom, entries: Sequence[Entry]) -> str:
    say = room.say
    in_group = [line for entry in entries for line in entry.seen]
    if not room.running:
        in_group.append(say("undo-seen-reveal"))
    in_private = [
        f"{say.seats(event.seats)}: {markup.to_plain(say.event(event))}"
        for entry in entries
        for event in entry.events
        if event.seats
        and not event.kind.endswith("-taken")
        and not event.kind.startswith("remind-")
    ]
    seen = paragraphs(
        _latest(room, say("undo-seen-group"), in_group),
        _latest(room, say("undo-seen-private"), in_private),
    )
    return seen or say("undo-seen-nothing")


def _overrides_lost(room: ReadOnlyRoom, entries: Sequence[Entry]) -> str:
    done = [
        markup.to_plain(override_text.action_line(room, one)) for one in entries if is_override(one)
    ]
    return _latest(room, room.say("undo-overrides-too"), done)


def _latest(room: ReadOnlyRoom, title: str, told: list[str]) -> str:
    earlier = len(told) - _LINES_SHOWN
    more = room.say("undo-more", count=earlier) if earlier > 0 else ""
    latest = ["• " + markup.name(line, 100) for line in told[-_LINES_SHOWN:]]
    return lines(markup.bold(title), more, latest) if told else ""
