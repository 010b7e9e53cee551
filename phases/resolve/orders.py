"""Moves between their sending and their step: taken, drafted, withdrawn, dropped."""

from itertools import islice

from msgspec.structs import replace

from phases.commands import Send, Withdraw
from phases.declare.moves import Move, Target, Timing
from phases.declare.scene import Scene
from phases.refusal import Refusal
from phases.resolve import partings, steps, sudden
from phases.resolve.offers import check_arguments, choices, find_move, params_now, standing_for
from phases.resolve.teams import sharers
from phases.state import Order, Seat


def send(scene: Scene, seat: Seat, command: Send) -> None:
    move, draft = find_move(scene, seat, command.move)
    order = Order(seat.number, move.name, move.key, command.args, command.lead, command.ranked)
    if draft and order.ranked is None and _is_a_ranking(move, order):
        words: list[int | str] = [arg for arg in order.args if isinstance(arg, str)]
        order = replace(order, args=words, ranked=order.seats)
    check_arguments(scene, seat, move, order, draft=draft)
    if move.timing is Timing.INSTANT and steps.attempt(scene, order).voided_by:
        raise Refusal("cannot-now", move=move.name)

    if command.proxy:
        scene.notify(_concerned(scene, seat, move), "by-proxy", seat=seat)
    if move.timing is Timing.INSTANT:
        sudden.strike_now(scene, lambda: steps.carry_out(scene, order))
    elif move.timing is Timing.ON_THE_SPOT:
        steps.carry_out(scene, order)
    elif move.timing is Timing.STANDING:
        replaced = _replaced(seat.standing.get(move.name), order)
        seat.standing[move.name] = order
        scene.notify(seat, "standing-taken", order=order, **replaced)
        if seat.out and not (scene.at_night or partings.wait_for_the_days_end(scene, seat)):
            partings.settle(scene, [seat])
    else:
        replaced = _replaced(_put(scene, seat, move, order, draft=draft), order)
        kind = "draft-taken" if draft else "order-taken"
        scene.notify(_concerned(scene, seat, move), kind, seat=seat, order=order, **replaced)
    _drop_void_orders_by_day(scene)


def _is_a_ranking(move: Move, order: Order) -> bool:
    """A draft that names more seats than its move takes has ranked them (C2)."""
    most = 0 if move.targets_known_late else len(move.targets)
    return bool(move.targets) and len(order.seats) > most


def withdraw(scene: Scene, seat: Seat, command: Withdraw) -> None:
    move, draft = find_move(scene, seat, command.move)
    order = standing_for(scene, seat, move, draft=draft)
    if order is None or order.move != move.name:
        raise Refusal("nothing-to-withdraw")
    if move.timing is Timing.STANDING:
        del seat.standing[move.name]
    else:
        (scene.game.drafts if draft else scene.game.orders).remove(order)
    if command.proxy:
        scene.notify(_concerned(scene, seat, move), "by-proxy", seat=seat)
    scene.notify(_concerned(scene, seat, move), "order-withdrawn", seat=seat, order=order)
    _drop_void_orders_by_day(scene)


def _drop_void_orders_by_day(scene: Scene) -> None:
    """At night the engine does so after every command."""
    if not scene.at_night:
        drop_void_orders(scene)


def send_drafts(scene: Scene) -> None:
    """A phase has opened: its drafts become moves, or their owners are told why not (C2)."""
    game = scene.game
    for draft in [
        draft for draft in game.drafts if scene.book.moves[draft.key].phase == game.phase
    ]:
        game.drafts.remove(draft)
        sent = _taken_over(scene, draft)
        seat = game.seat(sent.actor)
        try:
            move, _ = find_move(scene, seat, sent.move)
            order = replace(_pick_ranked(scene, seat, move, sent), key=move.key)
            check_arguments(scene, seat, move, order, draft=False)
        except Refusal as refusal:
            _tell_dropped(scene, "draft-refused", draft, refusal)
        else:
            _put(scene, seat, move, order, draft=False)
            scene.notify(_concerned(scene, seat, move), "draft-sent", order=order)


