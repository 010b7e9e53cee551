"""A damaged person or group, made anew from the games, which hold all that matters of either."""

from bot.store.records import Group, Match, Person
from bot.store.store import Store


async def person(store: Store, user: int) -> Person:
    mended = Person()
    async for match in store.matches():
        if isinstance(match, Match):
            accounts = [*match.directors, *(player.account for player in match.players)]
            if any(account.id == user for account in accounts):
                mended.matches.append(match.id)
                mended.reachable = True
    return mended


async def group(store: Store, chat: int) -> Group:
    mended = Group()
    async for match in store.matches():
        if isinstance(match, Match) and match.chat == chat:
            mended.matches[match.topic or 0] = match.id
    return mended
