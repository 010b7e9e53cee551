"""From a file to a ruling on each of its scripts. An error in one never stops the next."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from bot.script.decoding import STDIN, read_text
from bot.script.playing import PlayedPhase, play
from bot.script.script import Script, ScriptReader, name_of
from roles.documents import nodes
from roles.documents.errors import DocumentError
from roles.documents.punctuation import diagnose

SOUND, EXPECT_FAILED, ERROR = 0, 1, 2


@dataclass
class Ruling:
    file: str
    name: str | None = None
    script: Script | None = None
    phases: list[PlayedPhase] = field(default_factory=list)
    """Those that were played, which an error may have cut short."""
    error: DocumentError | None = None

    @property
    def winner(self) -> str | None:
        return self.phases[-1].outcome.winner if self.phases else None

    @property
    def status(self) -> int:
        if self.error:
            return ERROR
        return EXPECT_FAILED if any(phase.mismatches for phase in self.phases) else SOUND


def file_name(path: str) -> str:
    return "<stdin>" if path == STDIN else path


def judge_file(reader: ScriptReader, path: str) -> Iterator[Ruling]:
    """Raises a `DocumentError` only for a file that yields no script at all."""
    empty = True
    for document in nodes.split(read_text(path)):
        if ruling := _judge(reader, document, path):
            empty = False
            yield ruling
    if empty:
        raise DocumentError(1, "no-script")


def _judge(reader: ScriptReader, document: nodes.Document, path: str) -> Ruling | None:
    ruling = Ruling(file_name(path))
    try:
        node = nodes.compose(document)
        if node is None:
            return None
        ruling.name = name_of(node)
        ruling.script = reader.read(node, Path(path).parent)
        for phase in play(ruling.script):
            ruling.phases.append(phase)
    except yaml.MarkedYAMLError as error:
        ruling.error = diagnose(document, error)
    except DocumentError as error:
        ruling.error = error
    return ruling
