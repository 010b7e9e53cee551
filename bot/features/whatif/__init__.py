"""Rule questions, answered by playing them on a made-up table."""

from bot.core.feature import Feature

feature = Feature()
