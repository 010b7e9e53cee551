"""The numbered clauses of the rule pages, such as T24, as messages."""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

from bot.text import markup

# The wheel has a copy of docs/rules here. A checkout has only the original.
_PACKAGED = Path(__file__).parent / "pages"
_PAGES = _PACKAGED if _PACKAGED.is_dir() else Path(__file__).parents[3] / "docs" / "rules"
_CLAUSE = re.compile(r"^- \*\*([A-Z][0-9]+)\b(.*?)\*\*(.*(?:\n+  .*)*)", re.MULTILINE)


def clause(number: str, language: str) -> str | None:
    is_chinese = language != "en"
    if (found := _clauses(is_chinese).get(number)) is None:
        return None
    title, text = found
    whole = f"{markup.bold(number + title)}\n{_plain(text)}"
    # The Chinese pages are written once, in simplified characters.
    return _to_traditional()(whole) if language == "zh-Hant" else whole


@cache
def _clauses(is_chinese: bool) -> dict[str, tuple[str, str]]:
    pages = [page for page in _PAGES.glob("*.md") if page.name.endswith(".zh.md") == is_chinese]
    found = (one for page in pages for one in _CLAUSE.findall(page.read_text(encoding="utf-8")))
    return {number: (title, text) for number, title, text in found}


def _plain(markdown: str) -> str:
    text = re.sub(r"\[(.*?)\]\(.*?\)", r"\1", markdown)
    text = re.sub(r"(?m)^ *\|[-| :]+\|\n", "", text)
    text = re.sub(r"[*`]", "", text)
    return "\n".join(_table_row(line.strip()) for line in text.strip().splitlines())


def _table_row(line: str) -> str:
    if not line.startswith("|"):
        return line
    cells = [cell.strip().replace("\\|", "|") for cell in re.split(r"(?<!\\)\|", line)]
    return "• " + " · ".join(filter(None, cells))


@cache
def _to_traditional() -> Callable[[str], str]:
    from opencc import OpenCC  # Not at start-up, which it would make longer.

    convert: Callable[[str], str] = OpenCC("s2tw").convert
    return convert
