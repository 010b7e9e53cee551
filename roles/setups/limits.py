"""How large a set-up may be. The reader refuses one that is past any of these."""

CHARACTERS = 100_000
CAMPS, TEAMS, ROLES, TABLES = 12, 20, 60, 100
ABILITIES = 10
"""Of one role or team."""
NAME, LABEL, TITLE, TEXT, ABOUT, SETTING = 32, 40, 80, 1000, 3000, 200
COUNT = 99
"""Of uses, of kills survived, or of one role at a table."""
WEIGHT = 9
