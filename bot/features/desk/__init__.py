"""The director's desk: every secret, overrides and undo."""
