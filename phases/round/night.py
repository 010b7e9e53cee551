"""The phases of a night: those in which moves are sent, and the dawn that makes its outs final."""

from phases.conduct import cards
from phases.declare.hooks import DawnOpens, LateOpens, Muster, NightBegins, NightEnds, NightJudged
from phases.declare.phase import Phase
from phases.declare.scene import Scene
from phases.resolve import news, orders, outs, partings, result, rulings, steps
from phases.round import day
from phases.state import Window


class Night(Phase):
    """Moves are sent in secret, and carried out as it closes."""

    window = Window.NIGHT

    def close(self, scene: Scene) -> None:
        # A waiting red may have fallen a moment ago, in this same command.
        orders.drop_void_orders(scene)
        steps.run_window(scene)


class Dusk(Night):
    """It gives those who went out by day the time for their parting orders."""

    window = Window.DUSK
    worth_holding = False

    def close(self, scene: Scene) -> None:
        game, living = scene.game, list(scene.living)
        # Their blows still belong to the day, as they do in a script, which waits for nobody.
        game.day, game.window, game.phase = game.day - 1, Window.DAY, ""
        day.settle_partings(scene)
        game.day, game.window, game.phase = game.day + 1, self.window, self.name
        if scene.book.ruleset.outs.wills_at_dusk:
            news.read_wills(scene, just_fallen=living)
        cards.give_held(scene, dusk_closes=True)
        if not game.over:
            if game.clock:
                scene.fire(NightBegins())
            super().close(scene)


class Late(Night):
    """For moves that answer what the night window has done."""

    window = Window.LATE

    def open(self, scene: Scene) -> None:
        scene.fire(LateOpens())


class Dawn(Phase):
    """The night's outs are final, and secret while they give their parting orders."""

    window = Window.DAWN
    worth_holding = False

    def open(self, scene: Scene) -> None:
        outs.make_final(scene, by_night=True)
        judge(scene)
        result.test_victory(scene)
        if not scene.game.over:
            scene.fire(DawnOpens())

    def close(self, scene: Scene) -> None:
        news.release_cards(scene)
        tonight = (scene.game.day, True)
        if all(
            not seat.out or (seat.out.day, seat.out.at_night) != tonight for seat in scene.seats
        ):
            scene.announce("peaceful-night")
        living = list(scene.living)
        partings.settle(scene, partings.awaited(scene))
        if scene.book.ruleset.outs.wills_at_dusk and not scene.game.over:
            news.read_wills(scene, just_fallen=living)


DUSK, NIGHT, LATE, DAWN = Dusk("dusk"), Night("night"), Late("late"), Dawn("dawn")


def fall(scene: Scene) -> None:
    """A night's first phase has opened."""
    game = scene.game
    game.day += 1
    game.turnings, game.visits = [], []
    scene.fire(Muster())
    if not (game.clock and game.window is Window.DUSK):
        scene.fire(NightBegins())


def end_moves(scene: Scene) -> None:
    """The last of its phases for moves has closed."""
    scene.fire(NightEnds())
    rulings.end_the_night(scene)
    news.release(scene, "seats")


def judge(scene: Scene) -> None:
    """The night's outs are final, and victory is yet to be tested."""
    scene.fire(NightJudged())
    rulings.change_seats(scene)
