"""Scripts as people save and type them."""

import pytest

from bot.script.decoding import decode
from roles.documents.errors import DocumentError
from tests.bot.script.judging import THREE_BODY, changed, judge, m202_night

CHINESE = THREE_BODY.replace("Bo", "张一").replace("two knives", "两把刀")


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "gb18030"])
def test_any_encoding_gives_the_same_result(encoding, mark, line_end):
    result = judge((mark + CHINESE.replace("\n", line_end)).encode(encoding))
    assert result == judge(CHINESE)
    assert result.scripts[0]["phases"][1]["out"] == ["张一"]


@pytest.mark.parametrize("encoding", ["utf-8", "gbk", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("name", ["毛利", "喆", "張珺", "小A君", "★☆★"])
def test_a_single_name_is_enough_to_go_by(name, encoding):
    text = "# ═══════╗\n" * 30 * (name == "★☆★") + THREE_BODY.replace("Bo", name)
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_wide_text_needs_neither_a_mark_nor_any_chinese(encoding):
    assert decode(THREE_BODY.encode(encoding)) == THREE_BODY


def test_bytes_that_are_no_text_are_refused():
    with pytest.raises(DocumentError, match="encoding"):
        decode(bytes(range(255)) * 3)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("three-body", "三體"),
        ("three-body", "Three-Body"),
        ("doctor", "医生"),
        ("doctor", "醫生"),
        ("civilian", "平民"),
        ("civilian", "CIVILIAN"),
        (" check ", " 查驗 "),
        ("Ann kill Bo", "ann\u3000KILL\u3000Ｂｏ\u3000主刀\u3000Ann"),
        ("- night", "- 夜晚"),
        ("- prologue: []", "- PROLOGUE:"),
        ("refused: [Di vote Di]", "refused: [Di\u3000投票 DI]"),
        ("Ed checked", "Ed\u3000CHECKED"),
        ("winner: null", "winner: ~"),
        ("skip}", "SKIP, two_reds: off}"),
        ("out: []", "out: "),
        ("name:", "%YAML 1.2\n--- # a comment\nname:"),
        (THREE_BODY, f"```yaml\n{THREE_BODY}```\n"),
    ],
)
def test_another_spelling_gives_the_same_result(old, new):
    assert judge(changed(old, new)) == judge(THREE_BODY)


@pytest.mark.parametrize("name", ["1", "No", "null", "007", "1.0", "by", "Director", "平民"])
def test_a_seat_name_is_text(name):
    result = judge(THREE_BODY.replace("Bo", name))
    assert (result.status, result.scripts[0]["phases"][1]["out"]) == (0, [name])


def test_seats_that_differ_only_in_case_stay_apart():
    assert judge(THREE_BODY.replace("Bo", "ann")).scripts[0]["phases"][1]["out"] == ["ann"]


def test_the_director_in_chinese():
    assert judge(m202_night("導演 card Med 紅牌")).last_phase["out"] == ["Med"]


@pytest.mark.parametrize(("length", "taken"), [(50, True), (51, False)])
def test_a_proclamation_is_counted_as_written(length, taken):
    text = "好，坏：……【㍿】\u3000\u3000".ljust(length, "狼")
    night = judge(m202_night(f"Sword proclaim {text}")).last_phase
    assert ("all proclaimed" in night["notices"], not night["refused"]) == (taken, taken)


def test_an_alias_stands_for_its_anchor():
    script = changed("Ann abstain, Di vote Di", "Ann abstain, &own Di vote Di")
    assert judge(changed("[Di vote Di]", "[*own]", script)) == judge(THREE_BODY)
