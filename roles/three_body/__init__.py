"""Three-Body 4.0 (三体), clauses T1 to T31."""
