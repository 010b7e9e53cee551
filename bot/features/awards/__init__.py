"""Awards after the game (C19)."""

from bot.core.feature import Feature

feature = Feature(uses=["desk", "muting"])
