"""Handing a seat to someone else (C17)."""
