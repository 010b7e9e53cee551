"""Undo: first what people have seen and how things would stand, then the deed."""

import contextlib

from msgspec.structs import replace

from bot.core.access import SEEING_DIRECTOR, Where
from bot.core.captions import clock_line
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.request import Request
from bot.core.room import Room
from bot.features.desk import feature, overview, papers, undo
from bot.features.desk.confirming import require_fresh, show_done, stamp
from bot.store.mail import Button, Screen
from bot.text.layout import lines, paragraphs
from bot.text.markup import bold
from bot.text.reasons import explain
from phases import Refusal


@feature.untyped_button("undo", Where.PRIVATE, SEEING_DIRECTOR)
async def ask_before_undo(request: Request, room: Room) -> None:
    say, kind, place = room.say, request.word(0), request.number(1)
    rewind = await undo.plan(room, kind, place, keep_moves=kind == "override")
    after, news = _after(room, rewind), explain(say, rewind.news)

    def way(label: str, *, keep_moves: bool) -> list[Button]:
        args = kind, place, int(keep_moves), stamp(request, room)
        return [room.button(label, "redo", *args, style="danger")]

    outlook = [say("undo-afterwards", phase=after.phase(), clock=clock_line(after))]
    if kind == "override":
        rows = [way(say("button-confirm"), keep_moves=True)]
        if (after.game.day, after.game.window) != (room.game.day, room.game.window):
            outlook.insert(0, say("undo-takes-windows", phase=after.phase()))
    else:
        rows = [way(say("button-undo-afresh"), keep_moves=False)]
        # Keeping the moves is not offered where they would end the game again.
        with contextlib.suppress(Refusal):
            kept = await undo.plan(room, kind, place, keep_moves=True)
            keeping, news = _after(room, kept), explain(say, kept.news)
            rows.append(way(say("button-undo-keeping"), keep_moves=True))
            if clock_line(keeping) != clock_line(after):
                outlook.append(say("undo-afterwards-keeping", clock=clock_line(keeping)))
    awards = room.match.awards
    text = paragraphs(
        bold(say("desk-confirm", deed=_words(room, rewind))),
        papers.already_seen(room, rewind.lost),
        papers.overrides_lost(room, rewind.lost) if kind == "window" else "",
        say("undo-clears-awards") if any(one.seats or one.votes for one in awards) else "",
        lines(outlook),
        lines(say("undo-news"), news) if news else "",
    )
    request.show(Screen(text, [*rows, overview.back(room, "undo")]))


@feature.untyped_button("redo", Where.PRIVATE, SEEING_DIRECTOR)
async def go_back(request: Request, room: Room) -> None:
    require_fresh(request, room)
    keep_moves = bool(request.number(2, 0, 1))
    rewind = await undo.plan(room, request.word(0), request.number(1), keep_moves=keep_moves)
    await undo.rewind(room, rewind, request.user)
    await show_done(request, room, room.say("desk-done", deed=_words(room, rewind)))


def _words(room: Room, rewind: undo.Rewind) -> str:
    return room.say(f"deed-undo-{rewind.snapshot.kind}", what=rewind.label)


def _after(room: Room, rewind: undo.Rewind) -> ReadOnlyRoom:
    return ReadOnlyRoom(
        replace(room.match, game=rewind.game), room.library, room.features, room.bot_name, room.now
    )
