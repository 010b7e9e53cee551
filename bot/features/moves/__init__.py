"""A seat's role card, its panel and the moves that it sends."""
