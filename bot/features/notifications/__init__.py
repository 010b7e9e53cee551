"""What seats and directors are told in private after each command."""
