"""What a seat may send now. The checks that refuse a move are the ones that choose its buttons."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from phases.declare.hooks import Foresee
from phases.declare.moves import Choice, Move, Param, Target, Text, Timing
from phases.declare.scene import Scene
from phases.refusal import Refusal
from phases.resolve.teams import sharers
from phases.state import Order, Seat, Window


@dataclass(frozen=True)
class Offer:
    move: Move
    draft: bool
    order: Order | None
    """What stands for this move now."""
    uses_left: int | None


def offers(scene: Scene, seat: Seat) -> list[Offer]:
    found = (_offer(scene, seat, move) for move in within_reach(scene, seat).values())
    return [offer for offer in found if offer]


def owed(scene: Scene, seat: Seat) -> list[Move]:
    """The moves of this window that a seat has not sent, and would lose by not sending."""
    return [
        move
        for move in within_reach(scene, seat).values()
        if move.timing is Timing.AT_ITS_STEP
        and is_open(scene, move)
        and (move.compulsory or scene.uses_left(seat, move) is None)
        and not standing_for(scene, seat, move, draft=False)
        and _offer(scene, seat, move)
    ]


def is_open(scene: Scene, move: Move) -> bool:
    """Is the open phase one in which this move is sent?"""
    in_window = move.window is None or move.window is scene.game.window
    return in_window and (move.phase is None or move.phase == scene.phase.name)


def find_move(scene: Scene, seat: Seat, name: str) -> tuple[Move, bool]:
    """The seat's move of that name and whether it would be a draft, if it can be sent now."""
    move = within_reach(scene, seat).get(name)
    if move is None:
        raise Refusal("you-are-out") if seat.out else Refusal("no-such-skill", move=name)
    draft = _is_draft(scene, move)
    _check_move(scene, seat, move, draft=draft)
    return move, draft


def check_arguments(scene: Scene, seat: Seat, move: Move, order: Order, *, draft: bool) -> None:
    lead = seat
    if order.lead is not None:
        if not move.has_lead:
            raise Refusal("no-lead", move=move.name)
        lead = seat_numbered(scene, order.lead)
        if lead not in sharers(scene, seat, move):
            raise Refusal("bad-lead", seat=lead)
    if order.ranked is not None:
        if not (draft and move.targets):
            raise Refusal("one-target", move=move.name)
        _check_ranking(scene, seat, move, order, lead)
        return
    if not move.least_args <= len(order.args) <= len(params_now(scene, seat, move)):
        raise Refusal("argument-count", move=move.name)
    for place, (param, arg) in enumerate(zip(move.params, order.args, strict=False)):
        _check_argument(scene, seat, move, param, arg, order.args[:place], lead, draft=draft)


def _check_ranking(scene: Scene, seat: Seat, move: Move, order: Order, lead: Seat) -> None:
    ranked = order.ranked or []
    for place, number in enumerate(ranked):
        _check_argument(scene, seat, move, move.targets[0], number, ranked[:place], lead)
    if not ranked and not may_draft_whoever(move):
        raise Refusal("one-target", move=move.name)
    others = [param for param in move.params if not isinstance(param, Target)]
    if len(order.args) != len(others) or 0 < len(ranked) < move.least_targets:
        raise Refusal("argument-count", move=move.name)
    for param, arg in zip(others, order.args, strict=True):
        _check_argument(scene, seat, move, param, arg, [], lead)


def rankable(scene: Scene, seat: Seat, move: Move, ranked: Sequence[int], lead: Seat) -> list[int]:
    """The seats that may come next in a draft's ranking."""
    legal = _legal_values(scene, seat, move, move.targets[0], ranked, lead, draft=True)
    return [int(number) for number in legal]


def params_now(scene: Scene, seat: Seat, move: Move) -> list[Param]:
    return [
        param
        for param in move.params
        if not (isinstance(param, Target) and param.only_if) or param.only_if(scene, seat)
    ]


def choices(
    scene: Scene, seat: Seat, move: Move, chosen: Sequence[int | str], lead: Seat, *, draft: bool
) -> list[int | str]:
    """The legal values for the argument after those chosen, or for the next place in a ranking."""
    param = move.params[0 if draft and move.targets_known_late else len(chosen)]
    return list(_legal_values(scene, seat, move, param, chosen, lead, draft=draft))


def may_draft_whoever(move: Move) -> bool:
    """Only where the night narrows the targets does "whoever it is" mean something."""
    return move.targets_known_late and getattr(move.params[0], "among", None) is not None


def vocabulary(scene: Scene, choice: Choice) -> Sequence[str]:
    if choice.of == "role":
        return list(scene.book.roles)
    return scene.book.ruleset.camps if choice.of == "camp" else choice.of


def standing_for(scene: Scene, seat: Seat, move: Move, *, draft: bool) -> Order | None:
    """The order that sending this move would replace."""
    if move.timing is Timing.STANDING:
        return seat.standing.get(move.name)
    for order in scene.game.drafts if draft else scene.game.orders:
        other = scene.book.moves[order.key]
        if (
            other is move
            if move.shared
            else order.seat == seat.number and other.skill == move.skill and not other.shared
        ):
            return order
    return None


def seat_numbered(scene: Scene, number: int) -> Seat:
    seats = scene.game.seats
    if not 1 <= number <= len(seats):
        raise Refusal("no-such-seat", number=number)
    return seats[number - 1]


