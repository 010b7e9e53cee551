"""Whether a computer player sends a move, by what the move declares: its aim, timing and uses."""

from bot.features.computers.thinking.beliefs import Mind
from bot.features.computers.thinking.knowledge import Opening
from bot.features.computers.thinking.targets import appeal, arguments, importance
from bot.features.computers.thinking.voting import ROUNDS, is_under_threat, leads_the_vote
from phases import Aim, Inspects, Timing, Window
from phases.commands import Send

_CANDIDATES = 2
"""How many stand for election with no results to tell, on average."""
_SURE_ENOUGH, _SURE_ENOUGH_AT_THE_END = 0.75, 0.45
_SPENDS_A_SCARCE_USE = 0.35
_SPENDS_ON_THE_ONLY_TARGET = 0.9
_STRIKES_WHEN_CORNERED = 0.5
_EXPLODES_WHEN_CORNERED = 0.15
_WORTH_A_NEW_ORDER = 0.1


def moves(mind: Mind, round_: int) -> list[Send]:
    """One move of each skill at most. What stands for this window is never replaced."""
    chosen: dict[str, Send] = {}
    # A compulsory move comes before the others of its skill, and a kindness before a blow.
    for opening in sorted(
        mind.knows.openings,
        key=lambda one: (not one.move.compulsory, one.move.aim is not Aim.HELPS),
    ):
        move = opening.move
        taken = opening.order is not None and move.timing is not Timing.STANDING
        if taken or move.skill in chosen or move.aim is Aim.NOTHING:
            continue
        args = arguments(mind, opening)
        if args is not None and _is_worth_it(mind, opening, args, round_):
            chosen[move.skill] = Send(mind.knows.seat, move.name, args)
    return list(chosen.values())


def _is_worth_it(mind: Mind, opening: Opening, args: list[int | str], round_: int) -> bool:
    move, knows = opening.move, mind.knows
    target = next((arg for arg in args if isinstance(arg, int)), None)
    if move.timing is Timing.STANDING:
        return _betters_the_order(mind, opening, args)
    if move.timing is Timing.INSTANT:
        return _is_the_moment(mind, opening, target, round_)
    if move.timing is Timing.ON_THE_SPOT:
        # Nothing shows that it has been done, so it is thought about once a round of the game.
        if round_ or knows.public.phase.window is not (move.window or Window.DAY):
            return False
        if move.aim is Aim.STANDS:
            has_results = importance(mind, knows.seat) == 1
            return has_results or mind.dares(move.name, _CANDIDATES / knows.lore.size)
    if move.compulsory or move.aim is Aim.RECRUITS or isinstance(move.aim, Inspects):
        return True
    is_scarce = opening.uses_left is not None
    if move.aim is Aim.HARMS:
        if not mind.of_the_crowd:
            return not is_scarce or mind.dares(move.name, _SPENDS_A_SCARCE_USE + _lateness(mind))
        return _is_sure_of(mind, target or _last_voted_for(mind))
    if not is_scarce:
        return True
    if target and len(opening.legal[0]) == 1:
        return mind.enmity[target] < 0.5 and mind.hunch(move.name)[0] < _SPENDS_ON_THE_ONLY_TARGET
    return mind.dares(move.name, _SPENDS_A_SCARCE_USE)


def _is_sure_of(mind: Mind, target: int | None) -> bool:
    """A blow that is kept too long is lost with its owner, so it asks less as the table empties."""
    needed = _SURE_ENOUGH - (_SURE_ENOUGH - _SURE_ENOUGH_AT_THE_END) * _lateness(mind)
    return target is not None and mind.enmity[target] >= needed - mind.temperament.daring / 10


def _betters_the_order(mind: Mind, opening: Opening, args: list[int | str]) -> bool:
    order, move = opening.order, opening.move
    # An outsider that is out no longer sees its team, so it leaves things as they were.
    if not (mind.knows.alive or mind.of_the_crowd):
        return False
    if order is None:
        return True
    for old, new, legal in zip(order.args, args, opening.legal, strict=False):
        if old not in legal:
            return True
        if isinstance(old, int) and isinstance(new, int):
            return appeal(mind, move, new) - appeal(mind, move, old) > _WORTH_A_NEW_ORDER
    return False


def _is_the_moment(mind: Mind, opening: Opening, target: int | None, round_: int) -> bool:
    """An instant move shows its owner: it is for a sure foe, or a last throw before exile."""
    move = opening.move
    if round_ == 0 or not mind.knows.public.phase.exiles:
        return False
    if move.aim is Aim.HELPS and target is None:
        return mind.of_the_crowd and is_under_threat(mind)
    if mind.of_the_crowd and _is_sure_of(mind, target):
        return True
    if round_ != ROUNDS - 1 or not leads_the_vote(mind):
        return False
    return mind.dares(move.name, _STRIKES_WHEN_CORNERED if target else _EXPLODES_WHEN_CORNERED)


def _last_voted_for(mind: Mind) -> int | None:
    """The likeliest mark of a blow that names nobody."""
    counts = reversed(mind.knows.facts.counts)
    return next((count.seat for count in counts if mind.knows.seat in count.voters), None)


def _lateness(mind: Mind) -> float:
    return 1 - len(mind.knows.facts.living) / mind.knows.lore.size
