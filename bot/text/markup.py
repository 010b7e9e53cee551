"""Text with a little formatting, in which nothing that a person wrote can become formatting.

Formatting is carried by control characters, which `clean` removes from whatever comes from
outside. Everything else is escaped once, on the way out.
"""

import html
import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

_BOLD, _BOLD_END, _QUOTE, _QUOTE_END, _TIME, _TIME_LABEL, _TIME_END = map(chr, range(1, 8))
_MENTION, _MENTION_LABEL, _MENTION_END = map(chr, range(14, 17))
_LINK, _LINK_LABEL, _LINK_END = map(chr, range(17, 20))
_TAGS = str.maketrans(
    {
        _BOLD: "<b>",
        _BOLD_END: "</b>",
        _QUOTE: "<blockquote>",
        _QUOTE_END: "</blockquote>",
        _TIME: '<tg-time unix="',
        _TIME_LABEL: '" format="r">',
        _TIME_END: "</tg-time>",
        _MENTION: '<a href="tg://user?id=',
        _MENTION_LABEL: '">',
        _MENTION_END: "</a>",
        _LINK: '<a href="',
        _LINK_LABEL: '">',
        _LINK_END: "</a>",
    }
)
_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_BLANKS = re.compile("[\\s\u115f\u1160\u200b\u200e\u200f\u2060\u2800\u3164\ufeff\uffa0]+")
_LINE = re.compile(f"(?:{_QUOTE}[^{_QUOTE_END}]*{_QUOTE_END}|[^\n])*\n?")

# Telegram takes 4,096 UTF-16 units and 100 entities.
_MOST_UNITS = 4000
_MOST_ENTITIES = 90


def clean(text: str) -> str:
    return _CONTROLS.sub("", text.replace("\t", " ")).strip()


@lru_cache(1024)
def name(text: str, most: int = 64) -> str:
    """A person's or a chat's name on one line, unable to turn the text around it."""
    text = _BLANKS.sub(" ", clean(text)).strip() or "—"
    text = text if len(text) <= most else text[: most - 1] + "…"
    right_to_left = any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in text)
    return f"\u2068{text}\u2069" if right_to_left else text


def cited(text: str, most: int) -> str:
    """For use between quotation marks, which it cannot close."""
    return re.sub('["“”「」]', "'", name(text, most))


def bold(text: str) -> str:
    return f"{_BOLD}{text}{_BOLD_END}"


def quote(text: str) -> str:
    """A person's words, set off on lines of their own so that they cannot pass for the bot's."""
    return f"\n{_QUOTE}{clean(text)}{_QUOTE_END}"


def countdown(moment: float, fallback: str) -> str:
    """Shown as "in 3 hours" by apps that can, and as `fallback` by the rest."""
    return f"{_TIME}{int(moment)}{_TIME_LABEL}{fallback}{_TIME_END}"


def mention(user: int, text: str) -> str:
    """Notifies that account, even in a group that it has muted."""
    return f"{_MENTION}{user}{_MENTION_LABEL}{text}{_MENTION_END}"


def link(url: str, text: str) -> str:
    """For an address that the bot has made, never one that a person wrote."""
    return f"{_LINK}{url}{_LINK_LABEL}{text}{_LINK_END}"


def to_html(text: str) -> str:
    return html.escape(text, quote=False).translate(_TAGS)


def to_plain(text: str) -> str:
    if text.isprintable():
        return text
    text = re.sub(f"[{_TIME}{_MENTION}]\\d+", "", text)
    text = text.replace(f"\n{_QUOTE}", " “").replace(_QUOTE_END, "”")
    text = re.sub(f"{_LINK}[^{_LINK_LABEL}]*", "", text)
    return re.sub("[\x01-\x07\x0e-\x13]", "", text)


def units(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def pages(text: str) -> Iterator[str]:
    """Split between lines into messages that Telegram will take."""
    if _fits(text):
        if text.strip():
            yield text.strip("\n")
        return
    page = ""
    for line in _LINE.findall(text):
        longer = page + line
        if page.strip() and not _fits(longer):
            yield page.strip("\n")
            longer = line
        page = longer
    if page.strip():
        yield page.strip("\n")


def _fits(text: str) -> bool:
    entities = sum(map(text.count, (_BOLD, _QUOTE, _TIME, _MENTION, _LINK)))
    return units(text) <= _MOST_UNITS and entities <= _MOST_ENTITIES
