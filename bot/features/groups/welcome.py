"""The bot has been added to a group."""

from bot.core.transaction import Transaction
from bot.core.updates import BotMembership
from bot.store.mail import Greeting, Lane, Rank


async def greet(tx: Transaction, joined: BotMembership) -> None:
    place = joined.place
    group = await tx.group(place.chat)
    if not place.supergroup:
        group.title = place.title
    if not group.matches:
        greeting = Greeting(place.chat, place.title, joined.language, joined.rights)
        tx.mail(place.chat, greeting, Lane.REPLY, Rank.GROUP, merge=f"greeting:{place.chat}")
