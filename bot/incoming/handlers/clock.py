"""`/next`, `/pause`, `/resume` and `/abort`, and what a host needs the table's consent for."""

from typing import Literal

from bot.hosting import consent, lobby
from bot.hosting.play import play
from bot.hosting.table import Table
from bot.incoming.ask import Ask
from bot.incoming.registry import Where, directing, game_command, press
from bot.screens.boards import clock_line
from bot.store.mail import Screen
from phases import Refusal
from phases.commands import Close, End, Pause, Resume

_JUST_OPENED = 30
_WAITED_IN_TELEGRAM = 2


def require_director(ask: Ask, table: Table, *, seeing: bool = False) -> None:
    if not table.directs(ask.user.id):
        raise Refusal("director-only")
    if seeing and not table.sees_secrets(ask.user.id):
        raise Refusal("host-cannot")


@game_command("next", Where.BOTH, directing)
async def next_window(ask: Ask, table: Table) -> None:
    """It means the window that he saw as he typed, and someone else may have been quicker."""
    require_director(ask, table)
    say, clock = table.say, table.game.clock
    # Telegram's dates are whole seconds.
    if clock and table.running and table.match.created <= ask.said.sent + 1 < clock.opened:
        raise Refusal("window-closed")
    if table.running and _may_not_have_seen_the_turn(table, ask.user.id):
        close = table.button(say("button-close-now"), "close", table.game.turn, style="danger")
        ask.reply(Screen(say("just-opened", phase=table.phase()), [[close]]))
    else:
        await close_or_abort(ask, table, "next")


def _may_not_have_seen_the_turn(table: Table, user: int) -> bool:
    match = table.match
    by_another = match.turned_by != user if match.turned_by else not table.live
    return by_another and table.now - match.turned_at < _JUST_OPENED


@press("close", Where.BOTH)
async def close_this_window(ask: Ask, table: Table) -> None:
    require_director(ask, table)
    if ask.number(0) != table.game.turn:
        raise Refusal("window-closed")
    await close_or_abort(ask, table, "next")


@game_command("pause", Where.BOTH, directing)
async def pause(ask: Ask, table: Table) -> None:
    require_director(ask, table)
    if table.match.paused_by_bot:
        # The pause is his from here on, and the bot's return does not end it.
        table.match.paused_by_bot = False
    else:
        sent, clock = ask.said.sent, table.game.clock
        # One typed past the deadline must not take away the time that an outage gives back (C9).
        waited = clock and sent < min(table.now - _WAITED_IN_TELEGRAM, clock.deadline)
        await play(table, Pause(sent if waited else None), by=ask.user)
    _report(ask, table)


@game_command("resume", Where.BOTH, directing)
async def resume(ask: Ask, table: Table) -> None:
    require_director(ask, table)
    await play(table, Resume(), by=ask.user)
    table.match.paused_by_bot = False
    _report(ask, table)


@press("cancel", Where.BOTH)
@game_command("abort", Where.BOTH, directing)
async def abort(ask: Ask, table: Table) -> None:
    say = table.say
    await _require_right_to_abort(ask, table)
    if not (table.in_lobby or table.running):
        raise Refusal("game-over")
    if table.running and not table.sees_secrets(ask.user.id):
        await close_or_abort(ask, table, "abort")
    elif table.in_lobby and not ask.is_press:
        await _call_off(ask, table)
    else:
        turn = table.game.turn if table.running else 0
        yes = table.button(say("button-abort"), "abort", turn, style="danger")
        question = say("abort-confirm") if table.running else say("cancel-confirm")
        ask.reply(Screen(question, [[yes, table.button(say("button-keep-playing"), "abort", -1)]]))


@press("abort", Where.BOTH)
async def abort_confirmed(ask: Ask, table: Table) -> None:
    await _require_right_to_abort(ask, table)
    meant = ask.number(0, -1)
    if meant < 0:
        ask.show(Screen(table.say("cancelled")))
    elif meant:
        if meant != table.game.turn:
            raise Refusal("stale")
        await close_or_abort(ask, table, "abort")
        if not table.running:
            ask.show(Screen(table.say("status-over")))
    else:
        lobby.require_open(table)
        await _call_off(ask, table)


@press("agree", Where.BOTH)
async def agree(ask: Ask, table: Table) -> None:
    ask.answer(await consent.agree(table, table.seat_of(ask.user.id), ask.word(0), ask.number(1)))


async def _require_right_to_abort(ask: Ask, table: Table) -> None:
    """An admin can clear away a lobby whose opener has wandered off."""
    if not table.directs(ask.user.id) and not (
        table.in_lobby and await ask.is_admin(table.match.chat)
    ):
        raise Refusal("director-only")


async def _call_off(ask: Ask, table: Table) -> None:
    await lobby.call_off(table)
    ask.show(Screen(table.say("lobby-cancelled")))


async def close_or_abort(ask: Ask, table: Table, what: Literal["next", "abort"]) -> None:
    if table.game.over:
        raise Refusal("game-over")
    if table.sees_secrets(ask.user.id):
        await play(table, Close() if what == "next" else End(), by=ask.user)
        _report(ask, table)
        return
    await consent.propose(table, ask.user.id, what)
    if ask.private:
        ask.answer(table.say("consent-asked") if table.match.consent else clock_line(table))


def _report(ask: Ask, table: Table) -> None:
    """In the group, the announcement is answer enough."""
    if ask.private or ask.is_press:
        ask.answer(f"{table.phase()} · {clock_line(table)}")
