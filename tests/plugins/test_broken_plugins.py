"""A broken plugin is named with its cause and left out, and the others load."""

import pytest

from bot.text.library import RuleLibrary
from tests.phases.table import BOOKS
from tests.plugins.installing import Plugin, example, installed

ROLE = 'from phases import *\nbaker = Role("baker", camp="town")\n'
TEXT = "role-baker = Baker\n    .skill = You bake.\n"


def baker(code=ROLE, text=TEXT, ruleset="three-body", package="bansha_baker"):
    return Plugin(ruleset, package, {"baker.py": code, "locales/en.ftl": text})


SOUND = baker(ROLE.replace("baker", "cook"), TEXT.replace("baker", "cook"), package="bansha_cook")
BROKEN = {
    "import error": (baker("import no_such_oven"), ["ModuleNotFoundError", "no_such_oven"]),
    "syntax error": (baker(ROLE + "def bake(:\n"), ["SyntaxError", "baker.py"]),
    "exit on import": (baker("raise SystemExit(3)"), ["SystemExit(3)"]),
    "wrong hook signature": (
        baker(ROLE + "@baker.on(DayOpens)\ndef bake(day): ...\n"),
        ["bake() of role 'baker' must take (hook, seat)"],
    ),
    "wrong move signature": (
        baker(ROLE + "@baker.move('feed', ANYONE)\ndef feed(act): ...\n"),
        ["feed() of role 'baker' must take (act, target)"],
    ),
    "not a hook": (baker(ROLE + "baker.on('dawn')(print)\n"), ["'dawn', which is not a hook"]),
    "missing window": (
        baker(ROLE + "baker.move('feed', window=Window.DUSK)(print)\n"),
        ["'feed'", "cannot be sent in the dusk window"],
    ),
    "unknown camp": (baker(ROLE.replace("town", "guild")), ["role 'baker'", "camp 'guild'"]),
    "duplicate name": (
        baker(ROLE.replace('"baker"', '"doctor"')),
        ["role 'doctor' is declared twice"],
    ),
    "bad name": (baker(ROLE.replace('"baker"', '"Baker"')), ["the name 'Baker' must be"]),
    "missing text": (baker(text="role-baker = Baker\n"), ["lacks", "role-baker.skill"]),
    "bad Fluent": (baker(text=TEXT + "oops {\n"), ["en.ftl, line 3"]),
    "unknown rule set": (baker(ruleset="two-body"), ["no rule set 'two-body'"]),
    "nothing declared": (baker(""), ["declares nothing"]),
    "rule set name taken": (
        Plugin("m202", "bansha_copy", {"rules.py": example().files["rules.py"]}),
        ["already a rule set 'm202'"],
    ),
}


def test_the_baker_is_sound_until_he_is_broken():
    with installed(baker()):
        assert "baker" in RuleLibrary().books["three-body"].roles


@pytest.mark.parametrize(("plugin", "cause"), BROKEN.values(), ids=list(BROKEN))
def test_a_broken_plugin_is_named_and_the_others_load(plugin, cause):
    with installed(plugin, SOUND, example()):
        library = RuleLibrary()
        assert library.catalog("en", "three-body").has("role-cook")
    assert list(library.broken) == [plugin.entry_point]
    for part in cause:
        assert part in library.broken[plugin.entry_point]
    assert library.books.keys() == {*BOOKS, "werewolf"}
    assert library.books["three-body"].roles.keys() == {*BOOKS["three-body"].roles, "cook"}
