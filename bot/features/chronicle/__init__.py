"""A game that is over, told in full: a summary, and one HTML page."""
