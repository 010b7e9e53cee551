"""Methods about the bot, chats and their members."""

from bot.tools.botapi.errors import BadRequest
from bot.tools.botapi.members import MEDIA_PERMISSIONS, PERMISSIONS, Member
from bot.tools.botapi.methods.access import readable_chat
from bot.tools.botapi.params import Params
from bot.tools.botapi.users import User
from bot.tools.botapi.wire import Json
from bot.tools.botapi.world import World

_GIFT_TYPES = (
    "gifts_from_channels",
    "limited_gifts",
    "premium_subscription",
    "unique_gifts",
    "unlimited_gifts",
)
# A permission that is left out follows another.
_DEFAULTS = {
    "can_edit_tag": "can_pin_messages",
    "can_manage_topics": "can_pin_messages",
    "can_react_to_messages": "can_send_messages",
}


def get_me(world: World, params: Params) -> Json:
    return world.bot.to_json() | {
        "can_join_groups": True,
        "can_read_all_group_messages": not world.privacy,
        "supports_inline_queries": False,
    }


def get_chat(world: World, params: Params) -> Json:
    chat = readable_chat(world, params)
    fields = chat.to_json() | {
        "accent_color_id": 0,
        "max_reaction_count": 11,
        "accepted_gift_types": dict.fromkeys(_GIFT_TYPES, False),
    }
    if chat.type != "private":
        fields["permissions"] = dict.fromkeys(sorted(PERMISSIONS), True)
    if chat.pinned:
        fields["pinned_message"] = chat.pinned[-1].to_json(nested=True)
    return fields


def get_chat_member(world: World, params: Params) -> Json:
    chat = readable_chat(world, params)
    user = _user(world, params)
    return chat.member(user).to_json(user)


def get_chat_administrators(world: World, params: Params) -> list[Json]:
    chat = readable_chat(world, params)
    if chat.type == "private":
        raise BadRequest("there are no administrators in the private chat")
    return [member.to_json(user) for user, member in chat.members.items() if member.is_admin]


def restrict_chat_member(world: World, params: Params) -> bool:
    chat = readable_chat(world, params)
    if chat.type != "supergroup":
        raise BadRequest("method is available only for supergroups")
    user = _user(world, params)
    member = chat.member(user)
    if user is world.bot:
        raise BadRequest("can't restrict self")
    if member.role == "creator":
        raise BadRequest("can't remove chat owner")
    if "can_restrict_members" not in chat.member(world.bot).rights:
        raise BadRequest("not enough rights to restrict/unrestrict chat member")
    if member.is_admin:
        raise BadRequest("user is an administrator of the chat")
    until = params.get("until_date", int) or 0
    restricted = member.restricted(PERMISSIONS - _granted(params), until, world.clock.now())
    world.set_member(chat, user, restricted, world.bot)
    return True


def leave_chat(world: World, params: Params) -> bool:
    chat = readable_chat(world, params)
    if chat.type == "private":
        raise BadRequest("chat member status can't be changed in private chats")
    world.announce(chat, world.bot, left_chat_member=world.bot.to_json())
    world.set_member(chat, world.bot, Member("left"), world.bot)
    return True


def _user(world: World, params: Params) -> User:
    user = world.users.get(params.require("user_id", int))
    if not user:
        raise BadRequest("user not found")
    return user


def _granted(params: Params) -> set[str]:
    permissions = Params(params.require("permissions", dict))
    granted = {name for name in PERMISSIONS if permissions.flag(name)}
    if not params.flag("use_independent_chat_permissions"):
        if granted & {"can_send_other_messages", "can_add_web_page_previews"}:
            granted |= MEDIA_PERMISSIONS | {"can_send_messages"}
        if "can_send_polls" in granted:
            granted.add("can_send_messages")
    for name, followed in _DEFAULTS.items():
        if name not in permissions.values and followed in granted:
            granted.add(name)
    return granted
