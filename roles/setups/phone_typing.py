"""From YAML as a phone's Chinese keyboard types it, to YAML. Every line keeps its number.

A full-width mark becomes YAML's own only in the frame: the indentation, a key's colon, and the
brackets and commas of a list or a mapping. The host's own words are copied as they stand.
"""

import re
from collections.abc import Callable
from typing import Literal, TypeAlias

Holds: TypeAlias = Literal["prose", "prose by name", "list", "other"]
"""What a key's value is."""

_OPENING = {"{": "{", "｛": "{", "[": "[", "［": "[", "【": "["}
_CLOSING = {"}": "}", "｝": "}", "]": "]", "］": "]", "】": "]"}
_COMMAS = ",，、；"

_BLANKS = re.compile("[ \t\u3000]*")
_REST_OF_LINE = re.compile(".*")
_DASH = re.compile("[-－—](?![-－—])[ \t\u3000]*")
_ANCHOR = re.compile(r"&\w+ +")
_KEY = re.compile(r"""("[^"\n]*"|'[^'\n]*'|“[^”\n]*”|[^\s"'#＃{｛\[［【][^:：\n]*?)[^\S\n]*[:：]""")
_QUOTED = re.compile(r""""(?:[^"\\]|\\.)*"|'(?:[^']|'')*'""", re.DOTALL)
_CURLY = re.compile("“([^“”\n]*)”|‘([^‘’\n]*)’")
_END_OF_LINE = re.compile(r"[^\S\n]*(?: #.*)?$", re.MULTILINE)
# After a full-width colon, `Game #2` and `[M203] Dawn: again` are words, and not YAML.
_NEEDS_QUOTES = re.compile(r"""[^\S\n]*(?:[\[*&!%@`]|(?![\s"'{｛]).*?(?: #\S|: )).*""")
# After an ASCII colon, only what YAML itself cannot read, and what has no comment.
_IS_NO_YAML = re.compile(r"""(?!.* #) *(?:[\[%@`]|(?![\s"'{｛*&!|>#]).*?:(?!\S)).*""")
_BRACKETED_NAME = re.compile(r"[^][{}｛｝［］【】,，、；:：\n#]+")
_BRACKETED_WORD = re.compile(r"[^][{}｛｝［］【】,，、；\n#]+")
_PROSE_MAY_END = re.compile(r"[,\]}｝]|\Z|[，；、]\s*([\w-]{1,12})[^\S\n]*([:：])(\s*[\[{]| )?")


def straightened(text: str, holds: Callable[[str], Holds | None]) -> str:
    """`holds` gives None for a word that is no key of the format."""
    return _Scanner(text, holds).scan()


