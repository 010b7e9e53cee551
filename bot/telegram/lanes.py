"""Which updates must wait for which. A lane is a person, a chat or a game, taken in order."""

from typing import TypeAlias

from bot.core.updates import (
    BotMembership,
    Incoming,
    Membership,
    Migration,
    Moderation,
    OwnPin,
    TopicChange,
    UserUpdate,
)
from bot.store import keys
from bot.store.groups import Group
from bot.store.people import Person
from bot.store.store import Store

Lanes: TypeAlias = set[int | str]


async def lanes_of(store: Store, updates: list[Incoming]) -> list[Lanes]:
    """For each update, the people, chats and games whose earlier updates it must follow."""
    lanes = [_own_lanes(one) for one in updates]
    typed = {one.place.chat for one in updates if isinstance(one, UserUpdate) and not one.press}
    if not typed:
        return lanes
    games = {}
    users, groups = [one for one in typed if one > 0], [one for one in typed if one < 0]
    for user, person in zip(
        users, await store.peek(list(map(keys.person, users)), Person), strict=True
    ):
        games[user] = person.matches if isinstance(person, Person) else []
    for chat, group in zip(
        groups, await store.peek(list(map(keys.group, groups)), Group), strict=True
    ):
        games[chat] = list(group.matches.values()) if isinstance(group, Group) else []
    for own, one in zip(lanes, updates, strict=True):
        if isinstance(one, UserUpdate):
            own.update(games.get(one.place.chat, ()))
    return lanes


def _own_lanes(one: Incoming) -> Lanes:
    if isinstance(one, Migration):
        return {one.old, one.new}
    if isinstance(one, Membership):
        return {one.chat, one.user}
    if isinstance(one, Moderation | OwnPin | TopicChange):
        return {one.chat}
    if isinstance(one, BotMembership):
        return {one.place.chat}
    # A start link may name a game that is not among the sender's yet.
    linked = one.text.split("_")[1:2] if one.text.startswith("/start ") else []
    game = one.text.split(":")[1:2] if one.press else linked
    return {one.place.chat, one.user.id, *filter(None, game)}
