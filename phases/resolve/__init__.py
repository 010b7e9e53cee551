"""From what seats send to what comes of it: offers, orders, steps, ballots, outs, the result."""
