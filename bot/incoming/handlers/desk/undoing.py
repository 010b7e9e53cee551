"""Undo: first what people have seen and how things would stand, then the deed."""

import contextlib

from msgspec.structs import replace

from bot.hosting import undo
from bot.hosting.table import Table
from bot.incoming.ask import Ask
from bot.incoming.handlers.clock import require_director
from bot.incoming.handlers.desk.overrides import require_fresh, show_done, stamp
from bot.incoming.registry import Where, press
from bot.screens.boards import clock_line
from bot.screens.desk import overview, papers
from bot.screens.view import View, lines, paragraphs
from bot.store.mail import Button, Screen
from bot.words.markup import bold
from bot.words.reasons import explain
from phases import Refusal


@press("undo", Where.PRIVATE)
async def ask_before_undo(ask: Ask, table: Table) -> None:
    require_director(ask, table, seeing=True)
    say, kind, place = table.say, ask.word(0), ask.number(1)
    rewind = await undo.plan(table, kind, place, keep_moves=kind == "override")
    after, news = _after(table, rewind), explain(say, rewind.news)

    def way(label: str, *, keep_moves: bool) -> list[Button]:
        args = kind, place, int(keep_moves), stamp(ask, table)
        return [table.button(label, "redo", *args, style="danger")]

    outlook = [say("undo-afterwards", phase=after.phase(), clock=clock_line(after))]
    if kind == "override":
        rows = [way(say("button-confirm"), keep_moves=True)]
        if (after.game.day, after.game.window) != (table.game.day, table.game.window):
            outlook.insert(0, say("undo-takes-windows", phase=after.phase()))
    else:
        rows = [way(say("button-undo-afresh"), keep_moves=False)]
        # Keeping the moves is not offered where they would end the game again.
        with contextlib.suppress(Refusal):
            kept = await undo.plan(table, kind, place, keep_moves=True)
            keeping, news = _after(table, kept), explain(say, kept.news)
            rows.append(way(say("button-undo-keeping"), keep_moves=True))
            if clock_line(keeping) != clock_line(after):
                outlook.append(say("undo-afterwards-keeping", clock=clock_line(keeping)))
    awards = table.match.awards
    text = paragraphs(
        bold(say("desk-confirm", deed=_words(table, rewind))),
        papers.already_seen(table, rewind.lost),
        papers.overrides_lost(table, rewind.lost) if kind == "window" else "",
        say("undo-clears-awards") if any(one.seats or one.votes for one in awards) else "",
        lines(outlook),
        lines(say("undo-news"), news) if news else "",
    )
    ask.show(Screen(text, [*rows, overview.back(table, "undo")]))


@press("redo", Where.PRIVATE)
async def go_back(ask: Ask, table: Table) -> None:
    require_director(ask, table, seeing=True)
    require_fresh(ask, table)
    keep_moves = bool(ask.number(2, 0, 1))
    rewind = await undo.plan(table, ask.word(0), ask.number(1), keep_moves=keep_moves)
    await undo.rewind(table, rewind, ask.user)
    await show_done(ask, table, table.say("desk-done", deed=_words(table, rewind)))


def _words(table: Table, rewind: undo.Rewind) -> str:
    return table.say(f"deed-undo-{rewind.snapshot.kind}", what=rewind.label)


def _after(table: Table, rewind: undo.Rewind) -> View:
    return View(replace(table.match, game=rewind.game), table.shelf, table.bot_name, table.now)
