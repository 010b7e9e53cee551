"""Computer players: what a seat knows, what it makes of that, and what it sends."""
