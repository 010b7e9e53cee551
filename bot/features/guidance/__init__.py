"""Help, the rules and the choice of language."""
