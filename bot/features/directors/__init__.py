"""Who directs a game, and how that changes hands (C17)."""

from bot.core.feature import Feature

feature = Feature(uses=["desk", "endings", "lobby"])
