"""A group, and what its owner can do to it."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from bot.tools.botapi.chats import Chat
from bot.tools.botapi.errors import NotPossible
from bot.tools.botapi.members import ADMIN_RIGHTS, PERMISSIONS, Member
from bot.tools.botapi.messages import Message
from bot.tools.botapi.users import User
from bot.tools.botapi.wire import Json, present
from bot.tools.botapi.world import World

GroupKind = Literal["basic", "supergroup", "forum"]

_BASIC_IDS = -4_000_000_000
_SUPERGROUP_IDS = -1_002_000_000_000
_TOPIC_BLUE = 0x6FB9F0


class Group(Chat):
    def __init__(self, world: World, title: str, owner: User, kind: GroupKind) -> None:
        if kind == "basic":
            super().__init__(_BASIC_IDS - len(world.chats), "group", world.clock)
        else:
            super().__init__(_SUPERGROUP_IDS - len(world.chats), "supergroup", world.clock)
        self.title = title
        self.owner = owner
        self.is_forum = kind == "forum"
        self.allows_reactions = True
        self.members[owner] = Member("creator", ADMIN_RIGHTS)
        self._world = world
        world.chats[self.id] = self

    def __repr__(self) -> str:
        return f"<Group {self.title}>"

    def to_json(self) -> Json:
        return super().to_json() | {"title": self.title} | present(is_forum=self.is_forum)

    def add(self, user: User) -> None:
        before = self.member(user)
        if before.is_present:
            raise NotPossible(f"{user.first_name} is already in {self}")
        self._set(user, replace(before, role="member"))
        self._world.announce(self, self.owner, new_chat_members=[user.to_json()])

    def remove(self, user: User) -> None:
        """Ban a member, who can come back only by being added."""
        self._require_subject(user)
        # Announced first, because the bot hears of its own removal.
        self._world.announce(self, self.owner, left_chat_member=user.to_json())
        self._set(user, Member("kicked"))

    def ban(self, user: User) -> None:
        """Like `remove`, but also for someone who has already left."""
        if self.member(user).is_present:
            self.remove(user)
        else:
            self._set(user, Member("kicked"))

    def unban(self, user: User) -> None:
        if self.member(user).role != "kicked":
            raise NotPossible(f"{user.first_name} is not banned from {self}")
        self._set(user, Member("left"))

    def promote(self, user: User, *, without: Iterable[str] = ()) -> None:
        """Give every admin right but those named, as in `without=["can_pin_messages"]`."""
        self._require_subject(user)
        self._set(user, Member("administrator", ADMIN_RIGHTS - _known(without, ADMIN_RIGHTS)))

    def restrict(self, user: User, denied: Iterable[str] = PERMISSIONS, until: float = 0) -> None:
        """Deny the named permissions: by default all of them, for ever."""
        self._require_subject(user)
        if self.type != "supergroup":
            raise NotPossible("members can be restricted only in a supergroup")
        now = self._world.clock.now()
        self._set(user, self.member(user).restricted(_known(denied, PERMISSIONS), until, now))

    def add_bot(self) -> None:
        self.add(self._world.bot)

    def promote_bot(self, *, without: Iterable[str] = ()) -> None:
        self.promote(self._world.bot, without=without)

    def remove_bot(self) -> None:
        self.remove(self._world.bot)

    def open_topic(self, name: str) -> int:
        if not self.is_forum:
            raise NotPossible(f"{self} is not a forum")
        service = {"forum_topic_created": {"name": name, "icon_color": _TOPIC_BLUE}}
        opening = self.append(Message(self, self.owner, service=service))
        opening.topic = opening.id
        self.topics[opening.id] = name
        self._world.report("message", opening)
        return opening.id

    def close_topic(self, topic: int | None) -> None:
        self.closed_topics.add(topic)
        self._world.post(Message(self, self.owner, topic=topic, service={"forum_topic_closed": {}}))

    def reopen_topic(self, topic: int | None) -> None:
        self.closed_topics.remove(topic)
        service: Json = {"forum_topic_reopened": {}}
        self._world.post(Message(self, self.owner, topic=topic, service=service))

    def delete_topic(self, topic: int) -> None:
        del self.topics[topic]
        for message in self.history:
            message.deleted |= message.topic == topic

    def upgrade(self, *, join_first: bool = False) -> "Group":
        """The supergroup that this group becomes: the same members, a new id and no messages.

        The bot also hears that it has joined the supergroup, before or after the migration.
        """
        if self.type != "group" or self.migrated_to:
            raise NotPossible(f"{self} is not a basic group")
        successor = Group(self._world, self.title, self.owner, "supergroup")
        successor.members = dict(self.members)
        self.migrated_to = successor
        if join_first:
            successor._report_join()
        self._world.announce(self, self.owner, migrate_to_chat_id=successor.id)
        self._world.announce(successor, self.owner, migrate_from_chat_id=self.id)
        if not join_first:
            successor._report_join()
        return successor

    def delete(self) -> None:
        if self.member(self._world.bot).is_present:
            self._set(self._world.bot, Member("left"))
        self.deleted = True

    def _report_join(self) -> None:
        if self.member(self._world.bot).is_present:
            self._world.report_member(self, self._world.bot, Member("left"), self.owner)

    def _set(self, user: User, member: Member) -> None:
        self._world.set_member(self, user, member, self.owner)

    def _require_subject(self, user: User) -> None:
        if user is self.owner or not self.member(user).is_present:
            raise NotPossible(f"{user.first_name} owns {self} or is not in it")


def _known(names: Iterable[str], known: frozenset[str]) -> frozenset[str]:
    chosen = frozenset(names)
    if unknown := chosen - known:
        raise ValueError(f"no such rights: {sorted(unknown)}")
    return chosen
