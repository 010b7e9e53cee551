"""Bots that only answer a press, as their libraries come. Arguments: URL TOKEN CONCURRENCY."""
