"""Computer players: what a seat knows, what it makes of that, and what it sends and says."""

from bot.core.feature import Feature
from bot.store import keys

feature = Feature(uses=["posts", "talk"], game_keys=[keys.computers])
