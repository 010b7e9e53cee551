"""What a group's admins can do when things have gone wrong, and becoming a co-director."""

import contextlib

from bot.hosting import directors, play, silence
from bot.hosting.table import Table
from bot.incoming.ask import Ask
from bot.incoming.dispatch import table_here
from bot.incoming.handlers.lobby import sent_to_private
from bot.incoming.registry import Where, command, game_command, loose_press, press, start_link
from bot.store.documents import Unreadable
from bot.store.mail import Screen
from phases import Refusal

_OFFER_SECONDS = 10 * 60


@start_link("direct")
async def apply_to_direct(ask: Ask, table: Table) -> None:
    directors.apply(table, ask.user)
    ask.answer(table.say("applied"))


@press("offer-takeover", Where.GROUP)
@game_command("takeover", Where.GROUP)
async def offer_takeover(ask: Ask, table: Table) -> None:
    await _require_admin(ask, table)
    directors.require_takeover(table, ask.user)
    until = int(table.now) + _OFFER_SECONDS
    yes = table.button(table.say("button-take-over"), "takeover", until, style="danger")
    ask.reply(Screen(table.say("takeover-confirm"), [[yes]]))


@press("takeover", Where.GROUP)
async def take_over(ask: Ask, table: Table) -> None:
    await _require_admin(ask, table)
    if ask.number(0) < table.now:
        raise Refusal("takeover-lapsed")
    if not await sent_to_private(ask, table, "help"):
        await directors.take_over(table, ask.user)


@command("free", Where.GROUP)
async def free(ask: Ask) -> None:
    """Needs no game: the mutes of one that is lost or unreadable can be lifted too."""
    chat, table = ask.said.place.chat, ask.table
    if not (table and table.directs(ask.user.id)) and not await ask.is_admin(chat):
        raise Refusal("admins-only")
    if table and table.running:
        table.match.freed = True
        await play.changed(table)
    ask.answer(ask.say("freed", count=await silence.look_again_at_all(ask.work, chat)))


@loose_press("free", Where.GROUP)
async def free_by_button(ask: Ask) -> None:
    with contextlib.suppress(Unreadable):
        await table_here(ask)
    await free(ask)


async def _require_admin(ask: Ask, table: Table) -> None:
    if table.match.closed:
        raise Refusal("closed-for-good")
    if not await ask.is_admin(table.match.chat):
        raise Refusal("admins-only")
