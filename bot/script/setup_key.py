"""A script's `setup`: written out, one that comes with the bot, or a file beside the script."""

import os
from pathlib import Path

from bot.script.decoding import read_text
from bot.text.setup_reader import SetupReader
from roles.documents import shapes
from roles.documents.errors import DocumentError, DocumentErrors
from roles.documents.nodes import Node, Scalar
from roles.setups.format import Setup
from roles.setups.reading import read_node
from roles.setups.shipped import shipped_files


def read_setup_key(node: Node, reader: SetupReader, folder: Path | None) -> Setup:
    """`folder` is the script's own. Without one, no file is ever opened."""
    if not isinstance(node, Scalar):
        try:
            return read_node(node, reader, in_script=True)
        except DocumentErrors as found:
            raise found.errors[0] from None
    typed = node.text.strip()
    # Its own name goes first, since looking through the titles means reading every file.
    if typed not in shipped_files() and folder and os.path.isfile(path := folder / typed):  # noqa: PTH113
        return _read_file(str(path), reader)
    if name := reader.shipped_named(typed):
        return reader.shipped(name)
    hint = shapes.closest(typed, shipped_files())
    raise DocumentError(node.line, "unknown-setup", typed=typed, suggestion=hint)


def _read_file(path: str, reader: SetupReader) -> Setup:
    try:
        return reader.read(read_text(path))
    except (DocumentError, DocumentErrors) as found:
        error = found.errors[0] if isinstance(found, DocumentErrors) else found
        error.file = path
        raise error from None
