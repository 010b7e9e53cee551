"""M202, clauses M1 to M43."""
