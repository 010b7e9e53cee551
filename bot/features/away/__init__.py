"""`/away` (请假): a player's leave, during which he gets no lurking cards (C12)."""

from bot.core.feature import Feature
from bot.store.keys import PREFIX


def leave_key(match_id: str) -> str:
    return f"{PREFIX}leave:{match_id}"


feature = Feature(uses=["desk"], game_keys=[leave_key])
