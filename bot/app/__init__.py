"""The running bot, put together, and the operator's commands: health, metrics and backups."""
