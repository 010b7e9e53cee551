"""Masked play (C18): seats go by aliases, and speak through the bot."""

from bot.core.feature import Feature

feature = Feature(uses=["muting", "posts", "talk"])

MASKED = feature.setting("masked")
