"""The shell around the engine: Telegram in, screens, Telegram out, Redis, the command line."""
