"""The transaction, a game within it, and how a feature declares what it does."""
