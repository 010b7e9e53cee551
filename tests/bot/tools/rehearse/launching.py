"""The real command in a process of its own, with no desktop."""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

COMMAND = [sys.executable, "-m", "bot", "rehearse"]
ROOT = Path(__file__).parents[4]


def environment(**more):
    kept = {
        name: value
        for name, value in os.environ.items()
        if name not in ("DISPLAY", "WAYLAND_DISPLAY", "BANSHA_LANGUAGE")
    }
    return kept | {"SSH_CONNECTION": "test", "LC_ALL": "C.UTF-8"} | more


@contextmanager
def launched(*arguments, **variables):
    """Gives the page's address. The command must end on Ctrl-C without a complaint."""
    with subprocess.Popen(
        [*COMMAND, *arguments],
        cwd=ROOT,
        env=environment(**variables),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    ) as process:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())
            assert address, process.stderr.read()
            yield address[0]
        finally:
            process.send_signal(signal.SIGINT)
            _, complaints = process.communicate(timeout=30)
    assert (process.returncode, complaints) == (0, "")
