"""What every layer needs: the clock, the operator's configuration, logs and tasks."""
