"""Turning the engine's facts into sentences, and people's typing into names."""
