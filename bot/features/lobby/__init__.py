"""A game before its deal: opening it, signing up, choosing settings and dealing."""
