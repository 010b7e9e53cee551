"""The cost of a press in several kinds of game, measured side by side."""

from collections.abc import Sequence
from statistics import median

from benchmarks.rig.stage import Running
from benchmarks.rig.voters import Voters


async def costs_by_turns(
    bot: Running, loads: Sequence[Voters], rounds: int, presses: int
) -> list[float]:
    """The median cost of a press in each. A change in the machine's mood falls on all alike."""
    costs = [[await one.cost_of_a_press(bot, presses) for one in loads] for _ in range(1 + rounds)]
    for one in loads:
        await one.require_all_counted()
    # The first round warms up.
    return [median(of_one) for of_one in zip(*costs[1:], strict=True)]
