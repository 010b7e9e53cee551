"""Reading set-ups as a lobby will take them: with every setting tried as `/set` would try it."""

from functools import cache, partial

from bot.core import settings
from bot.core.registry import Features
from bot.core.settings_kinds import Form
from bot.store.matches import Settings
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
    if name not in features.settings or name in (settings.RULES, settings.TABLE):
        known = [one for one in features.settings if one not in (settings.RULES, settings.TABLE)]
        raise Refusal("unknown-setting", typed=name, literal=", ".join(known))
    form = Form(Settings(setup.base, DEFAULT_LANGUAGE, to_text(setup)), library, features)
    # What a setting takes may depend on the pace, and the hour of closing on that of opening.
    depended_on = ["pace", "opens"] if name == "closes" else ["pace"]
    for one in dict.fromkeys([*depended_on, name]):
        if one in setup.settings:
            try:
                setting = features.settings[one]
                value = setting.parse(form, fold(str(setup.settings[one])))
                if one != "starts":  # Whether that has gone by is for a lobby to say.
                    setting.change(form, value)
            except Refusal:
                if one == name:
                    raise
                return
    pace = form.settings.pace
    is_last_hour = name == "closes" or "closes" not in setup.settings
    if is_last_hour and not pace.opens < pace.closes:
        raise Refusal("opens-after-closes")
