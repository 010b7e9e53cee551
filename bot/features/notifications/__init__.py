"""What seats are told in private after each command."""

from bot.core.feature import Feature

feature = Feature(uses=["moves", "voting"])
