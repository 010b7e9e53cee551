"""Ballots, pace requests and the day's board."""
