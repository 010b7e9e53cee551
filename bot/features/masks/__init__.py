"""Masked play (C18): seats go by aliases, and speak through the bot."""
