"""Game scripts: read, played through the engine that runs live games, and written."""
