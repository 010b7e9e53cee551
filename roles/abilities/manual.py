"""`manual`: a move that the bot takes and records, and the director rules on (S8)."""

from collections.abc import Iterable
from dataclasses import dataclass

from phases import Act, Aim, Seat, Text, Timing
from phases.declare.moves import Param
from phases.rulebook import Rulebook
from phases.state import Event, Order
from roles.abilities.declaring import MANUAL_CLAUSE, Grant, Step, owners

MOST_TARGETS, LONGEST_TEXT = 3, 300


def declare(grant: Grant) -> None:
    ability = grant.ability
    params: list[Param] = [grant.target] * ability.targets
    if ability.words:
        params.append(Text(LONGEST_TEXT))
    if ability.by_day:
        move = grant.day_move(
            hand_in,
            *params,
            timing=Timing.ON_THE_SPOT,
            uses=ability.uses,
            aim=Aim.NOTHING,
            clause=MANUAL_CLAUSE,
        )
        move.void_effect = move.effect  # Or the missing receipt would tell its owner.
    else:
        grant.night_move(leave_unruled, Step.MANUAL, *params, aim=Aim.HINDERS, clause=MANUAL_CLAUSE)


def leave_unruled(act: Act, *arguments: Seat | str) -> None:
    """By itself it only visits."""


def hand_in(act: Act, *arguments: Seat | str) -> None:
    assert act.run.cause
    act.notify(owners(act), "manual-taken", seat=act.actor, order=act.run.cause)
    act.note("manual-to-rule-on", seat=act.actor, order=act.run.cause)


@dataclass
class ManualMove:
    """A line of the ruling sheet."""

    order: Order
    void: str | None = None
    """Why, as a word of the game, if it was blocked."""
    turned_onto: list[int] | None = None


def manual_moves(book: Rulebook, events: Iterable[Event]) -> list[ManualMove]:
    """Those that were carried out in a preview, or in a stretch of the record."""
    found: list[ManualMove] = []
    for event in events:
        if not (event.cause and book.moves[event.cause.key].clause == MANUAL_CLAUSE):
            continue
        if event.kind == "moved":
            found.append(ManualMove(event.cause))
        elif event.kind == "void":
            found.append(ManualMove(event.cause, void=str(event.details["why"])))
        elif event.kind == "turned" and isinstance(seats := event.details["seats"], list):
            found[-1].turned_onto = seats
    return found
