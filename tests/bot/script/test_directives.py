"""The director's lines, and timed scripts."""

import pytest

from tests.bot.script.judging import changed, judge

HUNT = """\
ruleset: m202
timed: true
seats: {Wolf: whisperer, Hunt: hunter, Crow: crow, Doc: doctor, Witch: witch, Seer: seer}
phases:
  - election: [Seer run, Wolf kill Doc, Witch rank_for save]
  - night: []
  - day: [Wolf vote Hunt, Wolf kill Doc, Wolf take_back kill]
  - night: [Hunt shoot Crow, director open late, Witch poison Seer, director open night]
"""


def test_a_timed_script_has_drafts_and_waits_for_a_parting_shot():
    phases = judge(HUNT).scripts[0]["phases"]
    assert [phase["out"] for phase in phases] == [[], [], ["Hunt", "Crow"], ["Seer"]]
    assert [line for phase in phases for line in phase["refused"]] == ["director open night"]


def test_a_seat_that_is_brought_back_is_still_in():
    script = changed("Ann abstain,", "导演 召回 Bo, director put-out Gus, director spare Bo,")
    report = judge(script.partition("    expect: {out: [], ref")[0], plain=True).out
    assert "Still in: Ann, Bo, Cy, Di, Ed, Flo." in report


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("director spar Bo", 'Did you mean "spare"?'),
        ("director set-role Bo", "director set-role SEAT ROLE"),
        ("director set-uses Bo kill many", "not a number"),
        ("director set-mark Bo halo", "Unknown status"),
        ("director open dawn", "timed: true"),
        ("Ann take_back", "SEAT take_back MOVE"),
    ],
)
def test_mistakes(line, cause):
    result = judge(changed("Ann kill Bo", line))
    assert result.status == 2
    assert result.err.startswith("game.yaml:7: ")
    assert cause in result.err
