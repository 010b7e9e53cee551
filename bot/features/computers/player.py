"""The computers' turns: the same in a group and in a simulation."""

from collections.abc import Callable, Collection, Iterator

from bot.features.computers.beliefs import beliefs_of
from bot.features.computers.hunches import hunches
from bot.features.computers.knowledge import History, Knowledge, knowledge_of, public_knowledge
from bot.features.computers.moving import moves
from bot.features.computers.voting import ROUNDS, ballot
from phases import Window
from phases.commands import Cast, Send
from phases.view import View, Viewer


def rounds_in(window: Window) -> int:
    return ROUNDS if window is Window.DAY else 1


def decide(knows: Knowledge, seed: int, round_: int) -> list[Send | Cast]:
    """What a seat sends in this round of the open window, from what it knows and nothing else."""
    beliefs = beliefs_of(knows)
    cast = ballot(knows, beliefs, seed, round_)
    sent = moves(knows, beliefs, seed, round_) if knows.openings else []
    return [*sent, cast] if cast else [*sent]


def take_turns(
    look: Callable[[int | Viewer], View],
    history: History,
    seats: Collection[int],
    seed: int,
    round_: int,
) -> Iterator[Send | Cast]:
    """The commands of the computers in `seats`, in an order that no role affects.

    `look` gives a view of the game as it is now. The caller applies each command before it asks
    for the next, and passes over any that is refused.
    """
    table = look(Viewer.ANYONE)
    public = None
    places = hunches(seed, f"order/{table.day}/{table.phase.name}/{round_}", len(table.seats) + 1)
    for number in sorted(seats, key=places.__getitem__):
        seen = look(number)
        if not (seen.own.may_move_now or (seen.own.alive and not seen.at_night)):
            continue
        public = public or public_knowledge(look(Viewer.ANYONE), history)
        for command in decide(knowledge_of(seen, public), seed, round_):
            yield command
            now = look(Viewer.ANYONE)
            if now.over or now.turn != table.turn:
                return
            if isinstance(command, Send):
                public = None
