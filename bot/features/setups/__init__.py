"""`/setups`: a host's own set-ups, made with buttons or sent as files, tried out and shared."""

from bot.core.feature import Feature

feature = Feature(uses=["computers", "moves", "whatif"])
