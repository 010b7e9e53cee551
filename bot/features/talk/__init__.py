"""What people write to each other through the bot."""

from bot.core.feature import Feature

feature = Feature(uses=["moves", "muting", "voting"])
