"""Whatever the desk changes: `ask` shows what would follow, and `do` does it, once."""

import zlib
from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass
from typing import TypeVar

from bot.hosting import awards, directors, endings, forecast, proxy_posts, substitutes
from bot.hosting.play import play
from bot.hosting.table import Table
from bot.incoming.ask import Ask
from bot.incoming.handlers.clock import close_or_abort, require_director
from bot.incoming.handlers.desk.pages import page, replaceable, seat_at
from bot.incoming.registry import Where, press
from bot.screens import deeds
from bot.screens.boards import clock_line
from bot.screens.desk import overview
from bot.screens.view import lines, paragraphs
from bot.store.mail import Screen
from bot.words.markup import bold, name
from bot.words.reasons import explain
from phases import DRAW, Refusal
from phases import commands as do
from phases.clock import motions
from phases.state import COLOURS

_S = TypeVar("_S", bound=str)

_FOR_HOSTS = ("close", "abort", "pause", "resume", "extend", "replace")
_BY_CONSENT = ("close", "abort")
_NO_CONFIRMATION = ("pause", "resume")


@dataclass
class Deed:
    words: str
    run: Callable[[], Awaitable[object]]
    follows: str = ""
    fates: str = ""
    """A digest of who would go out and who would win."""


@press("ask", Where.PRIVATE)
async def ask_first(ask: Ask, table: Table) -> None:
    deed = await _deed(ask, table)
    if ask.word(0) in _NO_CONFIRMATION:
        await _carry_out(ask, table, deed)
    else:
        ask.show(_confirmation(ask, table, deed))


@press("do", Where.PRIVATE)
async def do_it(ask: Ask, table: Table) -> None:
    require_director(ask, table)
    fates_shown = require_fresh(ask, table)
    deed = await _deed(ask, table)
    # Players go on voting and aiming while a confirmation waits.
    if deed.fates == fates_shown:
        await _carry_out(ask, table, deed)
    else:
        ask.show(_confirmation(ask, table, deed, table.say("desk-outcome-changed")))


def _confirmation(ask: Ask, table: Table, deed: Deed, warning: str = "") -> Screen:
    say, seal = table.say, f"{stamp(ask, table)}~{deed.fates}"
    yes = table.button(say("button-confirm"), "do", *ask.args, seal, style="danger")
    text = paragraphs(warning, bold(say("desk-confirm", deed=deed.words)), deed.follows)
    return Screen(text, [[yes, *overview.back(table)]])


def stamp(ask: Ask, table: Table) -> str:
    """A confirmation is good for the game as it was when it was shown."""
    game = table.match.game
    if game is None:
        return f"0.{table.match.deeds}"
    # The count of deeds would tell a host how much the director has done in secret.
    if not table.sees_secrets(ask.user.id) and game.clock:
        return f"{game.turn}.{game.clock.deadline:.0f}"
    return f"{game.turn}.{table.match.deeds}"


def require_fresh(ask: Ask, table: Table) -> str:
    """Takes the stamp off the button's arguments, and gives the digest that came with it."""
    stamped, _, fates = (ask.args.pop() if ask.args else "").partition("~")
    if stamped != stamp(ask, table):
        raise Refusal("desk-changed")
    return fates


async def _carry_out(ask: Ask, table: Table, deed: Deed) -> None:
    await deed.run()
    table.match.deeds += 1
    is_proposal = ask.word(0) in _BY_CONSENT and not table.sees_secrets(ask.user.id)
    if is_proposal and table.match.consent:
        await show_done(ask, table, table.say("consent-asked"))
    else:
        await show_done(ask, table, table.say("desk-done", deed=deed.words))


async def show_done(ask: Ask, table: Table, done: str) -> None:
    """The desk again, under a line that says what has just been done."""
    ask.answer(table.say("noted"))
    has_desk = table.directs(ask.user.id) and not table.match.closed
    if has_desk and (table.sees_secrets(ask.user.id) or table.running):
        desk = await page(ask, table, "")
        ask.show(Screen(paragraphs(done, desk.text), desk.rows))
    else:
        ask.show(Screen(done))


