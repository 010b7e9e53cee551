"""A game that is over, told in full: a summary, and one HTML page."""

from bot.core.feature import Feature

feature = Feature(uses=["muting"])
