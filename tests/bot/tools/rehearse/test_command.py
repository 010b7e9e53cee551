"""Starting and stopping `bansha rehearse`."""

import os
import socket

import pytest

from bot.cli import main
from tests.bot.tools.rehearse.launching import launched


@pytest.fixture
def taken():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        yield listener


def test_it_touches_nothing_of_the_operators_and_leaves_nothing(tmp_path, taken):
    address = f"127.0.0.1:{taken.getsockname()[1]}"
    with launched(
        TMPDIR=str(tmp_path),
        BANSHA_TOKEN="not a token",
        BANSHA_DATA_DIR=str(tmp_path / "data"),
        BANSHA_CLOCK_FILE=str(tmp_path / "clock"),
        BANSHA_REDIS_URL=f"redis://{address}/0",
        **dict.fromkeys(("BANSHA_API_URL", "BANSHA_PROXY", "http_proxy"), f"http://{address}"),
    ):
        (pid_file,) = tmp_path.glob("bansha-rehearsal-*/redis/redis.pid")
        redis = int(pid_file.read_text())
    assert list(tmp_path.iterdir()) == []
    with pytest.raises(ProcessLookupError):
        os.kill(redis, 0)
    with pytest.raises(BlockingIOError):
        taken.accept()


def test_a_port_in_use_gets_one_line(taken, capsys):
    port = taken.getsockname()[1]
    assert main(["rehearse", "--language", "en", "--port", str(port)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith(f"Port {port} is in use.")


@pytest.mark.parametrize("wrong", [["--port", "70000"], ["--language", "elvish"]])
def test_a_wrong_option_gets_one_line(wrong, capsys):
    assert main(["rehearse", *wrong]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert wrong[1] in line


def test_a_mistake_in_a_setup_is_reported_with_its_line(tmp_path, capsys):
    (file := tmp_path / "mine.yaml").write_text("title: Mine\nbase: classic\ntable: {sear: 4}\n")
    assert main(["rehearse", "--language", "en", "--setup", str(file)]) == 2
    assert "mine.yaml:3" in capsys.readouterr().err
