"""A typed command, split into its word and the rest."""

import re
from collections.abc import Iterator
from functools import cache

from bot.incoming import registry
from bot.words.names import Glossary, fold
from bot.words.shelf import Shelf

_COMMAND = re.compile(r"[/／]([^\W\d]+)(?:@([A-Za-z0-9_]+))?[:：]?(.*)", re.DOTALL)
# Chinese is typed without spaces, so a name may follow at once.
_RUN_TOGETHER = re.compile(r"[/／]([A-Za-z_]+|投票)([^\x00-\x7f].*)", re.DOTALL)


def readings(typed: str, bot_name: str) -> Iterator[tuple[str, str, bool]]:
    """Word, rest, and whether they were run together. There are none of another bot's command."""
    found = _COMMAND.fullmatch(typed)
    if found and fold(found[2] or bot_name) == fold(bot_name):
        yield found[1], found[3].strip(), False
        if (joined := _RUN_TOGETHER.fullmatch(typed)) and joined[1] != found[1]:
            yield joined[1], joined[2].strip(), True


def command_named(shelf: Shelf, word: str) -> str | None:
    return _commands(shelf).find(word)


@cache
def _commands(shelf: Shelf) -> Glossary:
    return Glossary(shelf, "", "command-name", registry.COMMANDS)
