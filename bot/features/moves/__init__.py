"""A seat's role card, its panel and the moves that it sends."""

from bot.core.feature import Feature

feature = Feature()
