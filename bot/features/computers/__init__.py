"""Computer players: what a seat knows, what it makes of that, and what it sends."""

from bot.core.feature import Feature
from bot.store import keys

feature = Feature(game_keys=[keys.computers])
