"""All that Telegram knows, and which of it the bot gets to hear."""

from bot.runtime.clock import Clock
from bot.tools.botapi.chats import Chat
from bot.tools.botapi.content import COMMAND
from bot.tools.botapi.files import Files
from bot.tools.botapi.limits import RateLimits
from bot.tools.botapi.members import Member
from bot.tools.botapi.messages import Message
from bot.tools.botapi.presses import Press
from bot.tools.botapi.updates import Updates
from bot.tools.botapi.users import User
from bot.tools.botapi.webhook import Webhook
from bot.tools.botapi.wire import Json

# A menu's scope type, chat id, user id and language.
MenuKey = tuple[str, int | None, int | None, str]


class World:
    def __init__(self, clock: Clock, bot: User, *, privacy: bool, rate_limits: bool) -> None:
        self.clock = clock
        self.bot = bot
        self.privacy = privacy
        self.users = {bot.id: bot}
        self.chats: dict[int, Chat] = {}
        self.files = Files()
        self.presses: dict[str, Press] = {}
        self.menus: dict[MenuKey, list[Json]] = {}
        self.limits = RateLimits(clock, enabled=rate_limits)
        self.updates = Updates(clock, self.presses)
        self.webhook = Webhook(clock, self.updates)

    def post(self, message: Message) -> Message:
        message.chat.append(message)
        self.report("message", message)
        return message

    def announce(self, chat: Chat, actor: User, **service: object) -> Message:
        return self.post(Message(chat, actor, service=service))

    def report(self, kind: str, message: Message) -> None:
        if self._bot_sees(message):
            self.updates.publish(kind, message.to_json())

    def set_member(self, chat: Chat, user: User, member: Member, actor: User) -> None:
        before = chat.member(user)
        chat.members[user] = member
        if member != before:
            self.report_member(chat, user, before, actor)

    def report_member(self, chat: Chat, user: User, before: Member, actor: User) -> None:
        change = {
            "chat": chat.to_json(),
            "from": actor.to_json(),
            "date": int(self.clock.now()),
            "old_chat_member": before.to_json(user),
            "new_chat_member": chat.member(user).to_json(user),
        }
        if user is self.bot:
            self.updates.publish("my_chat_member", change)
        elif chat.member(self.bot).is_admin:
            self.updates.publish("chat_member", change)

    def _bot_sees(self, message: Message) -> bool:
        standing = message.chat.member(self.bot)
        if not standing.is_present:
            return False
        if message.service:
            return True
        if message.sender.is_bot:
            return False
        if message.chat.type == "private" or standing.is_admin or not self.privacy:
            return True
        if message.reply_to and message.reply_to.sender is self.bot:
            return True
        command = COMMAND.match(message.text)
        if not command:
            return False
        if command[1]:
            return command[1].lower() == self.bot.username.lower()
        return self._gets_bare_commands(message.chat)

    def _gets_bare_commands(self, chat: Chat) -> bool:
        """They go to the last bot that posted, or to the only one."""
        if not any(user.is_other_bot and chat.member(user).is_present for user in chat.members):
            return True
        bots = [each.sender for each in chat.history if each.sender.is_bot and not each.service]
        return bots[-1:] == [self.bot]
