"""Keeping those who may not talk silent in the game's chat (C14, W26)."""

from bot.core.feature import Feature

feature = Feature()

MUTE = feature.setting("mute", (True, False))
QUIET_NIGHTS = feature.setting("quiet_nights")
BYSTANDERS = feature.setting("bystanders", (True, False))
