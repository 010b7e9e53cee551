"""How a game ends: the director's word, the reveal, closing for good, and erasing."""

from bot.core.feature import Feature

feature = Feature(uses=["desk", "lobby", "timekeeping"])
