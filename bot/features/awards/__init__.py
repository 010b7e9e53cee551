"""Awards after the game (C19)."""
