"""Handing a seat to someone else (C17)."""

from bot.core.feature import Feature

feature = Feature(uses=["desk", "lobby", "moves"])
