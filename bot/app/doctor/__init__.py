"""`bansha doctor`: tries what the bot needs, without disturbing one that is running."""
