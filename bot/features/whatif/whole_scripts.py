"""A whole script after `/whatif`, played as `bansha judge` plays it."""

import re
from dataclasses import replace

import yaml

from bot.features.whatif import rules
from bot.features.whatif.complaints import complaint
from bot.script.plain_report import plain_report
from bot.script.playing import play
from bot.script.rulings import Ruling
from bot.script.script import name_of
from bot.store.matches import Settings
from bot.text import markup
from bot.text.library import RuleLibrary
from phases import Refusal
from roles.documents import nodes
from roles.documents.errors import DocumentError
from roles.documents.punctuation import diagnose

_A_SCRIPTS_KEY = re.compile(r"\b(?:ruleset|seats|phases)\s*[:：]")
# YAML's aliases can make much of one message.
_MOST_LINES, _MOST_PAGES, _MOST_VALUES = 300, 4, 2000


def is_one(text: str) -> bool:
    return bool(_A_SCRIPTS_KEY.search(text))


def judge(library: RuleLibrary, language: str, text: str, games: list[Settings]) -> str:
    try:
        node = _composed(text)
        # With no folder, no `setup` can name a file.
        script = rules.script_reader(library).read(node, folder=None)
        if sum(1 + len(phase.lines) for phase in script.phases) > _MOST_LINES:
            raise Refusal("whatif-full")
        script = replace(script, options=rules.house_rules(script.book, games) | script.options)
        ruling = Ruling("/whatif", name_of(node), script, list(play(script)))
    except DocumentError as error:
        raise complaint(library, language, error, None, with_line=True) from None
    report = plain_report(library, language, ruling, script)
    if len(list(markup.pages(report))) > _MOST_PAGES:
        raise Refusal("whatif-full")
    return report


def _composed(text: str) -> nodes.Node:
    document = max(nodes.split(text), key=lambda document: len(document.text))
    try:
        node = nodes.compose(document)
    except yaml.MarkedYAMLError as error:
        raise diagnose(document, error) from None
    if node is None:
        raise DocumentError(1, "no-script")
    if _count_values(node) > _MOST_VALUES:
        raise Refusal("whatif-full")
    return node


def _count_values(node: nodes.Node) -> int:
    """With its aliases written out. Counting is far cheaper than reading them as lines."""
    return sum(map(_count_values, node.items)) if isinstance(node, nodes.Collection) else 1
