"""YAML as text, lists and mappings that remember their lines.

Built from the parser's events, without recursion, so that a limit stops the work as soon as it is
passed. Nothing is converted: `No`, `null` and `007` are all names that a seat may have.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeAlias

import yaml

from roles.documents.errors import DocumentError

MOST_CHARACTERS = 1_000_000
MOST_DEPTH = 10
MOST_ALIASES = 100

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
# A script copied from a chat or a page may bring its Markdown fence along.
_MARKER = re.compile(r"^(?:---|\.\.\.|```+ ?\w*|~~~+\w*)(?=\s|\Z)", re.MULTILINE)
_DIRECTIVE = re.compile(r"^%YAML .*", re.MULTILINE)
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_TAIL = re.compile(r" +(#[^\s#]+)")
_LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")
_NULLS = ("", "~", "null")


@dataclass(slots=True)
class Scalar:
    line: int
    text: str
    quoted: bool = False
    tail: "Scalar | None" = None
    """A comment such as `#2` right after it, which may have been meant as part of it."""

    @property
    def is_null(self) -> bool:
        return not self.quoted and self.text.strip().lower() in _NULLS


@dataclass(slots=True)
class Collection:
    line: int
    is_mapping: bool
    items: list["Node"] = field(default_factory=list)
    """For a mapping, its keys and values in turn."""


Node: TypeAlias = Scalar | Collection


@dataclass(frozen=True)
class Document:
    first_line: int
    text: str
    most_characters: int = MOST_CHARACTERS


def split(text: str, most_characters: int = MOST_CHARACTERS) -> Iterator[Document]:
    """Cut at each `---` before parsing, so that broken YAML in one script spares the next."""
    text = _DIRECTIVE.sub("", text)
    start, line = 0, 1
    for marker in _MARKER.finditer(text):
        yield Document(line, text[start : marker.start()], most_characters)
        line += text.count("\n", start, marker.start())
        start = marker.end()
    yield Document(line, text[start:], most_characters)


def compose(document: Document) -> Node | None:
    """None if there is nothing but comments. Broken YAML raises PyYAML's own error."""
    if not document.text.strip():
        return None
    if len(document.text) > document.most_characters:
        raise DocumentError(document.first_line, "script-too-big", most=document.most_characters)
    if control := _CONTROL.search(document.text):
        line = document.first_line + document.text.count("\n", 0, control.start())
        raise DocumentError(line, "control", code=f"U+{ord(control[0]):04X}")

    root = Collection(document.first_line, is_mapping=False)
    open_collections = [root]
    anchors = _Anchors(document)
    lines = _LINE_BREAK.split(document.text) if " #" in document.text else []
    for event in _events(document):
        if isinstance(event, yaml.CollectionEndEvent):
            open_collections.pop()
        elif isinstance(event, yaml.NodeEvent):
            line = document.first_line + (event.start_mark.line if event.start_mark else 0)
            siblings = open_collections[-1].items
            if isinstance(event, yaml.ScalarEvent):
                tail = _tail_of(event, lines, document.first_line) if lines else None
                siblings.append(Scalar(line, event.value, quoted=bool(event.style), tail=tail))
            elif isinstance(event, yaml.AliasEvent):
                siblings.append(anchors.follow(str(event.anchor), line, open_collections))
                continue
            elif len(open_collections) > MOST_DEPTH:
                raise DocumentError(line, "too-deep", most=MOST_DEPTH)
            else:
                open_collections.append(Collection(line, isinstance(event, yaml.MappingStartEvent)))
                siblings.append(open_collections[-1])
            if event.anchor:
                anchors.nodes[event.anchor] = siblings[-1]
    return root.items[0] if root.items else None


def _tail_of(event: yaml.ScalarEvent, lines: list[str], first_line: int) -> Scalar | None:
    end = event.end_mark
    if event.style or end is None or end.line >= len(lines):
        return None
    found = _TAIL.match(lines[end.line], end.column)
    return Scalar(first_line + end.line, found[1]) if found else None


def _events(document: Document) -> Iterator[yaml.Event]:
    try:
        yield from yaml.parse(document.text, _LOADER)
    except yaml.MarkedYAMLError as error:
        # libyaml reads ahead, and may meet a limit of its own before we have seen ours passed.
        if "nesting depth" in str(error.problem) and error.problem_mark:
            line = document.first_line + error.problem_mark.line
            raise DocumentError(line, "too-deep", most=MOST_DEPTH) from None
        raise
    except (OverflowError, ValueError) as error:  # Without libyaml, an escape beyond Unicode.
        raise DocumentError(document.first_line, "yaml", problem=str(error)) from None


class _Anchors:
    """An alias counts towards the document's size as if it were written out."""

    def __init__(self, document: Document) -> None:
        self.nodes: dict[str, Node] = {}
        self._size, self._most = len(document.text), document.most_characters
        self._followed = 0

    def follow(self, name: str, line: int, open_collections: list[Collection]) -> Node:
        node = self.nodes.get(name)
        if node is None or any(node is unfinished for unfinished in open_collections):
            raise DocumentError(line, "unknown-alias", typed=f"*{name}")
        self._followed += 1
        if self._followed > MOST_ALIASES:
            raise DocumentError(line, "too-many-aliases", most=MOST_ALIASES)
        uncounted = [node]
        while uncounted:
            part = uncounted.pop()
            self._size += 2 + (len(part.text) if isinstance(part, Scalar) else 0)
            if self._size > self._most:
                raise DocumentError(line, "aliases-too-big", most=self._most)
            if isinstance(part, Collection):
                uncounted += part.items
        return node


def from_data(data: object) -> Node:
    """What YAML for this data would be composed to, with no lines."""
    if isinstance(data, dict):
        return Collection(0, True, [from_data(part) for pair in data.items() for part in pair])
    if isinstance(data, list):
        return Collection(0, False, [from_data(item) for item in data])
    return Scalar(0, str(data), quoted=True)
