"""A person's language, for a group's first game. Telegram does not give it with every update."""

from bot.core import hooks
from bot.core.request import Request
from bot.features.lobby import feature
from locales import nearest_language


async def of_sender(request: Request) -> str | None:
    await remember(request)
    person = await request.tx.person(request.user.id)
    return person.language or person.language_seen or None


@feature.on(hooks.ON_PRIVATE_COMMAND)
async def remember(request: Request) -> None:
    person = await request.tx.person(request.user.id)
    if request.update.language:
        person.language_seen = nearest_language(request.update.language)
    elif request.private and person.language_seen and not person.language:
        request.language = person.language_seen
