"""`/claim`: a player says what he is and what he has found, true or not. `/claims` lists it all."""

from bot.core.feature import Feature

feature = Feature(uses=["muting"])
