"""Penalty cards, and the lurking rule."""
