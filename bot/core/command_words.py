"""A typed command, split into its word and the rest."""

import re
from collections.abc import Awaitable, Callable, Iterator
from functools import cache

from bot.core.registry import Features
from bot.core.transaction import Services
from bot.text.library import RuleLibrary
from bot.text.names import Glossary, fold
from phases.resolve.claims import VERDICTS

_COMMAND = re.compile(r"[/／]([^\W\d]+)(?:@([A-Za-z0-9_]+))?[:：]?(.*)", re.DOTALL)
# Chinese is typed without spaces, so a name may follow at once.
_RUN_TOGETHER = re.compile(r"[/／]([A-Za-z_]+|投票|[请請]假)([^\x00-\x7f].*)", re.DOTALL)
_STAGES = {"stage1": "1", "stage2": "2"}
# How alike a slip is to its word. A Chinese word is too short to come as close.
_NEAR, _NEAR_IN_CHINESE = 0.75, 0.6


async def read_command(
    services: Services, typed: str, moves: Callable[[], Awaitable[list[Glossary]]]
) -> tuple[str, str]:
    """The command's name and what follows it; no name if it is none of ours."""
    for word, text, run_together in readings(typed, services.bot_name):
        name = command_named(services, word)
        # Run into any other command, the words are more likely about it: "/next是什么意思".
        if name and (services.features.commands[name].run_together or not run_together):
            return name, text
        if stage := _stages(services.library).find(word):
            return "speedup", text or _STAGES[stage]
        # People shorten `/act MOVE` to `/MOVE`.
        in_play = await moves()
        if any(names.find(word) for names in in_play):
            return "act", f"{word} {text}".strip()
        # And `/claim 查杀 3` to `/查杀 3`. A word in English may be another bot's command.
        if in_play and text and not word.isascii() and _verdicts(services.library).find(word):
            return "claim", f"{word} {text}"
    return "", ""


def command_like(services: Services, typed: str, moves: list[Glossary]) -> tuple[str | None, bool]:
    """What an unknown command is probably a slip for, and whether that is a move."""
    for word, _, run_together in readings(typed, services.bot_name):
        if run_together and command_named(services, word):
            continue
        cutoff = _NEAR if word.isascii() else _NEAR_IN_CHINESE
        if name := _commands(services.library, services.features).suggest(word, cutoff):
            return name, False
        for names in moves:
            if name := names.suggest(word, cutoff):
                return name.replace("-", "_"), True
    return None, False


def is_addressed_to(bot_name: str, typed: str) -> bool:
    return fold(typed).split()[0].endswith(f"@{fold(bot_name)}")


def readings(typed: str, bot_name: str) -> Iterator[tuple[str, str, bool]]:
    """Word, rest, and whether they were run together. There are none of another bot's command."""
    found = _COMMAND.fullmatch(typed)
    if found and fold(found[2] or bot_name) == fold(bot_name):
        yield found[1], found[3].strip(), False
        if (joined := _RUN_TOGETHER.fullmatch(typed)) and joined[1] != found[1]:
            yield joined[1], joined[2].strip(), True


def command_named(services: Services, word: str) -> str | None:
    return _commands(services.library, services.features).find(word)


@cache
def _stages(library: RuleLibrary) -> Glossary:
    return Glossary(library, "", "word", _STAGES)


@cache
def _verdicts(library: RuleLibrary) -> Glossary:
    return Glossary(library, "", "verdict", VERDICTS)


@cache
def _commands(library: RuleLibrary, features: Features) -> Glossary:
    return Glossary(library, "", "command-name", features.commands)
