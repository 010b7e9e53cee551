"""Hooks for what happens to a chat or to mail, where no one game is meant.

A feature answers them like any other: `@feature.on(chat_hooks.NAME)`.
"""

from collections.abc import Awaitable, Callable
from typing import Concatenate, Generic, ParamSpec, TypeVar

from bot.core.declarations import Delivery
from bot.core.hooks import Hook
from bot.core.transaction import Transaction
from bot.core.updates import BotMembership, Membership, Migration, Moderation, OwnPin, TopicChange
from bot.store.mail import Document, Mail, Screen

_P = ParamSpec("_P")
_R = TypeVar("_R")


class ChatSignal(Hook[Callable[Concatenate[Transaction, _P], Awaitable[None]]], Generic[_P]):
    """Something has happened, and every answer may act on it within the same transaction."""

    async def __call__(self, tx: Transaction, /, *args: _P.args, **kwargs: _P.kwargs) -> None:
        for answer in tx.services.features.answers(self):
            await answer(tx, *args, **kwargs)


class ChatQuestion(
    Hook[Callable[Concatenate[Transaction, _P], Awaitable[_R | None]]], Generic[_P, _R]
):
    """The first answer that is not None counts."""

    async def __call__(self, tx: Transaction, /, *args: _P.args, **kwargs: _P.kwargs) -> _R | None:
        for answer in tx.services.features.answers(self):
            if (found := await answer(tx, *args, **kwargs)) is not None:
                return found
        return None


class DeliverySignal(Hook[Callable[Concatenate[Delivery, _P], Awaitable[None]]], Generic[_P]):
    """What an answer adds to `delivery.write` is committed when the delivery ends."""

    async def __call__(self, delivery: Delivery, /, *args: _P.args, **kwargs: _P.kwargs) -> None:
        for answer in delivery.services.features.answers(self):
            await answer(delivery, *args, **kwargs)


ON_GAME_LOST: ChatSignal[[int]] = ChatSignal()
"""A game of this group cannot be read, so what it holds there must be let go."""

# What Telegram reports

ON_BOT_MEMBERSHIP: ChatSignal[[BotMembership]] = ChatSignal()
"""The bot has joined or left a group, or has other rights there."""
ON_MEMBERSHIP: ChatSignal[[Membership]] = ChatSignal()
ON_MODERATION: ChatSignal[[Moderation]] = ChatSignal()
ON_MIGRATION: ChatSignal[[Migration]] = ChatSignal()
ON_OWN_PIN: ChatSignal[[OwnPin]] = ChatSignal()
ON_TOPIC_CHANGE: ChatSignal[[TopicChange]] = ChatSignal()

# What the bot finds out by sending. Each takes the chat first.

ON_SHUT_OUT: ChatQuestion[[int], bool] = ChatQuestion()
"""A group takes no mail. True if a game waits for it to, so that the mail must be kept."""
ON_LET_IN: ChatSignal[[int]] = ChatSignal()
"""A post has got through to a group that took none."""
ON_POST_REJECTED: ChatSignal[[int, int | None, str]] = ChatSignal()
"""The group takes mail, but not this post for this topic."""
ON_TOPIC_CLOSED: ChatSignal[[int, int | None, str | Document | None]] = ChatSignal()
"""With what could not be sent there; None for a board or an answer."""
ON_TOPIC_DELETED: ChatQuestion[[int, int, str | Document | None], bool] = ChatQuestion()
"""Likewise. True if the mail is to go to the main topic."""
TOPIC_IN_PLAY: ChatQuestion[[int, int | None], int] = ChatQuestion()
"""Where the bot must be able to post, given the topic that failed. None is the main topic."""
ON_MAIL_FAILING: ChatQuestion[[int, Mail], bool] = ChatQuestion()
"""Mail has had all its tries. True if a feature will try again, so that it is not lost."""

DRAW_SCREEN: DeliverySignal[[Screen]] = DeliverySignal()
"""An `undrawn` screen is about to be sent. Fill it in, or empty it if there is nothing to say."""
ON_SCREEN_SHOWN: DeliverySignal[[int, Screen]] = DeliverySignal()
"""The message with this id now shows a screen of a game in a private chat."""