class _Scanner:
    def __init__(self, text: str, holds: Callable[[str], Holds | None]) -> None:
        self._text, self._holds = text, holds
        self._at = 0
        self._written: list[str] = []
        self._open_keys: list[tuple[int, Holds | None]] = []
        """Those that the line stands under, each with its column."""
        self._is_in_prose = False
        # Among lines that are indented by spaces, nobody can say how wide a tab is.
        self._tab = "\t" if re.search(r"^ +[^\s#]", text, re.MULTILINE) else "    "

    def scan(self) -> str:
        while self._at < len(self._text):
            self._line()
            self._written += [self._take(_REST_OF_LINE), "\n"]
            self._at += 1
        return "".join(self._written)

    def _take(self, pattern: re.Pattern[str]) -> str:
        found = pattern.match(self._text, self._at)
        self._at = found.end() if found else self._at
        return found[0] if found else ""

    @property
    def _next(self) -> str:
        return self._text[self._at : self._at + 1]

    def _line(self) -> None:
        typed = self._take(_BLANKS)
        if self._next in ("", "\n"):
            return
        frame = typed.replace("\u3000", "  ").replace("\t", self._tab)
        if self._continues_prose(len(frame)):
            # Full-width spaces after a sound indentation begin a paragraph.
            is_sound = typed.startswith(" " * (self._open_keys[-1][0] + 1))
            self._written.append(typed if is_sound else frame)
            return
        if self._next in "#＃":
            self._written.append(f"{frame}#")
            self._at += 1
            return
        while self._take(_DASH):
            frame += "- "
        self._written.append(frame)
        self._open_keys = [key for key in self._open_keys if key[0] < len(frame)]
        holds = None
        if key := _KEY.match(self._text, self._at):
            self._at, name = key.end(), _unquoted(key[1])
            self._written.append(f"{key[1] if name == key[1] else _quoted(name)}: ")
            holds = self._holds_under(self._open_keys[-1][1] if self._open_keys else None, name)
            self._open_keys.append((len(frame), holds))
            unquoted = _NEEDS_QUOTES if key[0].endswith("：") else _IS_NO_YAML
            if holds == "prose" and (words := self._take(unquoted)):
                self._written.append(_quoted(_unquoted(words.strip())))
                return
        self._value(holds)

    def _continues_prose(self, column: int) -> bool:
        if not self._open_keys or column <= self._open_keys[-1][0]:
            self._is_in_prose = False
        elif self._open_keys[-1][1] == "prose" and not self._is_in_prose:
            # The key had no value on its own line: either languages follow, or the words.
            key = _KEY.match(self._text, self._at)
            self._is_in_prose = not (key and self._holds(key[1]) == "prose")
        return self._is_in_prose

    def _holds_under(self, parent: Holds | None, key: str) -> Holds | None:
        return "prose" if parent == "prose by name" else self._holds(key)

    def _value(self, holds: Holds | None) -> None:
        self._take(_BLANKS)
        self._written.append(self._take(_ANCHOR))
        curly = _CURLY.match(self._text, self._at)
        if curly and _END_OF_LINE.match(self._text, curly.end()):
            self._written.append(_quoted(_unquoted(self._take(_CURLY))))
        elif self._opens_bracket(holds):
            self._bracket(holds)
            self._written.append(" " if self._take(_BLANKS) else "")
        elif quoted := self._take(_QUOTED):
            self._written.append(quoted)
        elif holds == "prose":
            self._is_in_prose = self._next not in ("", "\n", "#")
        elif holds == "list" and self._next.isalnum():
            words, _, _ = self._take(_REST_OF_LINE).partition(" #")
            self._written.append(f"[{', '.join(re.split(f'[{_COMMAS}]', words))}]")

    def _opens_bracket(self, holds: Holds | None) -> bool:
        """A title may well begin with 【."""
        return self._next in _OPENING and (holds != "prose" or _OPENING[self._next] == "{")

    def _bracket(self, holds: Holds | None) -> None:
        """Up to the bracket that closes this one, on whatever line."""
        parents: list[Holds | None] = []
        colon = ""
        while char := self._next:
            if self._opens_bracket(holds):
                parents.append(holds)
                self._mark(_OPENING[char])
                holds, colon = None, ""
            elif char in _CLOSING:
                parents.pop()
                self._mark(_CLOSING[char])
                if not parents:
                    return
            elif char in _COMMAS:
                self._mark(", ")
                holds, colon = None, ""
            elif char.isspace():
                self._mark("\n" if char == "\n" else " ")
            elif char == "#":
                self._written.append(self._take(_REST_OF_LINE))
            elif char in ":：" and not colon:
                name = next(part for part in reversed(self._written) if part.strip())
                holds, colon = self._holds_under(parents[-1], name.strip("'\"")), char
                self._mark(": ")
            elif holds == "prose":
                self._written.append(self._take(_QUOTED) or self._prose(colon))
                holds = None
            else:
                self._written.append(self._word(_BRACKETED_WORD if colon else _BRACKETED_NAME))

    def _mark(self, meant: str) -> None:
        self._written.append(meant)
        self._at += 1

    def _word(self, plain: re.Pattern[str]) -> str:
        if curly := self._take(_CURLY):
            return _quoted(_unquoted(curly))
        return self._take(_QUOTED) or self._take(plain).replace("\u3000", " ")

    def _prose(self, own_colon: str) -> str:
        """A full-width comma ends it only before another key, typed as its own key was."""
        start, curly = self._at, _CURLY.match(self._text, self._at)
        for end in _PROSE_MAY_END.finditer(self._text, curly.end() if curly else start):
            key, colon, after = end.groups()
            cannot_be_prose = after and (colon == ":" or after.strip())
            if not key or (self._holds(key) and (colon == own_colon or cannot_be_prose)):
                break
        self._at = end.start()
        words = self._text[start : self._at]
        return _quoted(_unquoted(curly[0])) if curly and curly[0] == words.rstrip() else words


def _unquoted(text: str) -> str:
    return text[1:-1] if _CURLY.fullmatch(text) else text


def _quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"
