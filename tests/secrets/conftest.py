import logging

import pytest

from tests.secrets.watching import Watch
from tests.world import open_world


@pytest.fixture
def compare(redis_url, library, tmp_path, caplog):
    """For the player and the bystander, the first thing that differs between two twin games."""

    async def first_differences(ruleset, plans, *, only=None, watch=Watch, **how):
        seen = []
        for side in 0, 1:
            async with open_world(redis_url, library, tmp_path) as world:
                seen.append(await watch(world, ruleset, plans, side, **how).run(only))
                assert not world.server.violations
        assert not [one.getMessage() for one in caplog.records if one.levelno >= logging.ERROR]
        found = {who: _first_difference(seen[0][who], seen[1][who]) for who in seen[0]}
        return {who: first for who, first in found.items() if first}

    return first_differences


def _first_difference(one, other):
    pairs = zip([*one, "the end"], [*other, "the end"], strict=False)
    return next((pair for pair in pairs if pair[0] != pair[1]), None)
