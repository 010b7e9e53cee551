"""The bot has been added to a group."""

from bot.hosting.work import Work
from bot.incoming.updates import BotMembership
from bot.store.mail import Greeting, Lane, Rank


async def greet(work: Work, joined: BotMembership) -> None:
    place = joined.place
    group = await work.group(place.chat)
    if not place.supergroup:
        group.title = place.title
    if not group.matches:
        greeting = Greeting(place.chat, place.title, joined.language, joined.rights)
        work.mail(place.chat, greeting, Lane.REPLY, Rank.GROUP, merge=f"greeting:{place.chat}")
