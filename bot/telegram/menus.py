"""Telegram's command menus, made from what the features declare."""

from telegram import Bot, BotCommandScopeAllGroupChats, BotCommandScopeAllPrivateChats

from bot.core.declarations import Menu
from bot.core.registry import Features
from bot.text.library import RuleLibrary

# A menu's language has two letters, so both Chinese scripts get the one menu.
_MENU_LANGUAGES = {None: "en", "zh": "zh-Hans"}


async def publish(bot: Bot, library: RuleLibrary, features: Features) -> None:
    in_private = [*features.menu(Menu.PRIVATE), *features.menu(Menu.DIRECTORS_IN_PRIVATE)]
    scopes = {
        BotCommandScopeAllGroupChats(): features.menu(Menu.GROUP),
        BotCommandScopeAllPrivateChats(): in_private,
    }
    for code, language in _MENU_LANGUAGES.items():
        catalog = library.catalog(language)
        for scope, names in scopes.items():
            menu = [(name, catalog.say(f"command-{name}", {})) for name in names]
            await bot.set_my_commands(menu, scope, code)
