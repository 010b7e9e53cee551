"""Where a set-up's abilities meet the roles of a base (S9)."""

import pytest

from tests.bot.script.judging import judge

SHIELDED = """\
setup:
  base: {base}
  roles:
    bodyguard: {{camp: village, abilities: [shield]}}
    plain: {{camp: village}}
seats: {{W: {wolf}, T: witch, S: bodyguard, A: plain, B: plain, C: plain}}
{start}
  - night: [W kill A, S shield A{save}]
"""
BASES = {
    "classic": ("werewolf", "options: {sheriff: false}\nphases:"),
    "m202": ("whisperer", "phases:\n  - election: [B run]"),
}


@pytest.mark.parametrize("base", BASES)
@pytest.mark.parametrize(("save", "out"), [("", ["S"]), (", T save A", [])])
def test_the_antidote_stops_an_attack_that_a_shield_has_drawn(base, save, out):
    wolf, start = BASES[base]
    night = judge(SHIELDED.format(base=base, wolf=wolf, start=start, save=save)).last_phase
    assert (night["out"], night["refused"]) == (out, [])
