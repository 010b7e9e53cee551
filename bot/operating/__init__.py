"""For the operator: health, metrics, backup and restore."""
