"""The methods that the server knows, by their names in the Bot API."""

from collections.abc import Callable
from functools import partial

from bot.tools.botapi.methods import answering, changing, membership, menus, receiving, sending
from bot.tools.botapi.params import Params
from bot.tools.botapi.world import World

METHODS: dict[str, Callable[[World, Params], object]] = {
    "getMe": membership.get_me,
    "getUpdates": receiving.get_updates,
    "setWebhook": receiving.set_webhook,
    "deleteWebhook": receiving.delete_webhook,
    "getWebhookInfo": receiving.get_webhook_info,
    "sendMessage": sending.send_message,
    "sendDocument": partial(sending.send_file, "document"),
    "sendPhoto": partial(sending.send_file, "photo"),
    "sendMediaGroup": sending.send_album,
    "sendSticker": partial(sending.send_file, "sticker"),
    "sendVoice": partial(sending.send_file, "voice"),
    "getFile": sending.get_file,
    "sendChatAction": sending.send_chat_action,
    "editMessageText": changing.edit_message_text,
    "editMessageReplyMarkup": changing.edit_message_reply_markup,
    "deleteMessage": changing.delete_message,
    "setMessageReaction": changing.set_message_reaction,
    "pinChatMessage": changing.pin_chat_message,
    "unpinChatMessage": changing.unpin_chat_message,
    "answerCallbackQuery": answering.answer_callback_query,
    "setMyCommands": menus.set_my_commands,
    "getMyCommands": menus.get_my_commands,
    "deleteMyCommands": menus.delete_my_commands,
    "getChat": membership.get_chat,
    "getChatMember": membership.get_chat_member,
    "getChatAdministrators": membership.get_chat_administrators,
    "restrictChatMember": membership.restrict_chat_member,
    "leaveChat": membership.leave_chat,
}
