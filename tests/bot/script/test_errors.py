"""An error names the file, the line and the cause."""

import re
from pathlib import Path

import pytest

import bot.script
import roles.documents
import roles.setups
from bot.script import decoding
from locales import LANGUAGES, Catalog
from tests.bot.script.judging import THREE_BODY, bansha, changed, judge, m202_night

MISTAKES = [
    ("Ann kill Bo", "Anne kill Bo", 7, 'Unknown seat "Anne". Did you mean "Ann"?'),
    ("Ann kill Bo", "Ann kil Bo", 7, 'Did you mean "kill"?'),
    ("Ann kill Bo", "Ann slander Bo", 7, "Unknown move"),
    ("Ann kill Bo", "Ann purify seer", 7, "Unknown role"),
    ("Ann kill Bo", "Ann kill", 7, "The form is: SEAT kill SEAT [by SEAT]"),
    ("Ann kill Bo", "Di protect Bo by Di", 7, "Wrong number of arguments"),
    ("Ann kill Bo", "Ann", 7, "is not a line"),
    ("Ann kill Bo", "Ann: kill Bo", 7, "one line of text"),
    ("Ann kill Bo", "director card Bo green", 7, "blue, yellow, red"),
    ("Ann kill Bo", "Ann card Bo red", 7, "Only the director"),
    ("Ann abstain", "Ann abstain Di", 9, "Wrong number of arguments"),
    ("Di: doctor", "Di: docter", 4, 'Did you mean "doctor"?'),
    ("Di: doctor", "Di:doctor", 4, "has no role"),
    ("Di: doctor", "Ann: doctor", 4, '"Ann" is repeated'),
    ("Di: doctor", "all: doctor", 4, "cannot be called"),
    ("Di: doctor", "Di Di: doctor", 4, "no white space"),
    ("Gus: civilian", "Gus: doctor", 4, "only one Doctor"),
    ("three-body", "tree-body", 2, 'Did you mean "three-body"?'),
    ("ruleset: three-body\n", "", 1, 'no "ruleset"'),
    ("missed_skill", "mised_skill", 3, 'Did you mean "missed_skill"?'),
    ("skip", "skipp", 3, 'Did you mean "skip"?'),
    ("skip", "skip, missed_skill: lot", 3, "is repeated"),
    ("options:", "option:", 3, 'Did you mean "options"?'),
    ("phases:", "name: again\nphases:", 5, "is repeated"),
    ("phases:", "seed: 1.5\nphases:", 5, "whole number"),
    ("- day:", "- night:", 9, "out of order"),
    ("- day:", "  day:", 9, "a dash of its own"),
    ("    expect: {out: [Bo]", "  - expect: {out: [Bo]", 8, "A phase is due"),
    ("out: [Bo]", "outs: [Bo]", 8, "Unknown key"),
    ("out: [Bo]", "out: Bo", 8, "takes a list"),
    ("checked Cy", "checked Cyy", 8, 'Did you mean "Cy"?'),
    ("winner: null", "winner: twon", 12, 'Did you mean "town"?'),
    ("Ed check Cy]", "director card Flo red, director card Gus red]", 9, "after the game"),
    ("Ed check Cy]", "Ed check Cy", 7, "unfinished on line 8"),
    ("Ann kill Bo", "Ann kill \x00Bo", 7, "U+0000"),
    ("  - day", "\t- day", 9, "a tab"),
    ("    expect: {out: [Bo]", "\texpect: {out: [Bo]", 8, "a tab"),
    ("  - day", "\u3000\u3000- day", 9, "full-width space"),
    ("ruleset: ", "ruleset:\u3000", 2, "full-width space"),
    ("ruleset: ", "ruleset：", 2, '"："'),
    (": ", "：", 1, '"："'),
    ("- day: ", "- day：", 9, '"："'),
    ("Bo, Ed check", "Bo，Ed check", 7, '"，"'),
    ("abstain, Di", "abstain、Di", 9, '"、"'),
    ("killer, Bo", "killer，Bo", 4, '"，"'),
    ("Ann: killer, Bo", "Ann：killer，Bo", 4, '"："'),
    ("Gus: civilian", "Gus：civilian", 4, '"："'),
    ("missed_skill: ", "missed_skill：", 3, '"："'),
    ("out: [Bo]", "out：[Bo]", 8, '"："'),
    ("[Bo], notices", "[Bo]，notices", 8, '"，"'),
    ("civilian, Bo last", "civilian，Bo last", 8, '"，"'),
    ("[Ed checked Cy civilian, Bo last-words]", "[Bo last-words，Cy joined]", 8, '"，"'),
    ("[Ann abstain, Di vote Di]", "【Ann abstain, Di vote Di】", 9, '"【"'),
    ("Ed check Cy]", "Ed check Cy］", 7, '"］"'),
]


