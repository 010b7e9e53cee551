"""Whatever the desk changes: `ask` shows what would follow, and `do` does it, once."""

import zlib
from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass
from typing import TypeVar

from bot.core import override_text
from bot.core.access import DIRECTOR, Where, require_director
from bot.core.captions import clock_line
from bot.core.play import play
from bot.core.request import Request
from bot.core.room import Room
from bot.features.awards import giving
from bot.features.desk import feature, forecast, overview, proxy_posts
from bot.features.desk.pages import page, replaceable, seat_at
from bot.features.directors import appointments
from bot.features.endings import closing
from bot.features.substitutes import waiting_list
from bot.features.timekeeping.commands import close_or_abort
from bot.store.mail import Screen
from bot.text.layout import lines, paragraphs
from bot.text.markup import bold, name
from bot.text.reasons import explain
from phases import DRAW, Refusal
from phases import commands as do
from phases.clock import motions
from phases.state import COLOURS

_S = TypeVar("_S", bound=str)

_FOR_HOSTS = ("close", "abort", "pause", "resume", "extend", "replace")
_BY_CONSENT = ("close", "abort")
_NO_CONFIRMATION = ("pause", "resume")


@dataclass
class Override:
    words: str
    run: Callable[[], Awaitable[object]]
    follows: str = ""
    fates: str = ""
    """A digest of who would go out and who would win."""


@feature.untyped_button("ask", Where.PRIVATE)
async def ask_first(request: Request, room: Room) -> None:
    override = await _override(request, room)
    if request.word(0) in _NO_CONFIRMATION:
        await _carry_out(request, room, override)
    else:
        request.show(_confirmation(request, room, override))


@feature.untyped_button("do", Where.PRIVATE, DIRECTOR)
async def do_it(request: Request, room: Room) -> None:
    fates_shown = require_fresh(request, room)
    override = await _override(request, room)
    # Players go on voting and aiming while a confirmation waits.
    if override.fates == fates_shown:
        await _carry_out(request, room, override)
    else:
        request.show(_confirmation(request, room, override, room.say("desk-outcome-changed")))


def _confirmation(request: Request, room: Room, override: Override, warning: str = "") -> Screen:
    say, seal = room.say, f"{stamp(request, room)}~{override.fates}"
    yes = room.button(say("button-confirm"), "do", *request.args, seal, style="danger")
    text = paragraphs(warning, bold(say("desk-confirm", deed=override.words)), override.follows)
    return Screen(text, [[yes, *overview.back(room)]])


def stamp(request: Request, room: Room) -> str:
    """A confirmation is good for the game as it was when it was shown."""
    game = room.match.game
    if game is None:
        return f"0.{room.match.deeds}"
    # The count of deeds would tell a host how much the director has done in secret.
    if not room.sees_secrets(request.user.id) and game.clock:
        return f"{game.turn}.{game.clock.deadline:.0f}"
    return f"{game.turn}.{room.match.deeds}"


def require_fresh(request: Request, room: Room) -> str:
    """Takes the stamp off the button's arguments, and gives the digest that came with it."""
    stamped, _, fates = (request.args.pop() if request.args else "").partition("~")
    if stamped != stamp(request, room):
        raise Refusal("desk-changed")
    return fates


async def _carry_out(request: Request, room: Room, override: Override) -> None:
    await override.run()
    room.match.deeds += 1
    is_proposal = request.word(0) in _BY_CONSENT and not room.sees_secrets(request.user.id)
    if is_proposal and room.match.consent:
        await show_done(request, room, room.say("consent-asked"))
    else:
        await show_done(request, room, room.say("desk-done", deed=override.words))


async def show_done(request: Request, room: Room, done: str) -> None:
    """The desk again, under a line that says what has just been done."""
    request.answer(room.say("noted"))
    has_desk = room.directs(request.user.id) and not room.match.closed
    if has_desk and (room.sees_secrets(request.user.id) or room.running):
        desk = await page(request, room, "")
        request.show(Screen(paragraphs(done, desk.text), desk.rows))
    else:
        request.show(Screen(done))


