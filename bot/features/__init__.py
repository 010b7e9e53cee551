"""What the bot does for people, a package for each feature."""

from functools import cache

from bot.core.registry import Features, feature_in

# Hooks are answered, and menus list their commands, in this order.
NAMES = (
    "lobby",
    "status",
    "moves",
    "voting",
    "claims",
    "notifications",
    "masks",
    "talk",
    "muting",
    "posts",
    "rereading",
    "computers",
    "desk",
    "sheet",
    "timekeeping",
    "directors",
    "substitutes",
    "away",
    "spectators",
    "awards",
    "whatif",
    "setups",
    "solo",
    "stats",
    "chronicle",
    "groups",
    "guidance",
    # Last, so that the reveal follows all else that the final command brings.
    "endings",
)


@cache
def load_features() -> Features:
    return Features([feature_in(f"{__name__}.{name}") for name in NAMES])
