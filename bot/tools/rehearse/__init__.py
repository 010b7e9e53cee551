"""`bansha rehearse`: the real bot behind a page that looks like a chat app."""
