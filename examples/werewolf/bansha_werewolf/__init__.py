"""Classic Werewolf (狼人杀). bansha imports every module here and collects its declarations."""
