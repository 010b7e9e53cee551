"""Ballots and pace requests."""

from bot.hosting.play import play
from bot.hosting.table import Table
from bot.incoming import edits, renames
from bot.incoming.ask import Ask
from bot.incoming.dispatch import delete
from bot.incoming.registry import Where, game_command, press, seated
from bot.incoming.seats import is_a_name, seat_and_rest
from bot.screens import boards
from bot.screens.view import lines
from bot.store.mail import Screen
from bot.words import markup
from bot.words.names import fold
from phases import Refusal, Timing, Window
from phases.clock import motions
from phases.commands import Cast, Command, Request, Send, Unvote
from phases.resolve import ballots
from phases.state import Motion

_OFF = ("off", "取消", "撤回")
_LONGEST_REASON = 200


@game_command("vote", Where.BOTH, seated)
async def vote(ask: Ask, table: Table) -> None:
    voter = table.seat_of(ask.user.id).number
    if fold(ask.text) in _OFF and not is_a_name(table, ask.text):
        await unvote(ask, table)
    elif ask.text:
        await renames.look_up(ask, table, ask.text)
        target, reason = seat_and_rest(table, ask.text)
        await _submit(ask, table, voter, Cast(voter, target, reason=_reason(reason)))
    elif ask.private:
        await show_ballot(ask, table)
    elif replied_to := table.number_of(ask.said.replies_to or -1):
        await _submit(ask, table, voter, Cast(voter, replied_to))
    else:
        raise Refusal("vote-for-whom")


@game_command("abstain", Where.BOTH, seated)
async def abstain(ask: Ask, table: Table) -> None:
    voter = table.seat_of(ask.user.id).number
    await _submit(ask, table, voter, Cast(voter, None, reason=_reason(ask.text)))


@game_command("unvote", Where.BOTH, seated)
async def unvote(ask: Ask, table: Table) -> None:
    voter = table.seat_of(ask.user.id).number
    await _submit(ask, table, voter, Unvote(voter))


@game_command("speedup", Where.BOTH, seated)
async def speed_up(ask: Ask, table: Table) -> None:
    stages: dict[str, Motion] = {"1": "stage1", "一段": "stage1", "2": "stage2", "二段": "stage2"}
    typed = fold(ask.text)
    if typed and typed not in (*stages, *_OFF):
        raise Refusal("usage", literal="/speedup 1, /speedup 2, /speedup off")
    if typed in _OFF:
        _require_request(ask, table, "stage1", "stage2")
    await _request(ask, table, stages.get(typed or "1"))


@game_command("delay", Where.BOTH, seated)
async def delay(ask: Ask, table: Table) -> None:
    if ask.text and fold(ask.text) not in _OFF:
        raise Refusal("usage", literal="/delay, /delay off")
    if ask.text:
        _require_request(ask, table, "delay")
    await _request(ask, table, None if ask.text else "delay")


@press("vote", Where.BOTH)
async def vote_by_button(ask: Ask, table: Table) -> None:
    voter = _presser_today(ask, table)
    await _submit(ask, table, voter, Cast(voter, ask.number(1, 0, 99) or None))


@press("unvote", Where.BOTH)
async def unvote_by_button(ask: Ask, table: Table) -> None:
    voter = _presser_today(ask, table)
    await _submit(ask, table, voter, Unvote(voter))


@press("my-ballot", Where.BOTH)
async def show_own_ballot(ask: Ask, table: Table) -> None:
    _presser_today(ask, table)
    if ask.is_press or ask.private:
        ask.answer(_own_ballot(ask, table))
    else:
        table.write_seat(table.seat_of(ask.user.id), _own_ballot(ask, table))


@press("motion", Where.BOTH)
async def request_by_button(ask: Ask, table: Table) -> None:
    _presser_today(ask, table)
    motion = next((one for one in motions.MOTIONS if one == ask.word(1)), None)
    if ask.word(1) and motion is None:
        raise Refusal("stale")
    await _request(ask, table, motion)


@press("spot", Where.BOTH)
async def move_on_the_spot(ask: Ask, table: Table) -> None:
    seat, name = _presser_today(ask, table), ask.word(1)
    if {move.timing for move in table.book.moves_named(name)} != {Timing.ON_THE_SPOT}:
        raise Refusal("stale")
    await _submit(ask, table, seat, Send(seat, name))


@press("ballot", Where.PRIVATE)
async def show_ballot(ask: Ask, table: Table) -> None:
    if not table.running or table.game.window is not Window.DAY:
        raise Refusal("no-vote-at-night")
    if not table.seat_of(ask.user.id).alive:
        raise Refusal("you-are-out")
    title = markup.bold(table.say("ballots-title", phase=table.phase()))
    text = lines(title, boards.clock_line(table), _own_ballot(ask, table))
    ask.reply(Screen(text, boards.ballot_rows(table)))


def _own_ballot(ask: Ask, table: Table) -> str:
    say, ballot = table.say, ballots.ballot_by(table.scene, table.seat_of(ask.user.id))
    if ballot is None:
        return say("own-ballot-none")
    if ballot.target is None:
        return say("event-abstention-taken")
    return say("event-ballot-taken", seat=say.seat(ballot.target))


def _reason(typed: str) -> str:
    """A long one is cut short, since it must not cost him the ballot."""
    return markup.name(typed, _LONGEST_REASON) if typed else ""


def _require_request(ask: Ask, table: Table, *meant: Motion) -> None:
    """`off` withdraws only the kind of request that the command is for."""
    seat, clock = table.seat_of(ask.user.id), table.game.clock
    is_day = table.game.window is Window.DAY
    made = clock.requests.get(seat.number) if clock and is_day else None
    if made and made not in meant:
        raise Refusal("other-request", motion=made)


async def _request(ask: Ask, table: Table, motion: Motion | None) -> None:
    seat = table.seat_of(ask.user.id).number
    await _submit(ask, table, seat, Request(seat, motion))


def _presser_today(ask: Ask, table: Table) -> int:
    seat, game = table.seat_of(ask.user.id), table.game
    if game.over:
        raise Refusal("game-over")
    if game.window is not Window.DAY or ask.number(0) != game.day:
        raise Refusal("day-is-over")
    return seat.number


async def _submit(ask: Ask, table: Table, seat: int, command: Command) -> None:
    """A press gets a toast, and typing a private receipt: the group has few messages to spare."""
    is_ballot = isinstance(command, Cast | Unvote)
    if is_ballot:
        edits.note_ballot(ask, table, seat)
    toast_only = ask.is_press and not ask.private
    events = await play(table, command, sent=ask.said.sent, toasted=seat if toast_only else None)
    in_plain_sight = is_ballot and not (ask.is_press or ask.private)
    if in_plain_sight and table.match.settings.secret_ballots:
        delete(ask, table)
    if ask.is_press:
        own = [event for event in events if seat in event.seats]
        own += [event for event in events if event.audience == "all"]
        ask.answer(table.say.event(own[0]) if own else table.say("noted"))
