"""Rule questions, answered by playing them on a made-up table."""
