"""Keeping those who may not talk silent in the game's chat (C14)."""
