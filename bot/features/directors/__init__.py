"""Who directs a game, and how that changes hands (C17)."""
