"""What people write to each other through the bot, and where each message goes."""

from bot.core.feature import Feature
from bot.store.keys import PREFIX


def threads_key(match_id: str) -> str:
    """Which message, in each reader's private chat, is which line of a chat."""
    return f"{PREFIX}threads:{match_id}"


def albums_key(match_id: str) -> str:
    """The albums whose photos are still arriving."""
    return f"{PREFIX}albums:{match_id}"


feature = Feature(uses=["muting", "voting"], game_keys=[threads_key, albums_key])
