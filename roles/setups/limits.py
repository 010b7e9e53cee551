"""How large a set-up may be. The reader refuses one that is past any of these."""

from roles.abilities.manual import MOST_TARGETS

CHARACTERS = 100_000
"""With its YAML aliases written out."""
CAMPS, TEAMS, ROLES, TABLES = 12, 20, 60, 100
ABILITIES = 10
"""Of one role or team."""
NAME, LABEL, TITLE, TEXT, ABOUT, SETTING = 32, 40, 80, 1000, 3000, 200

LENGTHS = {
    "name": NAME,
    "label": LABEL,
    "labels": LABEL,
    "title": TITLE,
    "text": TEXT,
    "about": ABOUT,
}
"""The most characters under each key that takes the host's own words."""
NUMBERS = {
    "uses": (1, 99),
    "targets": (0, MOST_TARGETS),
    "immune": (0, 99),
    "weight": (0, 9),
    "table": (0, 99),
}
"""The least and the most for each key that takes a number."""
