"""Carrying out moves: one, or a whole window's in the order of their steps."""

from phases.declare.holders import team_name
from phases.declare.hooks import Act, Attempt, Missing
from phases.declare.moves import Move, Target, Timing
from phases.declare.scene import Scene
from phases.resolve.offers import choices, is_open, owed
from phases.resolve.teams import sharers
from phases.state import Order, Seat


def run_window(scene: Scene) -> None:
    game, run, moves = scene.game, scene.run, scene.book.moves
    _draw_missing(scene)
    _remember_targets(scene)

    def place(order: Order) -> tuple[float, int, int, str]:
        move = moves[order.key]
        return move.step, order.actor, move.rank, order.key

    for order in sorted(game.orders, key=place):
        carry_out(scene, order)
    for run.cause, run.clause, finish in run.after_the_steps:  # noqa: B020
        finish()
    run.after_the_steps, run.cause, run.clause = [], None, ""
    game.orders.clear()


def attempt(scene: Scene, order: Order) -> Attempt:
    move = scene.book.moves[order.key]
    trial = Attempt(scene.game.seat(order.actor), move, _acted_on(scene, order, move))
    return trial if move.always else scene.fire(trial)


def carry_out(scene: Scene, order: Order) -> None:
    game, run, move = scene.game, scene.run, scene.book.moves[order.key]
    run.cause, run.step, run.clause = order, move.step, move.clause
    trial = attempt(scene, order)
    actor, named = trial.seat, [game.seat(number) for number in order.seats]
    if trial.spends and move.uses is not None:
        for seat in sharers(scene, actor, move):
            scene.spend(seat, move.ledger)
    if trial.voided_by:
        why, run.clause = trial.voided_by
        scene.note("void", seat=actor, order=order, why=why)
        run.clause = move.clause
    else:
        scene.note("moved", seat=actor, order=order)
        if trial.targets != named:
            scene.note("turned", seats=trial.targets)
        if move.timing is Timing.AT_ITS_STEP and not move.unseen:
            game.visits += [(actor.number, target.number) for target in trial.targets]
    if effect := move.void_effect if trial.voided_by else move.effect:
        act, targets = Act(actor, named), iter(trial.targets)
        act.enter(run)
        effect(act, *(next(targets) if isinstance(arg, int) else arg for arg in order.args))
    run.cause, run.step, run.clause = None, 0, ""


def _acted_on(scene: Scene, order: Order, move: Move) -> list[Seat]:
    """The seats that it names, passed through tonight's swaps and redirects in their order."""
    targets, phase = order.seats, scene.game.phase
    for turning in scene.game.turnings if move.timing is Timing.AT_ITS_STEP else ():
        applies = turning.step < move.step if turning.phase == phase else turning.all_night
        if applies and turning.kind == "swap":
            other = {turning.seat: turning.to, turning.to: turning.seat}
            targets = [other.get(target, target) for target in targets]
        elif applies and targets and turning.seat == order.actor:
            targets = [turning.to, *targets[1:]]
    return [scene.game.seat(number) for number in targets]


def _remember_targets(scene: Scene) -> None:
    """For moves that may not name the same seat two nights running."""
    game, moves = scene.game, scene.book.moves
    if namers := [seat for seat in game.seats if seat.named]:
        in_window = [move for move in moves.values() if move.window is game.window]
        renewed = {move.ledger for move in in_window if is_open(scene, move)}
        for seat in namers:
            seat.named = {name: was for name, was in seat.named.items() if name not in renewed}
    for order in game.orders:
        move = moves[order.key]
        named = [
            int(arg)
            for param, arg in zip(move.params, order.args, strict=False)
            if isinstance(param, Target) and not param.repeat
        ]
        for seat in sharers(scene, game.seat(order.seat), move) if named else ():
            seat.named[move.ledger] = named[:]


def _draw_missing(scene: Scene) -> None:
    if Missing not in scene.book.answered:
        return
    for seat in scene.living:
        for move in owed(scene, seat):
            clause = scene.fire(Missing(seat, move)).drawn_by if move.compulsory else None
            if clause is not None and (order := _draw(scene, seat, move)):
                scene.game.orders.append(order)
                scene.run.clause = clause
                scene.tell(sharers(scene, seat, move), "drawn", order=order)
    scene.run.clause = ""


def _draw(scene: Scene, seat: Seat, move: Move) -> Order | None:
    # A lasting team, as of two lovers, is a bond and no side.
    own = {team for team in seat.teams if not scene.book.teams[team_name(team)].lasting}
    spared = [mate.number for mate in scene.living if not own.isdisjoint(mate.teams)]
    lead = scene.lots.draw(sharers(scene, seat, move), f"lead/{move.key}")
    args: list[int | str] = []
    for place in range(move.least_args):
        legal = choices(scene, lead, move, args, lead, draft=False)
        if not (legal := [value for value in legal if value not in spared]):
            return None
        args.append(scene.lots.draw(legal, f"{move.key}/{lead.number}/{place}"))
    return Order(lead.number, move.name, move.key, args, drawn=True)
