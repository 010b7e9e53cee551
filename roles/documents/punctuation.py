"""Finding the tab or the full-width mark behind a fault. An input method types them unasked."""

import re

import yaml

from roles.documents.errors import DocumentError
from roles.documents.nodes import Document, compose

SEPARATORS = "，：、；"

_MEANT = {
    "，": ",",
    "、": ",",
    "；": ",",
    "：": ":",
    "［": "[",
    "］": "]",
    "【": "[",
    "】": "]",
    "｛": "{",
    "｝": "}",
    "“": '"',
    "”": '"',
    "－": "-",
    "—": "-",
    "＃": "#",
}
_BLANKS = {"\t": "tab", "\u3000": "wide-space", "\u00a0": "hard-space"}
_REPAIRS = {
    **{mark: f"{meant} " if meant in ",:-#" else meant for mark, meant in _MEANT.items()},
    "\t": "  ",
    "\u3000": "  ",
    "\u00a0": " ",
}
# In the indentation, or around the colon of a line's first key, none of them can be meant as text.
_IN_THE_FRAME = re.compile(
    r" *(?:-? *([\t\u3000\u00a0－])\s*[^\s#]|(?:- +)?[\w-]+ *(?:(：)|:([\u3000\u00a0])))"
)
_LINES_TRIED = 8


def reject_wide_marks(line: int, text: str, marks: str = "".join(_MEANT)) -> None:
    """For text that could not be understood: blame such a mark if it holds one."""
    for char in text:
        if char in marks:
            raise _blame(line, char)


def reject_odd_blanks(line: int, text: str) -> None:
    for char in text:
        if char in _BLANKS:
            raise _blame(line, char)


def diagnose(document: Document, error: yaml.MarkedYAMLError) -> DocumentError:
    """The parser often stumbles a line or more after the mistake, and never names the mark."""
    lines = document.text.split("\n")
    reached = _reached(error)
    suspects = [n for n, line in enumerate(lines[: reached + 1]) if _REPAIRS.keys() & set(line)]
    for number in suspects:
        if found := _IN_THE_FRAME.match(lines[number]):
            return _blame(document.first_line + number, found[found.lastindex or 0])
    # Elsewhere a mark may be part of a name or a text: it is at fault only if mending it helps.
    for number in reversed(suspects[-_LINES_TRIED:]):
        marks = [char for char in dict.fromkeys(lines[number]) if char in _REPAIRS]
        for mended in dict.fromkeys([*marks, "".join(marks)]):
            line = lines[number].translate({ord(mark): _REPAIRS[mark] for mark in mended})
            if _parses_past([*lines[:number], line, *lines[number + 1 :]], reached):
                return _blame(document.first_line + number, mended[0])

    problem = str(error.problem)
    last = document.first_line + min(reached, document.text.rstrip().count("\n"))
    if error.context_mark and "block" not in str(error.context):
        first = document.first_line + error.context_mark.line
        if first < last:
            return DocumentError(first, "yaml-unfinished", problem=problem, last=last)
    return DocumentError(last, "yaml", problem=problem)


def _reached(error: yaml.MarkedYAMLError) -> int:
    return error.problem_mark.line if error.problem_mark else 0


def _parses_past(lines: list[str], number: int) -> bool:
    try:
        compose(Document(1, "\n".join(lines)))
    except yaml.MarkedYAMLError as error:
        return _reached(error) > number
    except DocumentError:
        return False
    return True


def _blame(line: int, mark: str) -> DocumentError:
    if mark in _BLANKS:
        return DocumentError(line, _BLANKS[mark])
    return DocumentError(line, "wide-mark", mark=mark, meant=_MEANT[mark])
