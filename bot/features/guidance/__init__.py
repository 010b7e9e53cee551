"""Help, the rules and the choice of language."""

from bot.core.feature import Feature

feature = Feature(uses=["lobby", "moves"])
