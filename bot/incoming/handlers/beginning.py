"""Beginning a game: the countdown, Begin, and the review of a secret line-up."""

from bot.hosting import dealing, lobby
from bot.hosting.table import Table
from bot.incoming.ask import Ask
from bot.incoming.handlers.lobby import sent_to_private
from bot.incoming.handlers.setting_up import require_setting_up, with_count
from bot.incoming.registry import (
    Where,
    directing,
    game_command,
    press,
    start_link,
)
from bot.screens import lobby as screens
from bot.store.mail import Screen
from bot.words import markup
from phases import Refusal


@press("countdown", Where.GROUP)
async def count_down(ask: Ask, table: Table) -> None:
    """The director starts it; after that any player can ask for another minute."""
    timers = table.match.timers
    if "begin" not in timers or not table.number_of(ask.user.id):
        require_setting_up(ask, table)
    latest = table.now + 10 * dealing.COUNTDOWN_SECONDS
    timers["begin"] = min(latest, timers.get("begin", table.now) + dealing.COUNTDOWN_SECONDS)
    lobby.touch(table, awaited=True)
    ask.answer(table.say("countdown-left", left=table.say.duration(timers["begin"] - table.now)))


@start_link("begin")
@press("begin", Where.GROUP)
@game_command("begin", Where.BOTH, directing)
async def begin(ask: Ask, table: Table) -> None:
    require_setting_up(ask, table)
    if absent := await dealing.out_of_reach(table):
        why = table.say.refusal(Refusal("cannot-reach", typed=absent.name))
        label = table.say("button-unlist", name=markup.name(absent.name, 20))
        ask.reply(Screen(why, [[table.button(label, "unlist", absent.id)]]))
        return
    reviews = table.book.ruleset.secret_line_up and not table.match.settings.table
    if reviews and await sent_to_private(ask, table, "begin"):
        return
    # A double tap on Begin must not deal a line-up that the director has not read.
    if not (ask.is_press and len(table.match.line_up) == len(table.match.players) > 0):
        await dealing.begin(table)
    if table.in_lobby:
        ask.answer(table.say("line-up-sent"))


@press("unlist", Where.BOTH)
async def unlist(ask: Ask, table: Table) -> None:
    """Someone who has blocked the bot cannot be dealt a role, and may never press Leave."""
    require_setting_up(ask, table)
    absent = await dealing.out_of_reach(table)
    if absent is None or absent.id != ask.number(0):
        raise Refusal("stale")
    lobby.leave(table, absent.id)
    ask.show(Screen(table.say("unlisted", name=markup.name(absent.name))))


@press("lineup", Where.PRIVATE)
async def review_line_up(ask: Ask, table: Table) -> None:
    lobby.require_open(table)
    match, what = table.match, ask.word(0)
    if not table.sees_secrets(ask.user.id):
        raise Refusal("host-cannot" if table.directs(ask.user.id) else "director-only")
    if not match.line_up:
        raise Refusal("stale")
    if what == "deal" and ask.word(1) != screens.fingerprint(match.line_up):
        ask.answer(table.say("line-up-changed"))
        ask.show(screens.line_up(table))
        return
    if what == "deal":
        await dealing.deal(table, match.line_up)
        ask.show(Screen(table.say("line-up-dealt")))
        return
    if what == "draw":
        match.line_up = dealing.draw(table)
    elif what != "edit":
        match.line_up = (
            with_count(table, match.line_up, what, ask.number(1, 0, 30)) or match.line_up
        )
    ask.show(screens.line_up(table, editing=what != "draw"))
