"""Keeping players' names and usernames as the group knows them today."""

import asyncio

from bot.core import hooks
from bot.core.flood import FloodGuard
from bot.core.request import Request
from bot.core.room import Room
from bot.core.typed_names import begins_with_a_name
from bot.store.people import Account

_MOST_FORMER_NAMES = 3
# Each round costs a call for every seat. Beyond these in a minute, the last one is fresh enough.
_rounds = FloodGuard(6)


def learn_from_message(request: Request, room: Room) -> None:
    """Only from the group: a name that changed on a private move would show who had moved."""
    for account in request.user, *(mention.account for mention in request.update.mentions):
        _learn(room, account)


async def look_up(request: Request, room: Room, *typed_seats: str) -> None:
    """Telegram does not report a change of name, so ask it before a name picks a seat."""
    if room.masked or room.is_solo or not any(map(begins_with_a_name, typed_seats)):
        return
    if _rounds.excess(room.match.id, request.update.update, room.now, room.now):
        return
    people = [player.account.id for player in room.match.players if not player.computer]
    for account in await asyncio.gather(*(request.account(room.match.chat, one) for one in people)):
        if account:
            _learn(room, account)


def _learn(room: Room, account: Account) -> None:
    number = room.number_of(account.id)
    # A deleted account has no name.
    if number is None or not account.name or not (room.running or room.in_lobby):
        return
    player = room.player(number)
    # The boards would show whatever a silenced player wrote in his name. Masks show none.
    if hooks.IS_SILENCED(room, account.id) and not room.masked:
        account = Account(account.id, player.account.name, account.username)
    if account.name != player.account.name:
        # Boards and older posts still show it.
        player.former_names = [*player.former_names, player.account.name][-_MOST_FORMER_NAMES:]
    player.account = account
