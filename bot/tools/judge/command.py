"""`bansha judge FILE... [--json] [--language L]`."""

import sys
from collections import Counter

from bot.script.error_messages import error_message, mismatch_message
from bot.script.plain_report import plain_report
from bot.script.rulings import ERROR, EXPECT_FAILED, SOUND, Ruling, file_name, judge_file
from bot.script.script import ScriptReader
from bot.text.library import RuleLibrary
from bot.text.translator import Translator
from bot.tools.judge.json_report import json_line
from bot.tools.terminal import Stream, output_language
from roles.documents.errors import DocumentError


def run(files: list[str], *, as_json: bool, language: str | None) -> int:
    library, out, err = RuleLibrary(), Stream(sys.stdout), Stream(sys.stderr)
    chosen = output_language(library, language, err if as_json else out, err)
    if chosen is None:
        return ERROR
    return _Judge(library, chosen, out, err, as_json=as_json).judge(files)


class _Judge:
    def __init__(
        self, library: RuleLibrary, language: str, out: Stream, err: Stream, *, as_json: bool
    ) -> None:
        self._library = library
        self._language = language
        self._out = out
        self._err = err
        self._as_json = as_json

    @property
    def say(self) -> Translator:
        """Loaded on demand: JSON for sound scripts needs no text."""
        return Translator(self._library.catalog(self._language))

    def judge(self, files: list[str]) -> int:
        for plugin, cause in self._library.broken.items():
            self._err.write(self.say("judge-broken-plugin", plugin=plugin, cause=cause))
        reader = ScriptReader(self._library)
        statuses: Counter[int] = Counter()
        for path in files:
            try:
                for ruling in judge_file(reader, path):
                    statuses[ruling.status] += 1
                    self._report(ruling)
                    if self._out.reader_gone:
                        return max(statuses)
            except DocumentError as error:
                statuses[ERROR] += 1
                self._err.write(
                    error_message(self._library, self._language, file_name(path), error)
                )
        if statuses.total() > 1 and not self._as_json:
            sound, failed, errors = statuses[SOUND], statuses[EXPECT_FAILED], statuses[ERROR]
            self._out.write(self.say("judge-summary", sound=sound, failed=failed, errors=errors))
        return max(statuses, default=SOUND)

    def _report(self, ruling: Ruling) -> None:
        error = None
        if ruling.error:
            error = error_message(self._library, self._language, ruling.file, ruling.error)
        if self._as_json:
            self._out.write(json_line(ruling, error, ascii_only=not self._out.is_utf8))
            for played in ruling.phases:
                for mismatch in played.mismatches:
                    self._err.write(mismatch_message(self.say, ruling.file, mismatch))
        elif ruling.script and (ruling.phases or not error):
            self._out.write(plain_report(self._library, self._language, ruling, ruling.script))
        if error:
            self._err.write(error)
