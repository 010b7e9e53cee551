"""`bansha judge`: a ruling on each script, with its reasons."""
