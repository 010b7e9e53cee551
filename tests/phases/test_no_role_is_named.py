"""The engine and the shell serve any rule set, so their code names no role."""

import ast
import re
from pathlib import Path

import pytest

from tests.phases.table import BOOKS

ROOT = Path(__file__).parents[2]
# Any program has a use for these words, so they count only as a role that is compared or looked up.
PLAIN_WORDS = {"agent", "bear", "doctor", "general", "guard", "medium", "mine", "official"}
ROLES = {role for book in BOOKS.values() for role in book.roles}
NAMES = "|".join(sorted(role.replace("-", "[-_ ]") for role in ROLES - PLAIN_WORDS))
# An underscore parts words too, so that `is_hunter` is caught.
ROLE = re.compile(
    rf'(?<![a-z])({NAMES})(?![a-z])|(role|title|roles)\W+"({"|".join(sorted(PLAIN_WORDS))})"', re.I
)


def code_of(path):
    """Without its comments and docstrings, whose examples may well name a role."""
    tree = ast.parse(path.read_text(encoding="utf-8"))
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""
    return ast.unparse(tree).replace("'", '"')


@pytest.mark.parametrize("package", ["phases", "bot"])
def test_no_role_is_named(package):
    sources = sorted((ROOT / package).rglob("*.py"))
    assert sources
    found = [
        f"{path.relative_to(ROOT)}: {line.strip()}"
        for path in sources
        for line in code_of(path).splitlines()
        if ROLE.search(line)
    ]
    assert not found, "\n".join(found)
