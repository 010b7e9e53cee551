"""What each command and button does. Every module here is loaded, and registers its own."""
