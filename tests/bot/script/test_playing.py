"""What a script's lines do, and how its expects are compared."""

import pytest

from tests.bot.script.judging import THREE_BODY, changed, judge, m202_night


def test_the_json_of_a_script():
    quiet = {"out": [], "refused": [], "notices": [], "winner": None}
    first_night = {"out": ["Bo"], "notices": ["Ed checked Cy civilian", "Bo last-words"]}
    assert judge(THREE_BODY).scripts == [
        {
            "name": "two knives",
            "winner": None,
            "phases": [
                {**quiet, "phase": "prologue"},
                {**quiet, "phase": "night", **first_night},
                {**quiet, "phase": "day", "refused": ["Di vote Di"]},
                {**quiet, "phase": "night"},
            ],
        }
    ]


@pytest.mark.parametrize(
    "line", ["Cy kill Gus by Cy", "Gus hug Ann", "Gus purify killer", "Di vote Ann", "Bo kill Ed"]
)
def test_a_known_name_that_the_rules_do_not_allow_is_refused(line):
    script = changed("Di protect Flo]", f"Di protect Flo, {line}]")
    assert judge(script).last_phase["refused"] == [line]


def test_refused_lines_are_given_as_written_and_in_the_order_written():
    lines = ["Witch save Med", "Med  CHECK Wolf Face", "Face wear seer"]
    assert judge(m202_night(", ".join(lines))).last_phase["refused"] == lines


def test_a_night_goes_window_by_window():
    lines = "Witch save Med, Wolf kill Med, Face slander Wolf, Face wear crow"
    night = judge(m202_night(lines)).last_phase
    assert (night["out"], night["refused"]) == ([], [])
    assert night["notices"] == ["Witch attacked Med", "all slandered Wolf"]


def test_a_line_after_the_end_is_refused():
    night = judge(m202_night("Med check Face, director card Wolf red")).last_phase
    assert (night["winner"], night["refused"]) == ("village", ["Med check Face"])


def test_the_seed_fixes_the_lots():
    def sheriff(seed):
        script = changed("[Med run]", "", m202_night("")) + f"seed: {seed}\n"
        return judge(script).scripts[0]["phases"][0]["notices"][0]

    sheriffs = [sheriff(seed) for seed in range(6)]
    assert len(set(sheriffs)) > 1
    assert sheriffs == [sheriff(seed) for seed in range(6)]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("out: [Bo]", "out: [Ed]", ":8: The expect for out does not hold: expected [Ed], but got"),
        ("refused: [Di vote Di]", "refused: []", "expected [], but got [Di vote Di]"),
        ("[Di vote Di]", "[Di vote Di, Di vote Di]", ":10: The expect for refused"),
        ("Cy civilian", "Cy loner", "but got [Ed checked Cy civilian, Bo last-words]"),
        (", Bo last-words", "", "expected [Ed checked Cy civilian], but"),
        ("winner: null", "winner: town", "expected town, but got null"),
    ],
)
def test_a_failed_expect_says_both_sides(old, new, said):
    result = judge(changed(old, new))
    assert result.status == 1
    assert said in result.err
    assert len(result.scripts[0]["phases"]) == 4


def test_notices_are_a_set_over_the_named_kinds():
    script = changed("[Ed checked", "[Cy awakened, Bo last-words, Ed checked")
    assert judge(script).status == 0


def test_notices_are_not_compared_in_the_phase_that_ends_the_game():
    script = m202_night("Witch poison Wolf") + "    expect: {notices: [], winner: village}\n"
    assert judge(script).last_phase["notices"] == ["Wolf last-words"]


def test_an_error_hides_no_other_script():
    broken = [changed("phases:", "phases: ["), changed("Ann kill Bo", "Ann kil Bo")]
    result = judge("---\n".join([THREE_BODY, *broken, changed("out: [Bo]", "out: []"), ""]))
    assert result.status == 2
    assert [len(script["phases"]) for script in result.scripts] == [4, 0, 0, 4]
    assert ["error" in script for script in result.scripts] == [False, True, True, False]
    assert [line.split(":")[1] for line in result.err.splitlines()] == ["19", "33", "47"]


@pytest.mark.parametrize(
    ("notice", "status", "complaint"),
    [("Cy armed", 1, "Cy armed"), ("Ed chekced Cy killer", 2, "checked"), ("Bo fell", 2, "never")],
)
def test_an_expect_passes_over_no_notice_that_it_names(notice, status, complaint):
    result = judge(changed("Bo last-words", f"Bo last-words, {notice}"))
    assert result.status == status
    assert complaint in result.err


def test_a_ballot_can_be_taken_back_once():
    ballots = "Ann vote Di, Cy vote Di, Ed vote Di, Ed unvote, Ed 撤票"
    script = changed("Ann abstain, Di vote Di", ballots).replace("[Di vote Di]", "[Ed unvote]")
    assert judge(script).status == 0
