"""From Telegram to commands."""
