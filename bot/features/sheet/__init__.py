"""The ruling sheet: the director's word on manual moves, with the night's results (S8)."""

from bot.core.feature import Feature
from bot.store.keys import PREFIX


def marks_key(match_id: str) -> str:
    return f"{PREFIX}sheet:{match_id}"


feature = Feature(uses=["desk", "muting", "timekeeping"], game_keys=[marks_key])
