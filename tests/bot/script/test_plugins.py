"""Plugins' rule sets and roles are judged like our own."""

from tests.bot.script.judging import THREE_BODY, changed, judge
from tests.plugins.installing import Plugin, example, installed

WEREWOLF = """\
ruleset: werewolf
seats: {A: werewolf, B: werewolf, C: 预言家, D: witch, E: villager, F: villager, G: villager}
phases:
  - gathering: []
  - night: [D save E, A kill E by B, C check A]
"""
OWL = Plugin(
    "three-body",
    "bansha_owl",
    {
        "owl.py": """
from phases import ANOTHER, Role

owl = Role("owl", camp="town")

@owl.move("watch", ANOTHER, step=9)
def watch(act, target):
    act.notify(act.actor, "settled-in")
    act.tell(act.actor, "watched", seat=target, count=6 // (target.number - 1))
""",
        "locales/en.ftl": """
role-owl = Owl
    .skill = Watches.
move-watch = Watch
    .hint = Watch a player.
event-settled-in = You settle in.
event-watched = { $seat }: { $count }
""",
    },
)


def owl_watches(seat):
    script = changed("Gus: civilian", "Gus: owl")
    return changed("Ed check Cy]", f"Ed check Cy, Gus watch {seat}]", script)


def test_a_whole_rule_set():
    with installed(example()):
        night = judge(WEREWOLF).last_phase
    assert (night["out"], night["refused"]) == ([], [])
    assert "D attacked E" in night["notices"]


def test_a_role_s_private_result_is_listed_but_not_compared():
    with installed(OWL):
        result = judge(owl_watches("Cy"))
    assert result.status == 0
    notices = result.scripts[0]["phases"][1]["notices"]
    assert notices == ["Ed checked Cy civilian", "Gus watched Cy 3", "Bo last-words"]


def test_a_role_that_raises_is_an_error_in_that_phase():
    with installed(OWL):
        result = judge(owl_watches("Ann") + "---\n" + THREE_BODY)
    assert (result.status, len(result.scripts)) == (2, 2)
    assert result.err.startswith("game.yaml:7: The rule set's own code failed here: ZeroDivision")


def test_a_broken_plugin_is_named_and_stops_nothing():
    with installed(Plugin("m202", "bansha_bad", {"bad.py": "import absent_module"})):
        result = judge(THREE_BODY)
    assert result.status == 0
    assert "bansha_bad" in result.err
    assert "absent_module" in result.err
