"""Links that open the private chat with a bot."""

import re

_START_LINK = re.compile(
    r"(?:(?:https?://)?t\.me/(\w+)(?:\?start=|$)|tg://resolve\?domain=(\w+)(?:&start=|$))"
    r"([A-Za-z0-9_-]{0,64})"
)


def start_payload(url: str, username: str) -> str | None:
    """The link's payload, which may be empty; None unless it is a valid link to this bot."""
    link = _START_LINK.fullmatch(url)
    if link and (link[1] or link[2]).lower() == username.lower():
        return link[3]
    return None
