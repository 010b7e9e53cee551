"""Classic Werewolf (狼人杀), clauses W1 to W35."""