def _taken_over(scene: Scene, draft: Order) -> Order:
    """A move with no lead is the whole team's, so its draft outlives the member who left it."""
    move, owner = scene.book.moves[draft.key], scene.game.seat(draft.actor)
    if owner.alive or move.has_lead or not move.shared:
        return draft
    mates = _concerned(scene, owner, move)
    return replace(draft, seat=mates[0].number, lead=None) if mates else draft


def drop_void_orders(scene: Scene) -> None:
    """Drop each move that could no longer be sent, unspent and as if it never had been (T10)."""
    count = len(scene.game.orders)
    for order in list(scene.game.orders):
        seat = scene.game.seat(order.actor)
        try:
            move, _ = find_move(scene, seat, order.move)
            if move.key != order.key:
                raise Refusal("no-such-skill", move=order.move)
            check_arguments(scene, seat, move, order, draft=False)
        except Refusal as refusal:
            scene.game.orders.remove(order)
            _tell_dropped(scene, "order-dropped", order, refusal)
    if len(scene.game.orders) < count:  # An earlier move may have rested on one that has gone.
        drop_void_orders(scene)


def drop_plans_on_the_out(scene: Scene) -> None:
    """Drop the standing orders and drafts that name a seat which is known to be out."""
    game = scene.game
    for seat in game.seats:
        for order in list(seat.standing.values()):
            if seat.seems_in_play and (gone := _known_to_be_out(scene, order)):
                del seat.standing[order.move]
                if any(move.key == order.key for move in scene.moves_of(seat)):
                    scene.notify(
                        seat, "order-dropped", order=order, refusal="target-out", seat=gone
                    )
    for draft in list(game.drafts):
        if gone := _known_to_be_out(scene, draft):
            game.drafts.remove(draft)
            _tell_dropped(scene, "draft-refused", draft, Refusal("target-out", seat=gone))


def _known_to_be_out(scene: Scene, order: Order) -> Seat | None:
    """A seat whose going has made the order impossible. A ranking needs only enough left."""
    named = [scene.game.seat(number) for number in order.ranked or order.seats]
    gone = [seat for seat in named if not seat.seems_alive]
    needed = max(1, scene.book.moves[order.key].least_targets) if order.ranked else len(named)
    return gone[0] if gone and len(named) - len(gone) < needed else None


def _put(scene: Scene, seat: Seat, move: Move, order: Order, *, draft: bool) -> Order | None:
    """Gives the order whose place it takes."""
    orders = scene.game.drafts if draft else scene.game.orders
    if earlier := standing_for(scene, seat, move, draft=draft):
        orders.remove(earlier)
    orders.append(order)
    return earlier


def _replaced(earlier: Order | None, order: Order) -> dict[str, Order]:
    """For the receipt, which says what no longer stands."""
    is_same = earlier and replace(earlier, seat=order.seat, lead=order.lead) == order
    return {"replaced": earlier} if earlier and not is_same else {}


def _pick_ranked(scene: Scene, seat: Seat, move: Move, draft: Order) -> Order:
    if draft.ranked is None:
        return draft
    args: list[int | str] = []
    words = iter(draft.args)
    for param in params_now(scene, seat, move):
        if not isinstance(param, Target):
            args += islice(words, 1)
            continue
        legal = choices(scene, seat, move, args, seat, draft=False)
        if fitting := [number for number in draft.ranked or legal if number in legal]:
            args.append(fitting[0])
        elif len(args) < move.least_args:
            raise Refusal("nobody-fits")
    return replace(draft, args=args, ranked=None)


def _concerned(scene: Scene, seat: Seat, move: Move) -> list[Seat]:
    return [mate for mate in sharers(scene, seat, move) if mate.alive] if move.shared else [seat]


def _tell_dropped(scene: Scene, kind: str, order: Order, refusal: Refusal) -> None:
    seat = scene.game.seat(order.actor)
    if refusal.reason == "you-are-out":
        refusal = Refusal("target-out", seat=seat)
    # By who holds the move, since its owner may have been put in another team.
    move = scene.book.moves[order.key]
    told = [
        other
        for other in scene.living
        if other is seat or (move.shared and move in scene.moves_of(other))
    ]
    if told:
        scene.notify(told, kind, order=order, refusal=refusal.reason)
        scene.run.events[-1].details.update(refusal.details)
