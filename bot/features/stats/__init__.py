"""Statistics for each person and each group."""
