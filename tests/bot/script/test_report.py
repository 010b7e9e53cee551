"""The report for a person, its language, and the terminals that it meets."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from locales import LANGUAGES
from tests.bot.script.judging import THREE_BODY, bansha, changed, judge

ROOT = Path(__file__).parents[3]
COMMAND = [sys.executable, "-m", "bot", "judge"]


def test_a_night_is_told_step_by_step_with_its_clauses():
    night = judge(THREE_BODY, plain=True).out.split("\n\n")[2].splitlines()
    assert (night[0], night[-1]) == ("Night 1", "  Out: Bo.")
    clauses = [re.search(r"\[(\w+)\]$", step)[1] for step in night[1:7]]
    assert clauses == ["T22", "T22", "T12", "T24", "T24", "T5"]
    assert night[2].startswith("    └ To Ed: ")


def test_a_refused_line_comes_with_its_reason():
    out = judge(changed("Di protect Flo", "Di protect Flo, Gus kill Ann"), plain=True).out
    assert 'Refused: "Gus kill Ann". Gus does not have Kill at this point.' in out


def test_a_failed_expect_stands_in_its_phase():
    result = judge(changed("out: [Bo]", "out: []"), plain=True)
    assert result.status == 1
    assert "Out: Bo.\n  game.yaml:8: The expect for out" in result.out


def test_a_seat_named_by_an_emoji_keeps_its_name():
    assert "🐺 (Killer) is put out" in judge(THREE_BODY.replace("Bo", "🐺"), plain=True).out


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rule_cases_are_worded_without_a_gap(language, caplog):
    result = bansha(*(ROOT / "tests" / "roles" / "cases").iterdir(), "--language", language)
    assert (result.status, result.err, caplog.records) == (0, "", [])
    assert not re.search("[\x00-\x09]", result.out)


@pytest.mark.parametrize(
    ("flag", "environment", "said"),
    [
        (None, {"LANG": "de_DE.UTF-8"}, "Out: nobody"),
        (None, {"LANG": "zh_CN.UTF-8"}, "出局：无"),
        (None, {"LANG": "zh_CN.UTF-8", "LC_ALL": "zh_TW.UTF-8"}, "出局：無"),
        (None, {"LANG": "zh_CN.UTF-8", "BANSHA_LANGUAGE": "en"}, "Out: nobody"),
        ("zh-Hant", {"BANSHA_LANGUAGE": "en"}, "出局：無"),
    ],
)
def test_the_language(monkeypatch, flag, environment, said):
    monkeypatch.setattr(os, "environ", environment)
    assert said in judge(THREE_BODY, plain=True, language=flag).out


def test_an_unknown_language_is_an_error():
    result = judge(THREE_BODY, language="tlh")
    assert (result.status, result.out) == (2, "")
    assert "zh-Hans, zh-Hant, en" in result.err


def in_ascii(*flags):
    return subprocess.run(
        [*COMMAND, "-", *flags],
        input=THREE_BODY.replace("Bo", "张三").encode(),
        env={**os.environ, "PYTHONIOENCODING": "ascii"},
        cwd=ROOT,
        capture_output=True,
        check=True,
    )


def test_a_terminal_without_chinese_gets_english_and_escapes():
    done = in_ascii("--language", "zh-Hans")
    assert b"Out: \\u5f20\\u4e09." in done.stdout
    assert b"cannot encode Chinese" in done.stderr


def test_json_loses_nothing_on_such_a_terminal():
    assert json.loads(in_ascii("--json").stdout)["phases"][1]["out"] == ["张三"]


def test_a_closed_pipe_ends_the_run_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run(
        [*COMMAND, "-"], input=THREE_BODY.encode(), stdout=writing, stderr=subprocess.PIPE, cwd=ROOT
    )
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")


def test_the_manual_s_script_prints_what_the_manual_shows():
    manual = (ROOT / "docs" / "scripts.md").read_text(encoding="utf-8")
    script, shown = (
        re.search(f"```{kind}\n(.*?)```", manual, re.S)[1] for kind in ("yaml", "text")
    )
    result = judge(script, plain=True)
    assert result.status == 0
    assert shown in result.out


def test_the_readme_s_example_holds():
    result = bansha(ROOT / "examples" / "night.yaml", "--language", "en")
    assert result.status == 0
    assert "Out: B." in result.out
