"""Set-ups: a host's own game as data, from his YAML to a rulebook (S1 to S9)."""
