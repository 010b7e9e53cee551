"""The commands that suit each kind of chat, for `/help` and for Telegram's command menus."""

from telegram import Bot, BotCommandScopeAllGroupChats, BotCommandScopeAllPrivateChats

from bot.text.library import RuleLibrary

IN_GROUP = (
    "newgame", "join", "leave", "begin", "vote", "abstain", "unvote", "speedup", "delay",
    "status", "rules", "stats", "language", "help",
)  # fmt: skip
IN_PRIVATE = (
    "me", "act", "team", "will", "diary", "ask", "say", "dead", "vote",
    "whatif", "rules", "stats", "language", "help",
)  # fmt: skip
FOR_DIRECTORS = ("desk", "next", "pause", "resume", "abort")
FOR_DIRECTORS_IN_GROUP = ("set", "card", "takeover", "free")

# A menu's language has two letters, so both Chinese scripts get the one menu.
_MENU_LANGUAGES = {None: "en", "zh": "zh-Hans"}


async def publish(bot: Bot, library: RuleLibrary) -> None:
    scopes = {
        BotCommandScopeAllGroupChats(): IN_GROUP,
        BotCommandScopeAllPrivateChats(): IN_PRIVATE + FOR_DIRECTORS,
    }
    for code, language in _MENU_LANGUAGES.items():
        catalog = library.catalog(language)
        for scope, names in scopes.items():
            menu = [(name, catalog.say(f"command-{name}", {})) for name in names]
            await bot.set_my_commands(menu, scope, code)
