"""The director's changes to seats. What follows from them follows by the rules' own code."""

from phases.commands import BringBack, Override, PutOut, SetCamp, SetMark, SetRole, SetUses, Spare
from phases.declare.hooks import Audit, Dealt, Muster, Shifted
from phases.declare.scene import Cleared, Scene
from phases.refusal import Refusal
from phases.resolve import claims, result, sudden
from phases.resolve.offers import seat_numbered
from phases.resolve.teams import sharers
from phases.state import Seat

MOST_USES = 9


def override(scene: Scene, command: Override) -> None:
    check(scene, command)
    change(scene, command)
    if isinstance(command, BringBack | SetRole | SetCamp):
        result.test_victory(scene)


def check(scene: Scene, command: Override) -> None:
    """Whether the game could go on is known only afterwards, and a refusal must change nothing."""
    change(Scene.of(scene.book, scene.game.copy(), scene.run.now), command)


def change(scene: Scene, command: Override) -> None:
    seat = seat_numbered(scene, command.seat)
    scene.run.clause = "C17"
    if not seat.alive and not isinstance(command, BringBack | SetRole | SetCamp):
        raise Refusal("target-out", seat=seat)
    match command:
        case Spare():
            seat.spared = True
            scene.lift(scene.blows_on(seat))
        case PutOut(quiet=quiet):
            sudden.put_out(scene, seat, "director", "C17", quiet=quiet, followed=not quiet)
        case BringBack():
            _bring_back(scene, seat)
        case SetRole(role=role):
            _set_role(scene, seat, role)
        case SetCamp(camp=camp):
            _set_camp(scene, seat, camp)
        case SetUses():
            _set_uses(scene, seat, command)
        case SetMark():
            _set_mark(scene, seat, command)
    scene.fire(Shifted())
    if not scene.at_night:
        scene.fire(Muster())
    scene.fire(Audit())


def _bring_back(scene: Scene, seat: Seat) -> None:
    if seat.out is None:
        raise Refusal("not-out", seat=seat)
    if seat.cards.red_camp:
        raise Refusal("has-red-card", seat=seat)
    if seat.out.announced:
        scene.announce("brought-back", seat=seat)
        # It could neither post nor vote while it was out.
        seat.excused |= not scene.at_night
    seat.out = None
    if seat.last_words == "due":
        seat.last_words = "none"
        claims.take_parting(scene, seat)
    scene.tell(seat, "you-are-back")


def _set_role(scene: Scene, seat: Seat, name: str) -> None:
    if name == seat.title:
        raise Refusal("no-change")
    scene.book.check_seats([name if other is seat else other.title for other in scene.seats])
    role = scene.book.roles[name]
    seat.worn, seat.hand, seat.spent, seat.named = None, [], {}, {}
    scene.become(seat, role)
    moves = scene.book.moves
    seat.standing = {key: one for key, one in seat.standing.items() if not moves[one.key].is_skill}
    scene.game.drafts = [draft for draft in scene.game.drafts if draft.seat != seat.number]
    for handler in role.in_the_rules.handlers.get(Dealt, ()):
        dealt = Dealt(None)
        dealt.enter(scene.run)
        handler.call(dealt, seat)
    scene.tell(seat, "role-changed", role=name)


def _set_camp(scene: Scene, seat: Seat, camp: str) -> None:
    if camp not in scene.book.ruleset.camps:
        raise Refusal("unknown-camp", typed=camp)
    if camp == seat.camp:
        raise Refusal("no-change")
    role = scene.book.roles[seat.title]
    scene.change_sides(seat, camp, role.teams if role.camp == camp else ())
    scene.tell(seat, "camp-changed", camp=camp)


def _set_uses(scene: Scene, seat: Seat, command: SetUses) -> None:
    move = next((move for move in scene.moves_of(seat) if move.name == command.move), None)
    left = scene.uses_left(seat, move) if move else None
    if move is None or left is None or not 0 <= command.left <= MOST_USES:
        raise Refusal("bad-uses", most=MOST_USES)
    for holder in sharers(scene, seat, move):
        scene.spend(holder, move.ledger, left - command.left)
    scene.tell(seat, "uses-changed", move=move.name, count=command.left)


def _set_mark(scene: Scene, seat: Seat, command: SetMark) -> None:
    mark = scene.book.marks.get(command.mark)
    if mark is None or mark not in scene.book.settable_marks or command.count not in (0, 1):
        raise Refusal("bad-mark")
    if bool(command.count) == (seat in mark):
        raise Refusal("no-change")
    if command.count:
        if not scene.mark(seat, mark):
            raise Refusal("immune", seat=seat, mark=mark.name)
    elif mark.single:
        raise Refusal("hand-it-on", mark=mark.name)
    else:
        scene.fire(Cleared(seat, mark))
        scene.unmark(seat, mark)
    if mark.public == "always" or (mark.public and scene.day_has_opened):
        scene.announce("mark-given" if command.count else "mark-taken", seat=seat, mark=mark.name)
