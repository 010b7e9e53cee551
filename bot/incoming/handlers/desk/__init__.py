"""The director's desk. Authority is checked on every press, against the stored game."""
