"""A set-up that was typed on a Chinese keyboard reads as the clean one does."""

import random
import re

import pytest

from roles.documents.errors import DocumentErrors
from roles.setups.format import to_yaml
from roles.setups.shipped import shipped_files
from tests.roles.setups.samples import IN_CHINESE, READER, WALLFACER, changed, mistakes

CLEAN = IN_CHINESE.replace("Nine seats, day start.", "九人局")
WIDE = {": ": "：", ", ": "，", "{": "｛", "}": "｝", "[": "【", "]": "】", "  ": "\u3000"}
PROSE = "【注意】你是警察：每晚查一人，看“阵营”；别说、别问……"


def widened(text, lots=None):
    """Every mark, or with `lots` about half of them."""
    marks = "|".join(map(re.escape, WIDE))
    return re.sub(marks, lambda m: m[0] if lots and lots.random() < 0.5 else WIDE[m[0]], text)


@pytest.mark.parametrize(
    "text",
    [
        widened(CLEAN),
        CLEAN.replace("  ", "\t"),
        CLEAN.replace(": ", ":"),
        CLEAN.replace(": ", " ：\u3000").replace(", ", "、"),
        f"```yaml\n＃ 下周\n{widened(CLEAN)}```",
        changed("{阵营: 人类}", "{“阵营”：“人类”}", changed("九人局", "“九人局”", CLEAN)),
        changed("{技能: [击杀]}", "\n\u3000\u3000技能：\n\u3000\u3000－击杀", CLEAN),
        CLEAN.replace("\n", "\n\u200b"),
    ],
    ids=["wide", "tabs", "no spaces", "more spaces", "fence", "curly quotes", "dash", "zero width"],
)
def test_it_is_the_same_setup(text):
    assert READER.read(text) == READER.read(CLEAN)


def test_the_marks_may_be_mixed():
    lots, clean = random.Random(1), READER.read(CLEAN)
    # After an ASCII colon, `，技能：` would be part of the description.
    text = changed("描述: 你", "描述：你", CLEAN)
    for _ in range(20):
        assert READER.read(widened(text, lots)) == clean


@pytest.mark.parametrize("name", ["mafia", "newd3", "by-hand"])
def test_one_wide_colon_changes_nothing_else_in_a_file(name):
    for text in shipped_files()[name], to_yaml(READER.shipped(name)):
        assert READER.read(changed("roles:", "roles：", text)) == READER.shipped(name)


@pytest.mark.parametrize(
    ("role", "text"),
    [
        (f"｛描述：{PROSE}，阵营：人类｝", PROSE),
        (f"｛阵营：人类，描述：{PROSE}｝", PROSE),
        ("｛描述：“好，技能：无, ok”，阵营：人类｝", "好，技能：无, ok"),
        ("{阵营：人类, 描述: 好，技能：查验}", "好，技能：查验"),
        (f"\n    描述：{PROSE}\n    阵营：人类", PROSE),
        ("\n    描述：第 #2 夜\n    阵营：人类", "第 #2 夜"),
        ("\n    描述：[注意] it's: *好*\n    阵营：人类", "[注意] it's: *好*"),
        ("\n    阵营：人类\n    描述：\n      技能：无，真的", "技能：无，真的"),
        (
            "\n    描述：|\n      第一：好\n      \u3000阵营：坏\n    阵营：人类",
            "第一：好\n\u3000阵营：坏",
        ),
        ("\n    描述：\n      zh-Hans：好，坏\n    阵营：人类", {"zh-Hans": "好，坏"}),
    ],
)
def test_his_own_words_are_kept_as_he_typed_them(role, text):
    read = READER.read(changed("市民: {阵营: 人类}", f"市民：{role}", CLEAN)).roles["市民"]
    assert (read.camp, read.text, read.abilities) == ("人类", text, [])


@pytest.mark.parametrize(
    ("old", "new", "line", "lost"),
    [
        ("面壁计划", "面壁计划 #2", 1, "#2"),
        ("面壁计划", "#2 面壁计划", 1, "#2"),
        ("Nine seats, day start.", "#M203", 3, "#M203"),
        ("Nine seats, day start.", "🌙 Nine seats,\n  day start. #mafia", 4, "#mafia"),
        ("面壁计划", "\n  en: Game #2", 2, "#2"),
    ],
)
def test_words_are_not_lost_as_a_comment(old, new, line, lost):
    ((at, message),) = mistakes(changed(old, new))
    assert (at, lost in message, "quotes" in message) == (line, True, True)


def test_a_comment_that_can_be_nothing_else_is_passed_over():
    text = changed("面壁计划", "面壁计划 # next week")
    text = changed("Nine seats, day start.", '"Nine seats, day start." #short', text)
    assert READER.read(changed("true", "true #暗板", text)) == READER.read(WALLFACER)


@pytest.mark.parametrize("title", ["M203: Dawn", "[M203] Dawn", "@ann's game", "Dawn:"])
def test_words_that_yaml_cannot_read_need_no_quotes(title):
    assert READER.read(changed("面壁计划", title)).title == title


def test_a_list_needs_no_brackets():
    text = changed("市民: {阵营: 人类}", "市民：\n    阵营：人类\n    技能：查验、保护", CLEAN)
    assert [one.do for one in READER.read(text).roles["市民"].abilities] == ["inspect", "protect"]


def test_a_mistake_keeps_its_line():
    ((line, message),) = mistakes(widened(changed("奇数", "奇数数", CLEAN)))
    assert (line, "奇数数" in message) == (13, True)


def test_broken_text_is_only_ever_refused():
    lots, refused = random.Random(2), 0
    for _ in range(100):
        text = list(widened(WALLFACER, lots))
        for _ in range(4):
            text[lots.randrange(len(text))] = lots.choice("：，｛｝【】“”\"'#&|\n\t－")
        try:
            READER.read("".join(text))
        except DocumentErrors:
            refused += 1
    assert refused > 50
