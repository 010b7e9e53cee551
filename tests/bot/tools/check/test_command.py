"""`bansha check`."""

import json

import pytest

from bot.cli import main
from tests.roles.setups.samples import WALLFACER, changed


@pytest.fixture
def check(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(content, *flags, language="en"):
        data = content if isinstance(content, bytes) else content.encode()
        (tmp_path / "a.yaml").write_bytes(data)
        status = main(["check", "a.yaml", "--language", language, *flags])
        return status, *capsys.readouterr()

    return run


def test_a_sound_setup_gives_its_rules(check):
    status, out, err = check(WALLFACER, language="zh-Hans")
    assert (status, err) == (0, "")
    assert out.startswith("面壁计划\n")
    assert "史强（人类）\n你每晚可以查一个人。\n• 调查：" in out
    report = json.loads(check(WALLFACER, "--json", language="zh-Hans")[1])
    assert report == {"ok": True, "title": "面壁计划", "rules": out.strip(), "errors": []}


def test_every_mistake_has_its_line_cause_and_suggestion(check):
    text = changed("[kill]", "[kil]", changed("市民: 5", "市名: 5"))
    status, out, err = check(text)
    assert (status, out) == (2, "")
    assert [line.split(" ")[0] for line in err.splitlines()] == ["a.yaml:8:", "a.yaml:15:"]
    status, out, _ = check(text, "--json")
    errors = [(one["line"], one["cause"], one["suggestion"]) for one in json.loads(out)["errors"]]
    assert (status, errors) == (
        2,
        [(8, "unknown-word", "kill"), (15, "setup-unknown-role", "市民")],
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "gb18030"])
def test_a_file_from_windows_gives_the_same_result(check, encoding):
    assert check(WALLFACER.replace("\n", "\r\n").encode(encoding)) == check(WALLFACER)


def test_big5_is_not_taken_for_gb18030(check):
    text = "title: 面壁計劃\nbase: classic\nabout: 你每晚可以查一個人，得知他的陣營。"
    assert check(text.encode("big5")) == check(text)


def test_a_hosts_words_stay_text(check, caplog):
    words = "{ $seat } {0.__class__} { -brand } <b>x</b> %s"
    text = WALLFACER.replace("市民", "__class__").replace("你每晚可以查一个人。", f"'{words}'")
    text = changed("面壁计划", f"'{words}'", text)
    status, out, _ = check(changed("name: 调查", "name: 调查, label: '{ $x }'", text))
    assert (status, out.count(words), caplog.records) == (0, 2, [])
    assert "__class__ ×5" in out
    assert "• { $x }: " in out
