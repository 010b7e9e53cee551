"""Hosting games: commands go to the engine, and what comes of them into one write."""
