"""`bansha judge`: game scripts, played through the engine that runs live games."""
