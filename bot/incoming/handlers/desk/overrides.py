"""Whatever the desk changes: `ask` shows what would follow, and `do` does it, once."""

from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass
from typing import TypeVar

from msgspec.structs import replace

from bot.hosting import directors, endings, substitutes, undo
from bot.hosting.play import play
from bot.hosting.table import Table
from bot.incoming.ask import Ask
from bot.incoming.handlers.clock import close_or_abort, require_director
from bot.incoming.handlers.desk.pages import page, replaceable, seat_at
from bot.incoming.registry import Where, press
from bot.screens import deeds
from bot.screens.boards import clock_line
from bot.screens.desk import overview, papers
from bot.screens.view import View, lines, paragraphs
from bot.store.mail import Screen
from bot.words.markup import bold, name
from bot.words.reasons import explain
from phases import DRAW, Refusal, engine, motions
from phases import commands as do
from phases.state import COLOURS

_S = TypeVar("_S", bound=str)

_FOR_HOSTS = ("close", "abort", "pause", "resume", "extend", "replace")
_NO_CONFIRMATION = ("pause", "resume")


@dataclass
class Deed:
    words: str
    run: Callable[[], Awaitable[object]]
    follows: str = ""


@press("ask", Where.PRIVATE)
async def ask_first(ask: Ask, table: Table) -> None:
    say, deed = table.say, _deed(ask, table)
    if ask.word(0) in _NO_CONFIRMATION:
        await _carry_out(ask, table, deed)
        return
    yes = table.button(say("button-confirm"), "do", *ask.args, stamp(table), style="danger")
    text = paragraphs(bold(say("desk-confirm", deed=deed.words)), deed.follows)
    ask.show(Screen(text, [[yes, *overview.back(table)]]))


@press("do", Where.PRIVATE)
async def do_it(ask: Ask, table: Table) -> None:
    require_director(ask, table)
    _require_fresh(ask, table)
    await _carry_out(ask, table, _deed(ask, table))


@press("undo", Where.PRIVATE)
async def ask_before_undo(ask: Ask, table: Table) -> None:
    require_director(ask, table, seeing=True)
    say, kind, place = table.say, ask.word(0), ask.number(1)
    rewind = await undo.plan(table, kind, place, keep_moves=kind == "override")
    after = View(replace(table.match, game=rewind.game), table.shelf, table.bot_name, table.now)
    text = paragraphs(
        bold(say("desk-confirm", deed=say(f"deed-undo-{kind}", what=rewind.label))),
        papers.already_seen(table, rewind.lost),
        say("undo-afterwards", phase=after.phase(), clock=clock_line(after)),
    )
    args = "redo", kind, place
    if kind == "override":
        rows = [[table.button(say("button-confirm"), *args, 1, stamp(table), style="danger")]]
    else:
        rows = [
            [table.button(say("button-undo-afresh"), *args, 0, stamp(table), style="danger")],
            [table.button(say("button-undo-keeping"), *args, 1, stamp(table), style="danger")],
        ]
    ask.show(Screen(text, [*rows, overview.back(table, "undo")]))


@press("redo", Where.PRIVATE)
async def go_back(ask: Ask, table: Table) -> None:
    require_director(ask, table, seeing=True)
    _require_fresh(ask, table)
    rewind = await undo.plan(
        table, ask.word(0), ask.number(1), keep_moves=bool(ask.number(2, 0, 1))
    )
    await undo.rewind(table, rewind, ask.user)
    ask.answer(table.say("noted"))
    ask.show(overview.home(table))


def stamp(table: Table) -> str:
    """A confirmation is good for the game as it was when it was shown."""
    return f"{table.match.game.turn if table.match.game else 0}.{table.match.deeds}"


def _require_fresh(ask: Ask, table: Table) -> None:
    if not ask.args or ask.args.pop() != stamp(table):
        raise Refusal("desk-changed")


