"""Where to find a JSON description of the Bot API. Tests pass with or without one."""

import os
from pathlib import Path

_ROOT = Path(__file__).resolve().parents[4]


def spec_path():
    """The file that BANSHA_API_SPEC names (none, if it is empty), or else the usual one."""
    if (named := os.environ.get("BANSHA_API_SPEC")) is not None:
        return Path(named) if named else None
    usual = _ROOT.parent / "shared" / "telegram" / "api.json"
    return usual if usual.exists() else None
