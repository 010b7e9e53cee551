"""One contract, run over every role that is discovered."""

import pytest

from tests.phases.contract import check_role
from tests.phases.table import BOOKS


@pytest.mark.parametrize(
    ("ruleset", "role"), [(name, role) for name, book in BOOKS.items() for role in book.roles]
)
def test_role_keeps_the_contract(ruleset, role):
    check_role(BOOKS[ruleset], role)
