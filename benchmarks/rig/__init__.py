"""What the measurements share: Telegram, the processes, the games and the load."""
