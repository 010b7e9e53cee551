import logging
import subprocess
import sys

import pytest
from telegram.error import InvalidToken

from bot.runtime.logs import configure_logging
from roles.m202 import hunter

TOKEN = "123456:very-secret_1"
log = logging.getLogger("bot.test")


@pytest.fixture(autouse=True)
def own_root_logger(monkeypatch):
    level = logging.root.level
    monkeypatch.setattr(logging.root, "handlers", [])
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    yield
    logging.root.setLevel(level)
    logging.getLogger("apscheduler").setLevel(logging.NOTSET)
    logging.captureWarnings(False)


def test_the_token_is_blanked_in_arguments_and_urls(capsys):
    configure_logging(TOKEN)
    log.info("POST /bot%s/getMe, /file/bot%s/a", TOKEN, TOKEN.replace(":", "%3A"))
    assert capsys.readouterr().err.endswith("POST /bot<token>/getMe, /file/bot<token>/a\n")


def test_a_traceback_shows_its_causes_but_not_their_messages(capsys):
    configure_logging(TOKEN)
    try:
        raise RuntimeError("no start") from InvalidToken(f"The token `{TOKEN}` was rejected")
    except RuntimeError:
        log.exception("Failed")
    written = capsys.readouterr().err
    assert "Traceback" in written
    assert "InvalidToken\nwhich led to" in written
    assert "very-secret" not in written


def test_a_traceback_stops_short_of_the_rules(capsys):
    configure_logging(None)
    try:
        hunter.shoot(None, None)
    except AttributeError:
        log.exception("Failed")
    written = capsys.readouterr().err
    assert "test_logs.py" in written
    assert "hunter.py" not in written


def test_the_token_is_blanked_in_a_crash():
    program = f"from bot.runtime import logs\nlogs.configure_logging({TOKEN!r})\n"
    program += f"raise KeyError({TOKEN!r})"
    crash = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert crash.returncode == 1
    assert "KeyError" in crash.stderr
    assert "very-secret" not in crash.stderr


def test_only_what_matters_is_written_and_only_once(capsys):
    configure_logging(None)
    configure_logging(None)
    log.debug("detail")
    log.info("news")
    logging.getLogger("apscheduler.scheduler").warning("skipped a run")
    logging.getLogger("apscheduler.executors.default").error("job failed")
    written = capsys.readouterr()
    assert [line.rpartition(": ")[2] for line in written.err.splitlines()] == ["news", "job failed"]
    assert written.out == ""
