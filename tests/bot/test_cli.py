import json

import pytest

from bot.cli import main


def test_a_setting_may_follow_an_option(capsys):
    assert (
        main(["simulate", "three-body", "--games", "2", "table=killer,civilian:4", "--json"]) == 0
    )
    assert json.loads(capsys.readouterr().out)["seats"] == 5


@pytest.mark.parametrize("words", [["games", "more"], ["simulate", "m202", "--gmes"]])
def test_stray_words_are_named(words, capsys):
    with pytest.raises(SystemExit):
        main(words)
    assert f"unrecognized arguments: {words[-1]}" in capsys.readouterr().err
