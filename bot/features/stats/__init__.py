"""Statistics for each person and each group."""

from bot.core.feature import Feature

feature = Feature()
