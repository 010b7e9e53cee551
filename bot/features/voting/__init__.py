"""Ballots, pace requests and the day's board."""

from bot.core.feature import Feature

feature = Feature(uses=["muting"])

SECRET_BALLOTS = feature.setting("secret_ballots")
