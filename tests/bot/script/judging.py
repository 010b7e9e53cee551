"""Running `bansha judge` on text, and two scripts for the tests to vary."""

import io
import json
import tempfile
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from pathlib import Path

from bot.cli import main

THREE_BODY = """\
name: two knives
ruleset: three-body
options: {missed_skill: skip}
seats: {Ann: killer, Bo: killer, Cy: loner, Di: doctor, Ed: police, Flo: civilian, Gus: civilian}
phases:
  - prologue: []
  - night: [Ann kill Bo, Ed check Cy]
    expect: {out: [Bo], notices: [Ed checked Cy civilian, Bo last-words]}
  - day: [Ann abstain, Di vote Di]
    expect: {out: [], refused: [Di vote Di]}
  - night: [Ann kill Flo, Cy kill Flo, Di protect Flo]
    expect: {out: [], winner: null}
"""
M202 = """\
ruleset: m202
seats: {Wolf: whisperer, Med: medium, Sword: swordsman, Face: face-changer, Witch: witch}
cards: [crow, knight, doctor]
phases:
  - election: [Med run]
  - night: [LINES]
"""


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def scripts(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def last_phase(self):
        assert (self.status, self.err) == (0, "")
        return self.scripts[-1]["phases"][-1]


def bansha(*args):
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err):
        status = main(["judge", *map(str, args)])
    return Result(status, out.getvalue(), err.getvalue())


def judge(script, *, plain=False, language="en"):
    """The script is text or bytes. In what is printed its file is `game.yaml`."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "game.yaml"
        path.write_bytes(script if isinstance(script, bytes) else script.encode())
        flags = [*([] if plain else ["--json"]), *(["--language", language] if language else [])]
        result = bansha(path, *flags)
    out, err = (text.replace(str(path), path.name) for text in (result.out, result.err))
    return Result(result.status, out, err)


def changed(old, new, script=THREE_BODY):
    assert old in script
    return script.replace(old, new)


def m202_night(lines):
    return M202.replace("LINES", lines)
