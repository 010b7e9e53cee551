"""What a plugin writes: roles, marks, moves, hooks, phases and rule sets."""
