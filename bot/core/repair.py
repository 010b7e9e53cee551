"""A damaged person or group, made anew from the games, which hold all that matters of either."""

from bot.store.groups import Group
from bot.store.matches import Match
from bot.store.people import Person
from bot.store.store import Store


async def person(store: Store, user: int) -> Person:
    repaired = Person()
    async for match in store.matches():
        if isinstance(match, Match):
            accounts = [*match.directors, *(player.account for player in match.players)]
            if any(account.id == user for account in accounts):
                repaired.matches.append(match.id)
                repaired.reachable = True
    return repaired


async def group(store: Store, chat: int) -> Group:
    repaired = Group()
    async for match in store.matches():
        if isinstance(match, Match) and match.chat == chat:
            repaired.matches[match.topic or 0] = match.id
    return repaired
