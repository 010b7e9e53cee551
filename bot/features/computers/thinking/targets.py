"""What a move names, chosen by what it is for."""

from bot.features.computers.thinking.beliefs import Mind
from bot.features.computers.thinking.history import seats_in
from bot.features.computers.thinking.knowledge import Opening
from bot.features.computers.thinking.voting import claims_a_skill
from phases import Aim, Inspects, Move, Target, Timing, Window

_WHIM = 0.2
_AN_ATTACKER_S_WHIM = 0.5
# Less than a whim can outweigh, or it might strike at one shielded seat for ever.
_RECRUIT = 0.3


def arguments(mind: Mind, opening: Opening) -> list[int | str] | None:
    """None if it has nothing fit to name."""
    move = opening.move
    args: list[int | str] = []
    for place, legal in enumerate(opening.legal):
        if isinstance(param := move.params[place], Target):
            seats = [one for one in legal if isinstance(one, int) and one not in args]
            arg: int | str | None = _seat(mind, opening, seats, param)
        else:
            arg = _word(mind, move, [str(one) for one in legal], place)
        if arg is None:
            return args if place >= move.least_args else None
        args.append(arg)
    return args


def appeal(mind: Mind, move: Move, seat: int) -> float:
    """How good a target the seat is, on a scale of about 0 to 1."""
    enmity = mind.enmity[seat]
    if isinstance(move.aim, Inspects):
        # It learns most where it is least sure.
        return -1 if seat in mind.findings else min(enmity, 1.2 - enmity)
    if move.aim is Aim.RISKS:
        return 3 * (1 - enmity)
    if move.aim is Aim.HELPS:
        own = seat == mind.knows.seat
        return (0.6 if own else 1 - enmity) + (1 - enmity) * importance(mind, seat)
    if mind.of_the_crowd:
        return enmity
    # An outsider is rid of the suspected by the vote, so it spends its nights on the trusted.
    worth = 2 * enmity + importance(mind, seat) - mind.repute[seat] - 1
    is_listed = any(seat in seats_in(event, "seats") for event in mind.knows.briefing)
    return worth + (_worth_of_a_recruit(mind) if is_listed and move.aim is Aim.HARMS else 0)


def importance(mind: Mind, seat: int) -> float:
    """What it means to the crowd, if it is what it says."""
    facts = mind.knows.facts
    if not claims_a_skill(facts, seat):
        return 0
    story = facts.stories[seat]
    gets_results = story.role in facts.lore.inspectors or (facts.lore.is_secret and story.findings)
    return 1 if gets_results else 0.5


def _seat(mind: Mind, opening: Opening, seats: list[int], param: Target) -> int | None:
    move = opening.move
    if move.aim is not Aim.HELPS:
        fitting = [seat for seat in seats if seat not in mind.allies]
    else:
        # An outsider's gift may have to go to a foe; it is only wasted on one.
        fitting = [seat for seat in seats if mind.enmity[seat] < 0.8]
        is_nightly = move.timing is Timing.AT_ITS_STEP and opening.uses_left is None
        if fitting and is_nightly and param.repeat and len(move.params) == 1:
            return _next_in_turn(mind, move, fitting)
        if not fitting and move.window is Window.DUSK:
            fitting = seats
    hunch, whim = mind.hunch(move.name), _WHIM if mind.of_the_crowd else _AN_ATTACKER_S_WHIM
    return max(
        fitting or (seats if move.compulsory else ()),
        key=lambda seat: appeal(mind, move, seat) + whim * hunch[seat],
        default=None,
    )


def _next_in_turn(mind: Mind, move: Move, seats: list[int]) -> int:
    """Care that is given twice over may do harm, so even a key seat has it every other night."""
    knows = mind.knows
    day, size = knows.facts.day, knows.lore.size
    key_seats = [seat for seat in seats if importance(mind, seat) == 1 and mind.enmity[seat] < 0.4]
    if key_seats and day % 2 == 0:
        return min(key_seats, key=mind.enmity.__getitem__)
    places = mind.hunches.numbers(f"{knows.seat}/{move.name}", size + 1)
    ring, start = sorted(range(1, size + 1), key=places.__getitem__), 2 * day % size
    in_turn = [seat for seat in ring[start:] + ring[:start] if seat in seats]
    return min(in_turn, key=lambda seat: seat in key_seats)


def _worth_of_a_recruit(mind: Mind) -> float:
    """The seats on its role card are struck if it recruits the dying, and otherwise spared."""
    role = mind.knows.lore.book.roles[mind.knows.role]
    windows = [move.window for move in role.moves if move.aim is Aim.RECRUITS]
    return 0 if not windows else _RECRUIT if Window.LATE in windows else -_RECRUIT


def _word(mind: Mind, move: Move, words: list[str], place: int) -> str | None:
    if move.aim is Aim.DISGUISES:
        lore = mind.knows.lore
        words = [word for word in words if word == lore.crowd or word in lore.crowd_roles] or words
    return words[int(mind.hunch(f"{move.name}/word/{place}")[0] * len(words))] if words else None
