"""The settings that every game has, in the order in which the lobby shows them."""

from bot.features.lobby import feature
from bot.features.lobby.settings.clock import Hold, Hour, Nights, Pace, Unit, WindowLength
from bot.features.lobby.settings.language import Language
from bot.features.lobby.settings.rules import RulesChoice
from bot.features.lobby.settings.starts import Starts
from bot.features.lobby.settings.table import Table
from bot.features.lobby.settings.zone import Zone
from phases import Window

RULES = feature.add_setting(RulesChoice())
feature.add_setting(Table())
feature.add_setting(Pace())
ZONE = feature.add_setting(Zone())
STARTS = feature.add_setting(Starts())
LANGUAGE = feature.add_setting(Language())
feature.add_setting(Hour("opens", earliest=0, offered=range(7, 13)))
feature.add_setting(Hour("closes", earliest=8, offered=range(18, 24)))
feature.add_setting(Unit())
feature.add_setting(Nights())
for window in Window.DUSK, Window.NIGHT, Window.LATE, Window.DAWN:
    feature.add_setting(WindowLength(window))
feature.add_setting(Hold())
