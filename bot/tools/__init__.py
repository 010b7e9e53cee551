"""Programs beside the bot, and the Bot API server that they and the tests use."""
