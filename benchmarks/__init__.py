"""Measures the bot under load. Run it with `scripts/benchmark`."""
