"""Closing a window early, pausing, resuming and aborting."""

from bot.core.feature import Feature

feature = Feature(uses=["lobby"])
