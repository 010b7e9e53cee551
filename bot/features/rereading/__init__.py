"""Reading a game back, as far as the reader may know it: `/votes`, `/log` and `/record`."""

from bot.core.feature import Feature
from bot.features.rereading import bookmarks

feature = Feature(uses=["chronicle"], game_keys=[bookmarks.key])