async def _override(request: Request, room: Room) -> Override:
    say, what, user = room.say, request.word(0), request.user
    require_director(request, room, seeing=what not in _FOR_HOSTS)
    if room.match.closed:
        raise Refusal("closed-for-good")
    if what in ("codirector", "handover"):
        account, over = appointments.applicant(room, request.number(1)), what == "handover"
        words = say(f"deed-{what}", name=name(account.name))
        return Override(words, lambda: appointments.appoint(room, account, user, handing_over=over))
    if what == "stepdown":
        appointments.require_another(room, user)
        return Override(say("deed-stepdown"), lambda: appointments.step_down(room, user))
    if room.game.over:
        return _after_the_game(request, room, what)
    if what == "replace":
        return await _replacement(request, room)
    if what == "unqueue":
        seat = seat_at(room, request.number(1))
        words = say("deed-unqueue", seat=say.seat(seat.number))
        return Override(words, lambda: proxy_posts.cancel(room, seat))
    if what == "close":
        follows, fates = await _follows(request, room, do.Close())
        follows = lines(f"{room.phase()} · {clock_line(room)}", follows)
        return Override(
            say("deed-close"), lambda: close_or_abort(request, room, "next"), follows, fates
        )
    if what == "abort":
        words, follows = say("deed-end-aborted"), say("abort-confirm")
        return Override(words, lambda: close_or_abort(request, room, "abort"), follows)
    command = _command(request, room, what)
    follows, fates = await _follows(request, room, command)
    return Override(
        override_text.describe(room, command), lambda: _play(request, room, command), follows, fates
    )


def _after_the_game(request: Request, room: Room, what: str) -> Override:
    say = room.say
    if what == "finish":
        return Override(say("deed-finish"), lambda: closing.close(room), say("desk-finish-about"))
    if what in ("unaward", "endvote"):
        award = giving.at(room, request.number(1))
        change = giving.delete if what == "unaward" else giving.end_vote
        return Override(say(f"deed-{what}", name=name(award.name)), lambda: change(award))
    if what == "uncard" and isinstance(card := _command(request, room, what), do.TakeCard):
        words = override_text.describe(room, card)
        return Override(words, lambda: giving.take_card_back(room, card, request.user))
    raise Refusal("game-over")


async def _replacement(request: Request, room: Room) -> Override:
    say, seat = room.say, replaceable(request, room, request.number(1))
    # A host who picked or was told the newcomer would know who is behind that mask.
    if room.masked and not room.sees_secrets(request.user.id) and request.number(2, 0, 1):
        newcomer, who = await waiting_list.first_in_line(room), say("first-in-line")
    else:
        newcomer = waiting_list.candidate(room, seat, request.number(2))
        who = name(newcomer.name) if newcomer.id else say("a-computer")
    words = say("deed-replace", seat=say.seat(seat.number), name=who)
    return Override(words, lambda: waiting_list.replace(room, seat, newcomer, request.user))


async def _follows(request: Request, room: Room, command: do.Command) -> tuple[str, str]:
    """In words, and as a digest. Tried on a copy, so that a refusal comes before the question."""
    say, (events, partings) = room.say, await forecast.of_command(room, command)
    if not room.sees_secrets(request.user.id):
        return "", ""
    later = explain(say, partings)
    words = paragraphs(lines(explain(say, events)), lines(say("desk-then"), later) if later else "")
    fates = [one.details for one in events + partings if one.kind in ("fell", "won")]
    return words, f"{zlib.crc32(repr(fates).encode()):x}" if fates else ""


async def _play(request: Request, room: Room, command: do.Command) -> None:
    await play(room, command, by=request.user)
    room.match.paused_by_bot &= room.game.paused


def _command(request: Request, room: Room, what: str) -> do.Command:
    book = room.book

    def one_of(place: int, known: Collection[_S]) -> _S:
        found = next((word for word in known if word == request.word(place)), None)
        if found is None:
            raise Refusal("stale")
        return found

    def seat() -> int:
        return seat_at(room, request.number(1)).number

    def flag(place: int) -> bool:
        return bool(request.number(place, 0, 1))

    commands: dict[str, Callable[[], do.Command]] = {
        "pause": do.Pause,
        "resume": do.Resume,
        "extend": lambda: do.Extend(request.number(1, 1)),
        "deadline": lambda: do.SetDeadline(request.number(1)),
        "motion": lambda: do.RuleOnMotion(one_of(1, motions.MOTIONS), flag(2)),
        "win": lambda: do.End(one_of(1, [*book.ruleset.camps, DRAW])),
        "vote": lambda: do.Cast(seat(), request.number(2, 0, 99) or None, proxy=True),
        "unvote": lambda: do.ClearBallot(seat()),
        "spare": lambda: do.Spare(seat()),
        "out": lambda: do.PutOut(seat(), flag(2)),
        "back": lambda: do.BringBack(seat()),
        "role": lambda: do.SetRole(seat(), one_of(2, book.roles)),
        "camp": lambda: do.SetCamp(seat(), one_of(2, book.ruleset.camps)),
        "uses": lambda: do.SetUses(seat(), request.word(2), request.number(3)),
        "mark": lambda: do.SetMark(seat(), request.word(2), request.number(3)),
        "card": lambda: do.GiveCard(seat(), one_of(2, COLOURS)),
        "uncard": lambda: do.TakeCard(seat(), one_of(2, COLOURS)),
        "red": lambda: do.RuleOnCard(seat(), flag(2)),
        "nowill": lambda: do.Will(seat(), "", proxy=True),
    }
    return commands[one_of(0, commands)]()
