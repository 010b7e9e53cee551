"""Reading set-ups as a lobby will take them: with every setting tried as `/set` would try it."""

from functools import cache, partial

from bot.core import settings
from bot.core.registry import Features
from bot.store.records import Settings
from bot.text.library import RuleLibrary
from bot.text.names import fold
from bot.text.setup_reader import SetupReader
from locales import DEFAULT_LANGUAGE
from phases import Refusal
from roles.setups.format import Setup, to_text


@cache
def setup_reader(library: RuleLibrary, features: Features) -> SetupReader:
    return SetupReader(library, partial(_try_setting, library, features))


def _try_setting(library: RuleLibrary, features: Features, setup: Setup, name: str) -> None:
    tried = Settings(setup.base, DEFAULT_LANGUAGE, to_text(setup))
    # What a setting takes may depend on the pace, and the hour of closing on that of opening.
    for one in dict.fromkeys(["pace", *["opens"] * (name == "closes"), name]):
        if one in setup.settings:
            try:
                settings.change(tried, library, features, one, fold(str(setup.settings[one])))
            except Refusal:
                if one == name:
                    raise
                return
    is_last_hour = name == "closes" or "closes" not in setup.settings
    if is_last_hour and not tried.pace.opens < tried.pace.closes:
        raise Refusal("opens-after-closes")
