"""A whole game against computers, in one person's private chat.

It is a game like any other, whose chat is his own. It has no director, and no phase has a deadline.
"""

from bot.core.feature import Feature

feature = Feature(
    uses=["claims", "computers", "lobby", "moves", "posts", "rereading", "talk", "voting"]
)
