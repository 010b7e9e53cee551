"""The set-ups that come with the bot: plain files, read as any host's is."""

from functools import cache
from importlib.resources import files


@cache
def shipped_files() -> dict[str, str]:
    """Each one's text, by its name."""
    found = sorted((one for one in files(__name__).iterdir()), key=lambda one: one.name)
    return {
        one.name.removesuffix(".yaml"): one.read_text(encoding="utf-8")
        for one in found
        if one.name.endswith(".yaml")
    }
