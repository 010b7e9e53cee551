"""Plain logging to stderr that never shows the token."""

import logging
import re
import sys
from types import TracebackType


def blank_token(text: str, token: str | None) -> str:
    if not token:
        return text
    # Inside a URL the colon may be percent-encoded.
    spellings = re.escape(token).replace(":", "(?::|%3[Aa])")
    return re.sub(spellings, "<token>", text)


class _TokenBlankingFormatter(logging.Formatter):
    """Blanks the finished text, which takes in arguments, tracebacks and their causes."""

    def __init__(self, token: str | None) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        return blank_token(super().format(record), self._token)


def _log_crash(
    kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    """Python's own report would go round the formatter, and PTB's InvalidToken quotes the token."""
    logging.critical("Stopped by %s.", kind.__name__, exc_info=(kind, error, trace))


def configure_logging(token: str | None) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_TokenBlankingFormatter(token))
    logging.basicConfig(level=logging.INFO, handlers=[handler], force=True)
    logging.captureWarnings(True)
    sys.excepthook = _log_crash
    # It reports every run at INFO, and every run that overlaps the last at WARNING.
    logging.getLogger("apscheduler").setLevel(logging.ERROR)
