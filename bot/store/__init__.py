"""Everything that is kept in Redis, and the way to it."""
