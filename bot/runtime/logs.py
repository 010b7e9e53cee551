"""Logging to stderr, as text or as lines of JSON, that never shows the token."""

import json
import logging
import re
import sys
import traceback
from datetime import UTC, datetime
from itertools import takewhile
from types import FrameType, TracebackType
from typing import Any

# What a call may name in `extra`.
_FIELDS = ("game", "chat", "update")


def blank_token(text: str, token: str | None) -> str:
    if not token:
        return text
    # Inside a URL the colon may be percent-encoded.
    spellings = re.escape(token).replace(":", "(?::|%3[Aa])")
    return re.sub(spellings, "<token>", text)


def frames_before_the_rules(error: BaseException) -> list[tuple[FrameType, int]]:
    """A place in a role, or in the engine on its behalf, would show that the role is in play."""
    frames = traceback.walk_tb(error.__traceback__)
    return list(takewhile(lambda one: not _is_of_the_rules(one[0]), frames))


def _is_of_the_rules(frame: FrameType) -> bool:
    return str(frame.f_globals.get("__name__")).startswith(("phases.", "roles."))


class _Text(logging.Formatter):
    """Blanks the finished text, which takes in arguments, tracebacks and their causes."""

    def __init__(self, token: str | None) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None
        return blank_token(self._line(record), self._token)

    def formatException(self, ei: Any) -> str:
        """Kinds and places only: an error's message may quote a secret or a player."""
        error, seen, parts = ei[1], set(), []
        while error is not None and id(error) not in seen:
            seen.add(id(error))
            stack = traceback.StackSummary.extract(frames_before_the_rules(error))
            frames = "".join(stack.format())
            parts.append(f"Traceback (most recent call last):\n{frames}{type(error).__name__}")
            error = error.__cause__ or error.__context__
        return "\nwhich led to\n".join(reversed(parts))

    def _line(self, record: logging.LogRecord) -> str:
        return super().format(record)


class _Json(_Text):
    def _line(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
            **{name: getattr(record, name) for name in _FIELDS if hasattr(record, name)},
        }
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return json.dumps(line, default=str)


def _log_crash(
    kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    """Python's own report would go round the formatter, and PTB's InvalidToken quotes the token."""
    logging.critical("Stopped by %s.", kind.__name__, exc_info=(kind, error, trace))


def configure_logging(token: str | None, *, as_json: bool = False) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter((_Json if as_json else _Text)(token))
    logging.basicConfig(level=logging.INFO, handlers=[handler], force=True)
    logging.captureWarnings(True)
    sys.excepthook = _log_crash
    # It quotes the bytes of a malformed request, which anyone can send.
    logging.getLogger("aiohttp.server").setLevel(logging.CRITICAL)
    # It reports every run at INFO, and every run that overlaps the last at WARNING.
    logging.getLogger("apscheduler").setLevel(logging.ERROR)