def _offer(scene: Scene, seat: Seat, move: Move) -> Offer | None:
    draft = _is_draft(scene, move)
    try:
        _check_move(scene, seat, move, draft=draft)
    except Refusal:
        return None
    if move.params and not isinstance(move.params[0], Text):
        leads = sharers(scene, seat, move) if move.has_lead else [seat]
        if not any(_has_arguments(scene, seat, move, lead, draft=draft) for lead in leads):
            return None
    return offer_of(scene, seat, move, draft=draft)


def _has_arguments(scene: Scene, seat: Seat, move: Move, lead: Seat, *, draft: bool) -> bool:
    """A move with two targets is no use with only one seat left to name."""
    chosen: list[int | str] = []
    for param in move.params[: max(1, move.least_targets)]:
        value = next(_legal_values(scene, seat, move, param, chosen, lead, draft=draft), None)
        if value is None:
            return False
        chosen.append(value)
    return True


def offer_of(scene: Scene, seat: Seat, move: Move, *, draft: bool) -> Offer:
    order = standing_for(scene, seat, move, draft=draft)
    order = order if order and order.move == move.name else None
    return Offer(move, draft, order, scene.uses_left(seat, move))


def within_reach(scene: Scene, seat: Seat) -> dict[str, Move]:
    """By name, the moves that a seat holds, or for a draft those that it expects to tonight."""
    game, moves = scene.game, scene.moves_of(seat)
    if game.clock and game.window in (Window.DAY, Window.DUSK) and Foresee in scene.book.answered:
        worn = scene.fire(Foresee(seat)).worn
        tonight = moves if worn == seat.worn else scene.moves_of(seat, worn or seat.role)
        moves = [move for move in moves if not _is_draft(scene, move)]
        moves += [move for move in tonight if _is_draft(scene, move)]
    named: dict[str, Move] = {}
    for move in moves:
        named.setdefault(move.name, move)
    return named


def _check_move(scene: Scene, seat: Seat, move: Move, *, draft: bool) -> None:
    game, name = scene.game, move.name
    if seat.out and not _may_part_with(scene, seat, move):
        raise Refusal("you-are-out")
    if move.timing is not Timing.STANDING and not (draft or is_open(scene, move)):
        window = scene.book.phases[move.phase].word if move.phase else str(move.window)
        raise Refusal("wrong-window", move=name, window=window)
    if (left := scene.uses_left(seat, move)) is not None and left <= 0:
        raise Refusal("used-up", move=name)
    if not draft and move.ready and not move.ready(scene, seat):
        raise Refusal("not-ready", move=name)
    if move.timing is Timing.INSTANT and game.paused:
        raise Refusal("paused")


def _legal_values(
    scene: Scene,
    seat: Seat,
    move: Move,
    param: Param,
    chosen: Sequence[int | str],
    lead: Seat,
    *,
    draft: bool,
) -> Iterator[int | str]:
    values: Sequence[int | str] = ()
    if isinstance(param, Target):
        values = [other.number for other in scene.seats]
    elif isinstance(param, Choice):
        values = vocabulary(scene, param)
    for value in values:
        try:
            _check_argument(scene, seat, move, param, value, chosen, lead, draft=draft)
        except Refusal:
            continue
        yield value


def _is_draft(scene: Scene, move: Move) -> bool:
    if scene.game.clock is None or move.timing is not Timing.AT_ITS_STEP or not move.window:
        return False
    if move.phase == scene.game.phase:
        return False
    places = scene.book.place_in_night
    now = places.get(scene.phase.name, len(places)) if scene.at_night else 0
    return now < places.get(move.phase or "", 0)


def _may_part_with(scene: Scene, seat: Seat, move: Move) -> bool:
    if not (seat.out and seat.out.parting and move.timing is Timing.STANDING):
        return False
    # A script waits for nobody, so there its orders are given beforehand.
    if scene.game.clock is None and scene.game.window is not Window.DAWN:
        return False
    # A quiet out sets off no skill (C10), but what a mark gave the seat still has to be handed on.
    return not (move.is_skill and seat.out.quiet)


def _check_argument(
    scene: Scene,
    seat: Seat,
    move: Move,
    param: Param,
    arg: int | str,
    earlier: Sequence[int | str],
    lead: Seat,
    *,
    draft: bool = True,
) -> None:
    if isinstance(param, Text):
        if not isinstance(arg, str) or not arg.strip():
            raise Refusal("argument-count", move=move.name)
        if len(arg) > param.limit:
            raise Refusal("too-long", count=len(arg), most=param.limit)
    elif isinstance(param, Choice):
        if arg not in (param.among(scene, seat) if param.among else vocabulary(scene, param)):
            raise Refusal("bad-choice", move=move.name)
    elif isinstance(arg, str):
        raise Refusal("argument-count", move=move.name)
    else:
        target = seat_numbered(scene, arg)
        if not target.seems_alive:
            raise Refusal("target-out", seat=target)
        if target is lead and not param.itself:
            raise Refusal("lead-is-target" if move.has_lead else "not-yourself")
        if arg in earlier:
            raise Refusal("same-seat-twice")
        if not param.repeat and arg in seat.named.get(move.ledger, ()):
            raise Refusal("same-as-last-night", seat=target)
        known = not (draft and move.targets_known_late)
        if known and param.among and target not in param.among(scene, seat):
            raise Refusal("bad-target", seat=target, move=move.name)
