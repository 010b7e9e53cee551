"""Keeping players' names and usernames as the group knows them today."""

import asyncio

from bot.hosting.table import Table
from bot.incoming.ask import Ask
from bot.incoming.flood import FloodGuard
from bot.incoming.seats import begins_with_a_name
from bot.store.records import Account

_MOST_FORMER_NAMES = 3
# Each round costs a call for every seat. Beyond these in a minute, the last one is fresh enough.
_rounds = FloodGuard(6)


def learn_from_message(ask: Ask, table: Table) -> None:
    """Only from the group: a name that changed on a private move would show who had moved."""
    for account in ask.user, *(mention.account for mention in ask.said.mentions):
        _learn(table, account)


async def look_up(ask: Ask, table: Table, *typed_seats: str) -> None:
    """Telegram does not report a change of name, so ask it before a name picks a seat."""
    if table.masked or not any(map(begins_with_a_name, typed_seats)):
        return
    if _rounds.excess(table.match.id, ask.said.update, table.now, table.now):
        return
    people = [player.account.id for player in table.match.players if not player.computer]
    for account in await asyncio.gather(*(ask.account(table.match.chat, one) for one in people)):
        if account:
            _learn(table, account)


def _learn(table: Table, account: Account) -> None:
    number = table.number_of(account.id)
    # A deleted account has no name.
    if number is None or not account.name or not (table.running or table.in_lobby):
        return
    player = table.match.players[number - 1]
    if account.name != player.account.name:
        # Boards and older posts still show it.
        player.former_names = [*player.former_names, player.account.name][-_MOST_FORMER_NAMES:]
    player.account = account