async def _carry_out(ask: Ask, table: Table, deed: Deed) -> None:
    await deed.run()
    table.match.deeds += 1
    ask.answer(table.say("noted"))
    if table.directs(ask.user.id) and not table.match.closed:
        ask.show(await page(ask, table, ""))
    else:
        ask.show(Screen(table.say("desk-done", deed=deed.words)))


def _deed(ask: Ask, table: Table) -> Deed:
    say, what, user = table.say, ask.word(0), ask.user
    require_director(ask, table, seeing=what not in _FOR_HOSTS)
    if table.match.closed:
        raise Refusal("closed-for-good")
    if what in ("codirector", "handover"):
        account, over = directors.applicant(table, ask.number(1)), what == "handover"
        words = say(f"deed-{what}", name=name(account.name))
        return Deed(words, lambda: directors.appoint(table, account, user, handing_over=over))
    if what == "stepdown":
        return Deed(say("deed-stepdown"), lambda: directors.step_down(table, user))
    if what == "finish" and table.game.over:
        return Deed(say("deed-finish"), lambda: endings.close(table), say("desk-finish-about"))
    if what == "replace":
        seat, newcomer = replaceable(ask, table, ask.number(1)), ask.number(2)
        who = next(
            (name(one.name) for one in table.match.waiting if one.id == newcomer), say("a-computer")
        )
        words = say("deed-replace", seat=say.seat(seat.number), name=who)
        return Deed(words, lambda: substitutes.replace(table, seat, newcomer, user))
    if what == "close":
        return Deed(say("deed-close"), lambda: close_or_abort(ask, table, "next"))
    if what == "abort":
        return Deed(
            say("deed-end-aborted"),
            lambda: close_or_abort(ask, table, "abort"),
            say("abort-confirm"),
        )
    command = _command(ask, table, what)
    # Tried on a copy, so that a refusal comes before the confirmation, with what would follow.
    events = engine.apply(table.book, table.game.copy(), command, table.now)
    follows = lines(explain(say, events)) if table.sees_secrets(user.id) else ""
    return Deed(deeds.describe(table, command), lambda: play(table, command, by=user), follows)


def _command(ask: Ask, table: Table, what: str) -> do.Command:
    book = table.book

    def one_of(place: int, known: Collection[_S]) -> _S:
        found = next((word for word in known if word == ask.word(place)), None)
        if found is None:
            raise Refusal("stale")
        return found

    def seat() -> int:
        return seat_at(table, ask.number(1)).number

    def flag(place: int) -> bool:
        return bool(ask.number(place, 0, 1))

    commands: dict[str, Callable[[], do.Command]] = {
        "pause": do.Pause,
        "resume": do.Resume,
        "extend": lambda: do.Extend(ask.number(1, 1)),
        "deadline": lambda: do.SetDeadline(ask.number(1)),
        "motion": lambda: do.RuleOnMotion(one_of(1, motions.MOTIONS), flag(2)),
        "win": lambda: do.End(one_of(1, [*book.ruleset.camps, DRAW])),
        "vote": lambda: do.Cast(seat(), ask.number(2, 0, 99) or None, proxy=True),
        "unvote": lambda: do.ClearBallot(seat()),
        "spare": lambda: do.Spare(seat()),
        "out": lambda: do.PutOut(seat(), flag(2)),
        "back": lambda: do.BringBack(seat()),
        "role": lambda: do.SetRole(seat(), one_of(2, book.roles)),
        "camp": lambda: do.SetCamp(seat(), one_of(2, book.ruleset.camps)),
        "uses": lambda: do.SetUses(seat(), ask.word(2), ask.number(3)),
        "mark": lambda: do.SetMark(seat(), ask.word(2), ask.number(3)),
        "card": lambda: do.GiveCard(seat(), one_of(2, COLOURS)),
        "uncard": lambda: do.TakeCard(seat(), one_of(2, COLOURS)),
        "red": lambda: do.RuleOnCard(seat(), flag(2)),
        "nowill": lambda: do.Will(seat(), "", proxy=True),
    }
    return commands[one_of(0, commands)]()
