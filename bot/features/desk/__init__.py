"""The director's desk: every secret, overrides and undo."""

from bot.core.feature import Feature

feature = Feature(
    uses=[
        "awards",
        "computers",
        "directors",
        "endings",
        "lobby",
        "masks",
        "moves",
        "muting",
        "notifications",
        "substitutes",
        "talk",
        "timekeeping",
    ]
)
