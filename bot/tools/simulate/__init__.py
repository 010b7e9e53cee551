"""`bansha simulate`: whole games played by computer players, and the figures they give."""
