"""The test of victory, and the end of a game."""

from phases.declare.hooks import Parting, Victory
from phases.declare.scene import Scene
from phases.resolve import news
from phases.state import Seat


def test_victory(scene: Scene) -> None:
    ruleset = scene.book.ruleset
    if scene.game.over:
        return
    # Never halfway (T6, M7): while a parting blow may yet fall, the test waits for it.
    if not ruleset.outs.victory_first and any(_may_yet_strike(scene, one) for one in scene.seats):
        return
    if winner := ruleset.winner(scene):
        scene.run.clause = ruleset.victory_clause
        end(scene, winner)


def end(scene: Scene, winner: str | None) -> None:
    """With no winner, the game is called off."""
    game = scene.game
    clause, scene.run.clause = scene.run.clause, ""
    news.release_cards(scene)
    news.announce_secret_outs(scene)
    news.read_wills(scene)
    game.over, scene.run.clause = True, clause
    if winner is None:
        scene.announce("aborted")
        return
    victory = scene.fire(Victory(winner, {seat for seat in game.seats if seat.camp == winner}))
    winners = [seat for seat in game.seats if seat in victory.winners]
    game.winner, game.winners = victory.winner, [seat.number for seat in winners]
    scene.announce("won", winner=victory.winner, winners=winners)


def _may_yet_strike(scene: Scene, seat: Seat) -> bool:
    if not (seat.out and seat.out.parting) or seat.out.quiet:
        return False
    return any(Parting in holder.handlers for holder in scene.book.holders_of(seat, seat.worn))