async def _deed(ask: Ask, table: Table) -> Deed:
    say, what, user = table.say, ask.word(0), ask.user
    require_director(ask, table, seeing=what not in _FOR_HOSTS)
    if table.match.closed:
        raise Refusal("closed-for-good")
    if what in ("codirector", "handover"):
        account, over = directors.applicant(table, ask.number(1)), what == "handover"
        words = say(f"deed-{what}", name=name(account.name))
        return Deed(words, lambda: directors.appoint(table, account, user, handing_over=over))
    if what == "stepdown":
        directors.require_another(table, user)
        return Deed(say("deed-stepdown"), lambda: directors.step_down(table, user))
    if table.game.over:
        return _after_the_game(ask, table, what)
    if what == "replace":
        return await _replacement(ask, table)
    if what == "unqueue":
        seat = seat_at(table, ask.number(1))
        words = say("deed-unqueue", seat=say.seat(seat.number))
        return Deed(words, lambda: proxy_posts.cancel(table, seat))
    if what == "close":
        follows, fates = await _follows(ask, table, do.Close())
        follows = lines(f"{table.phase()} · {clock_line(table)}", follows)
        return Deed(say("deed-close"), lambda: close_or_abort(ask, table, "next"), follows, fates)
    if what == "abort":
        words, follows = say("deed-end-aborted"), say("abort-confirm")
        return Deed(words, lambda: close_or_abort(ask, table, "abort"), follows)
    command = _command(ask, table, what)
    follows, fates = await _follows(ask, table, command)
    return Deed(deeds.describe(table, command), lambda: _play(ask, table, command), follows, fates)


def _after_the_game(ask: Ask, table: Table, what: str) -> Deed:
    say = table.say
    if what == "finish":
        return Deed(say("deed-finish"), lambda: endings.close(table), say("desk-finish-about"))
    if what in ("unaward", "endvote"):
        award = awards.at(table, ask.number(1))
        change = awards.delete if what == "unaward" else awards.end_vote
        return Deed(say(f"deed-{what}", name=name(award.name)), lambda: change(award))
    if what == "uncard" and isinstance(card := _command(ask, table, what), do.TakeCard):
        words = deeds.describe(table, card)
        return Deed(words, lambda: awards.take_card_back(table, card, ask.user))
    raise Refusal("game-over")


async def _replacement(ask: Ask, table: Table) -> Deed:
    say, seat = table.say, replaceable(ask, table, ask.number(1))
    # A host who picked or was told the newcomer would know who is behind that mask.
    if table.masked and not table.sees_secrets(ask.user.id) and ask.number(2, 0, 1):
        newcomer, who = await substitutes.first_in_line(table), say("first-in-line")
    else:
        newcomer = substitutes.candidate(table, seat, ask.number(2))
        who = name(newcomer.name) if newcomer.id else say("a-computer")
    words = say("deed-replace", seat=say.seat(seat.number), name=who)
    return Deed(words, lambda: substitutes.replace(table, seat, newcomer, ask.user))


async def _follows(ask: Ask, table: Table, command: do.Command) -> tuple[str, str]:
    """In words, and as a digest. Tried on a copy, so that a refusal comes before the question."""
    say, (events, partings) = table.say, await forecast.of_command(table, command)
    if not table.sees_secrets(ask.user.id):
        return "", ""
    later = explain(say, partings)
    words = paragraphs(lines(explain(say, events)), lines(say("desk-then"), later) if later else "")
    fates = [one.details for one in events + partings if one.kind in ("fell", "won")]
    return words, f"{zlib.crc32(repr(fates).encode()):x}" if fates else ""


async def _play(ask: Ask, table: Table, command: do.Command) -> None:
    await play(table, command, by=ask.user)
    table.match.paused_by_bot &= table.game.paused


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
