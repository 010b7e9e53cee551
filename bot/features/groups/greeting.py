"""The bot's first words in a group."""

from bot.core import chat_hooks
from bot.core.declarations import Delivery
from bot.core.transaction import Transaction
from bot.core.updates import BotMembership
from bot.features.groups import feature, upgrades
from bot.features.groups.rights import missing_rights
from bot.store.mail import Greeting, Lane, Rank, Screen, TextMessage
from bot.text.layout import lines, paragraphs
from bot.text.translator import Translator
from locales import nearest_language


@feature.on(chat_hooks.ON_BOT_MEMBERSHIP)
async def queue_greeting(tx: Transaction, change: BotMembership) -> None:
    if not change.added:
        return
    place = change.place
    group = await tx.group(place.chat)
    if not place.supergroup:
        group.title = place.title
    if not group.matches:
        greeting = Greeting(place.chat, place.title, change.language, change.rights)
        tx.mail(place.chat, greeting, Lane.REPLY, Rank.GROUP, merge=f"greeting:{place.chat}")


@feature.mail(Greeting)
async def greet(delivery: Delivery, greeting: Greeting) -> None:
    services, bot, chat = delivery.services, delivery.bot, delivery.claim.chat
    rights = greeting.rights
    if greeting.joined != chat:
        # The group was upgraded as the bot came in, and has not been greeted under its old id.
        rights = await upgrades.read_rights(services, bot, chat)
    elif await upgrades.is_upgrade(services, bot, chat, greeting.title):
        return
    await services.follow_upgrades()
    say = Translator(services.library.catalog(nearest_language(greeting.language)))
    if services.serves(chat):
        text = paragraphs(say("welcome"), lines(missing_rights(say, rights)))
    else:
        text = say("refusal-group-not-allowed", chat=chat)
    await delivery.post(TextMessage(Screen(text), is_answer=True))
