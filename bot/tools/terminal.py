"""The terminal's language, and streams that may not take Chinese or may have lost their reader."""

import io
import os
from contextlib import suppress
from typing import TextIO

from bot.text.library import RuleLibrary
from bot.text.translator import Translator
from locales import LANGUAGES, language_of

ENGLISH = "en"
_LOCALE = ("LC_ALL", "LC_MESSAGES", "LANG")


def usual_language() -> str:
    return _language_in("BANSHA_LANGUAGE", *_LOCALE)


def system_language() -> str:
    return _language_in(*_LOCALE)


def _language_in(*variables: str) -> str:
    return language_of(next(filter(None, map(os.environ.get, variables)), "")) or ENGLISH


class Stream:
    def __init__(self, stream: TextIO | None) -> None:
        """None is what Python makes of a stream that was closed before it started."""
        self._stream = stream
        self._encoding = getattr(stream, "encoding", None) or "utf-8"
        self.reader_gone = False

    @property
    def is_utf8(self) -> bool:
        return self._encoding.lower().replace("-", "") == "utf8"

    @property
    def shows_chinese(self) -> bool:
        return self._escaped("版") == "版"

    def write(self, text: str) -> None:
        if self._stream is None or self.reader_gone:
            return
        try:
            # At once, so that results and errors stay in order when they share a terminal.
            print(self._escaped(text), file=self._stream, flush=True)
        except BrokenPipeError:
            self.reader_gone = True
            # Python flushes again as it exits, and would report the same broken pipe.
            with suppress(io.UnsupportedOperation):
                os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())

    def _escaped(self, text: str) -> str:
        return text.encode(self._encoding, "backslashreplace").decode(self._encoding)


def output_language(
    library: RuleLibrary, asked: str | None, out: Stream, err: Stream
) -> str | None:
    """For what is written to `out`. None, with a word to `err`, if there is no such language."""
    asked = asked or os.environ.get("BANSHA_LANGUAGE", "").strip()
    chosen = language_of(asked) if asked else system_language()
    if chosen is None:
        say = Translator(library.catalog(system_language()))
        err.write(say("judge-unknown-language", typed=asked, known=", ".join(LANGUAGES)))
    elif chosen != ENGLISH and not out.shows_chinese:
        say = Translator(library.catalog(ENGLISH))
        err.write(say("judge-no-chinese"))
        return ENGLISH
    return chosen
