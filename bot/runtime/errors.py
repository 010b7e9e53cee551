"""Errors that are the operator's to mend."""


class StartupError(Exception):
    """Its message is the one line that the command line prints, with no traceback."""
