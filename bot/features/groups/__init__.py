"""Following what happens to a game's chats: members, rights, upgrades and topics."""

from bot.core.feature import Feature

feature = Feature(uses=["lobby", "muting", "stats"])
