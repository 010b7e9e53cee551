"""What follows the last ruling: the reveal, closing for good, and erasing."""
