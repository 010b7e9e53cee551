"""The round of phases: the kinds that there are, and the order in which they open."""
