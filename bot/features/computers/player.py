"""The computers' turns: the same in a group and in a simulation."""

from collections.abc import Collection, Iterator

from bot.features.computers.beliefs import beliefs_of
from bot.features.computers.hunches import hunches
from bot.features.computers.knowledge import (
    Count,
    Knowledge,
    knowledge_of,
    may_have_a_move,
    public_view,
)
from bot.features.computers.moving import moves
from bot.features.computers.voting import ROUNDS, ballot
from phases import Scene, Window
from phases.commands import Cast, Send


def rounds_in(window: Window) -> int:
    return ROUNDS if window is Window.DAY else 1


def decide(knows: Knowledge, seed: int, round_: int) -> list[Send | Cast]:
    """What a seat sends in this round of the open window, from what it knows and nothing else."""
    beliefs = beliefs_of(knows)
    cast = ballot(knows, beliefs, seed, round_)
    sent = moves(knows, beliefs, seed, round_) if knows.openings else []
    return [*sent, cast] if cast else [*sent]


def take_turns(
    scene: Scene,
    counts: list[Count],
    round_: int,
    *,
    people: Collection[int] = (),
    secret_ballots: bool = False,
) -> Iterator[Send | Cast]:
    """Each computer's commands, in an order that no role affects.

    The caller applies each before it asks for the next, and passes over any that is refused.
    """
    game, public = scene.game, None
    places = hunches(game.seed, f"order/{game.day}/{game.window}/{round_}", len(game.seats) + 1)
    for seat in sorted(game.seats, key=lambda seat: places[seat.number]):
        votes = seat.alive and not scene.at_night
        if seat.number in people or not (votes or may_have_a_move(scene, seat)):
            continue
        public = public or public_view(scene, counts, people=people, secret_ballots=secret_ballots)
        for command in decide(knowledge_of(scene, seat, public), game.seed, round_):
            yield command
            if game.over:
                return
            if isinstance(command, Send) and _acts_at_once(scene, command):
                public = None


def _acts_at_once(scene: Scene, command: Send) -> bool:
    """Then the boards may have changed."""
    return all(order.move != command.move for order in scene.game.orders)
