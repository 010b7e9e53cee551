"""The pinned status board, and keeping every board up to date."""

from bot.core.feature import Feature

feature = Feature(uses=["lobby", "voting"])
