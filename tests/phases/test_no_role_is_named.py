"""The engine and the shell serve any rule set, so their source names no role."""

import re
from pathlib import Path

import pytest

from tests.phases.table import BOOKS

ROOT = Path(__file__).parents[2]
NAMES = {role.replace("-", "[-_ ]") for book in BOOKS.values() for role in book.roles}
# An underscore parts words too, so that `is_hunter` is caught.
# HTTP's User-Agent and Telegram's general_forum_topic are no roles.
ROLE = re.compile(rf"(?<![a-z])(?<!user[-_])({'|'.join(sorted(NAMES))})(?![a-z]|_forum)", re.I)


@pytest.mark.parametrize("package", ["phases", "bot"])
def test_no_role_is_named(package):
    sources = sorted((ROOT / package).rglob("*.py"))
    assert sources
    found = [
        f"{path.relative_to(ROOT)}:{number}: {line.strip()}"
        for path in sources
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
        if ROLE.search(line)
    ]
    assert not found, "\n".join(found)
