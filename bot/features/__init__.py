"""What the bot does for people, a package for each feature."""
