"""The base for set-ups that bring all their own camps and roles, clauses S1 to S4."""
