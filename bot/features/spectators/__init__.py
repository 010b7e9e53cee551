"""`/watch`: following a game with its secrets, by the director's leave."""

from bot.core.feature import Feature

feature = Feature(uses=["desk", "lobby", "muting"])
