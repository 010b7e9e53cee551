"""The director's desk: every secret, overrides and undo. Other features add their pages to it."""

from bot.core.feature import Feature

feature = Feature(
    uses=["computers", "lobby", "masks", "moves", "muting", "notifications", "talk", "voting"]
)
