"""Updates from Telegram into the core, and the outbox back out to it."""
