"""The director's desk. Its pages hold secrets, but for the few that a host is given."""
