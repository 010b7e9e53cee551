"""The director's hand on the clock: closing early, pausing, extending and aborting."""

from bot.core.feature import Feature

feature = Feature(uses=["desk", "lobby"])
