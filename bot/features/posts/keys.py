"""Where a game's posts are kept: apart from the game, so that a press never reads them."""

from bot.store.keys import PREFIX


def posts(match_id: str) -> str:
    """Each post under its place."""
    return f"{PREFIX}posts:{match_id}"


def counts(match_id: str) -> str:
    return f"{PREFIX}post-counts:{match_id}"


def index(match_id: str) -> str:
    """From a message, an album or a post's number to its place."""
    return f"{PREFIX}post-index:{match_id}"


def unsent(match_id: str) -> str:
    """The posts that the bot has yet to send to the group."""
    return f"{PREFIX}unsent-posts:{match_id}"
