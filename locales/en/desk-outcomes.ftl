# What the desk says will follow.

desk-then = Then, unless an order is changed first:
desk-outcome-changed = ⚠️ Players have moved since you looked, and the outcome is different. I've done nothing yet.
undo-news = Moves that are kept now turn out like this:
