"""The pinned status board, and keeping every board up to date."""
