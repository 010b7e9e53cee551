"""A game before its deal: opening it, signing up, choosing settings and dealing."""

from bot.core.feature import Feature

feature = Feature(uses=["moves"])