@pytest.mark.parametrize(("old", "new", "line", "cause"), MISTAKES)
def test_a_mistake_is_named_with_its_line(old, new, line, cause):
    result = judge(changed(old, new))
    assert result.status == 2
    message = result.err.splitlines()[-1]
    assert message.startswith(f"game.yaml:{line}: ")
    assert cause in message


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_cause_is_worded(language):
    folders = [Path(one.__file__).parent for one in (bot.script, roles.documents, roles.setups)]
    source = "".join(path.read_text("utf-8") for one in folders for path in one.glob("*.py"))
    causes = re.findall(r'DocumentError\(\s*[^"]+?,\s*"([a-z-]+)"', source)
    catalog = Catalog(language)
    assert len(causes) > 60
    assert [cause for cause in causes if not catalog.has(f"judge-error-{cause}")] == []


def test_punctuation_in_a_text_is_not_blamed_for_another_mistake():
    result = judge(m202_night("Swrd proclaim 好，坏：了"))
    assert 'Did you mean "Sword"?' in result.err
    result = judge(changed("了]", "了", m202_night("Sword proclaim 好，坏：了")))
    assert "game.yaml:6: This is not valid YAML" in result.err


def test_cards_that_could_not_be_drawn():
    result = judge(changed("[crow,", "[seer,", m202_night("")))
    assert result.err.startswith("game.yaml:3: The rule set forbids")


def doubling_aliases():
    lines = [f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]" for n in range(40)]
    return "\n".join(["a0: &a0 [x]", *lines])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        pytest.param("[" * 500_000, "limit of 10 levels", id="brackets"),
        pytest.param("- " * 100_000, "limit of 10 levels", id="dashes"),
        pytest.param("x" * 1_000_001, "limit of 1000000 characters", id="length"),
        pytest.param("[&a x" + ", *a" * 101 + "]", "limit of 100 YAML aliases", id="aliases"),
        pytest.param(doubling_aliases(), "aliases written out", id="doubling"),
        pytest.param("&a [*a]", "nothing complete", id="loop"),
        pytest.param("# nothing\n---\n", "no script", id="empty"),
        pytest.param(b"name: a\nruleset: \xff\xff", "Save it as UTF-8", id="bytes"),
    ],
)
def test_what_cannot_be_a_script_is_turned_away(text, cause):
    result = judge(text)
    assert result.status == 2
    assert cause in result.err


def test_a_file_that_cannot_be_read_hides_no_other(tmp_path):
    sound, huge = tmp_path / "sound.yaml", tmp_path / "huge.yaml"
    sound.write_text(THREE_BODY)
    with huge.open("wb") as file:
        file.truncate(decoding.MOST_MEGABYTES * 1024 * 1024 + 1)
    result = bansha(tmp_path / "absent.yaml", tmp_path, huge, sound, "--json", "--language", "en")
    assert (result.status, len(result.scripts)) == (2, 1)
    absent, folder, too_big = result.err.splitlines()
    assert absent.endswith("absent.yaml: There is no such file.")
    assert "cannot be read" in folder
    assert "limit of 32 MB" in too_big
