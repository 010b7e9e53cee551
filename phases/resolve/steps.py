"""Carrying out moves: one, or a whole window's in the order of their steps."""

from phases.declare.hooks import Act, Attempt, Missing
from phases.declare.moves import Move, Target
from phases.declare.scene import Scene
from phases.resolve.offers import choices, owed, teammates
from phases.state import Order, Seat


def run_window(scene: Scene) -> None:
    game, moves = scene.game, scene.book.moves
    _draw_missing(scene)
    for seat in game.seats:
        for move in moves.values() if seat.named else ():
            if move.window is game.window:
                seat.named.pop(move.name, None)
    for order in game.orders:
        first = moves[order.key].params[0] if order.args else None
        if isinstance(first, Target) and not first.repeat:
            owner = game.seat(order.seat)
            for seat in teammates(scene, owner) if moves[order.key].shared else [owner]:
                seat.named[order.move] = int(order.args[0])
    for order in sorted(
        game.orders, key=lambda order: (moves[order.key].step, order.actor, order.key)
    ):
        carry_out(scene, order)
    game.orders.clear()


def attempt(scene: Scene, order: Order) -> Attempt:
    move = scene.book.moves[order.key]
    targets = [scene.game.seat(arg) for arg in order.args if isinstance(arg, int)]
    trial = Attempt(scene.game.seat(order.actor), move, targets)
    return trial if move.always else scene.fire(trial)


def carry_out(scene: Scene, order: Order) -> None:
    run, move = scene.run, scene.book.moves[order.key]
    run.cause, run.step, run.clause = order, move.step, move.clause
    trial = attempt(scene, order)
    actor = trial.seat
    if trial.spends and move.uses is not None:
        for seat in teammates(scene, actor) if move.shared else [actor]:
            scene.spend(seat, move.name)
    if trial.voided_by:
        why, run.clause = trial.voided_by
        scene.note("void", seat=actor, order=order, why=why)
        run.clause = move.clause
    else:
        scene.note("moved", seat=actor, order=order)
    if effect := move.void_effect if trial.voided_by else move.effect:
        act = Act(actor)
        act.run = run
        effect(act, *(scene.game.seat(arg) if isinstance(arg, int) else arg for arg in order.args))
    run.cause, run.step, run.clause = None, 0, ""


def _draw_missing(scene: Scene) -> None:
    if Missing not in scene.book.answered:
        return
    for seat in scene.living:
        for move in owed(scene, seat):
            clause = scene.fire(Missing(seat)).drawn_by if move.compulsory else None
            if clause is not None and (order := _draw(scene, seat, move)):
                scene.game.orders.append(order)
                scene.run.clause = clause
                scene.tell(teammates(scene, seat) if move.shared else seat, "drawn", order=order)
    scene.run.clause = ""


def _draw(scene: Scene, seat: Seat, move: Move) -> Order | None:
    team = teammates(scene, seat)
    spared = [mate.number for mate in team] if seat.team else []
    lead = scene.lots.draw(team, f"lead/{move.key}") if move.shared else seat
    args: list[int | str] = []
    for place in range(move.least_args):
        legal = choices(scene, lead, move, args, lead, draft=False)
        if not (legal := [value for value in legal if value not in spared]):
            return None
        args.append(scene.lots.draw(legal, f"{move.key}/{lead.number}/{place}"))
    return Order(lead.number, move.name, move.key, args, drawn=True)
