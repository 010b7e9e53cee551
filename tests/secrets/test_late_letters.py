"""Under 429s, a late window in which somebody has a move looks like one in which nobody has."""

import pytest

from bot.features.moves import panel
from bot.features.notifications import waiting
from phases.commands import Send
from tests.secrets.scripted import scripted
from tests.secrets.test_no_leak import LIVE_AND_ROOMY

WITH_A_WITCH = "knight whisperer seer crow doctor general official hunter witch"
WITHOUT = "knight whisperer seer crow doctor general official hunter penguin"


@pytest.fixture
def differences(compare, library):
    async def up_to_dawn(*, host=False):
        phases = [], [], [Send(2, "kill", [4])], [], []
        plans = [
            scripted(library.books["m202"], one.split(), *phases) for one in (WITH_A_WITCH, WITHOUT)
        ]
        how = {"settings": LIVE_AND_ROOMY, "slow": True, "host": host}
        return await compare("m202", plans, suspects=[9], only=[], **how)

    return up_to_dawn


@pytest.mark.parametrize("host", [False, True])
async def test_nobody_can_tell_whether_there_is_a_witch(differences, host):
    assert not await differences(host=host)


async def test_a_planted_wait_for_her_letter_too_is_found(differences, monkeypatch):
    is_waited_for = waiting.is_waited_for
    monkeypatch.setattr(
        waiting,
        "is_waited_for",
        lambda room, seat: is_waited_for(room, seat) or panel.has_move_due(room, seat),
    )
    assert "Day breaks" in str((await differences())["bystander"])
