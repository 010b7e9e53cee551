"""All that each seat has said in the game's chat, and `/posts`, which reads it back."""

from bot.core.feature import Feature
from bot.features.posts import keys

feature = Feature(game_keys=[keys.posts, keys.counts, keys.index, keys.unsent])
