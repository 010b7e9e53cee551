"""What follows the last ruling: the reveal, closing for good, and erasing."""

from bot.core.feature import Feature

feature = Feature(uses=["awards"])
