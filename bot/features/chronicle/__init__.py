"""A game told in full, as one HTML page: to the group at its end, or as one reader knows it."""

from bot.core.feature import Feature

feature = Feature(uses=["muting", "posts"])
