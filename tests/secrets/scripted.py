"""A plan for one of a pair of twin games, written out by hand where a search would be blind."""

from phases import commands as do
from phases import engine
from phases.state import Pace
from tests.secrets.twins import DEAL_SEED, Plan, Turn
from tests.world import MONDAY_AT_NINE


def scripted(book, roles, *phases):
    """Each phase is a list of commands, all of them legal. The last phase is left open."""
    game, _ = engine.deal(book, roles, seed=DEAL_SEED, options={}, pace=Pace(), now=MONDAY_AT_NINE)
    plan = Plan(roles, setup=book.setup)
    for place, commands in enumerate(phases, 1):
        before, game = game, game.copy()
        for command in [*commands, *[do.Close()] * (place < len(phases))]:
            engine.apply(book, game, command, game.clock.opened)
        # What differs between the two games goes first, so that it cannot shift what is seen.
        hidden = [one for one in commands if not _is_seen(one)]
        plan.turns.append(Turn([], hidden, [], [], list(filter(_is_seen, commands)), before, game))
    return plan


def _is_seen(command):
    """By the viewer, who has seat 1."""
    return command.seat == 1 or isinstance(command, do.Cast) or command.move in ("run", "withdraw")
