"""Closing a window early, pausing, resuming and aborting."""
