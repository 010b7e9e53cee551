"""`bansha check`: a set-up's mistakes, or its rules as players will read them."""
