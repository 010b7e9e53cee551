"""Ideas that several rule sets share, a module each. A rule set takes only those that it uses."""
