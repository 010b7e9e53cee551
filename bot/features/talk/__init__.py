"""What people write to each other through the bot."""
