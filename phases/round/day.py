"""The phases of a day, and what follows the last of them."""

from phases.clock import motions
from phases.conduct import lurking
from phases.declare.hooks import DayCloses, DayEnds, DayOpens, Muster
from phases.declare.phase import Phase
from phases.declare.scene import Scene
from phases.resolve import ballots, news, outs, partings, result
from phases.state import Window


class Poll(Phase):
    """A vote that is no day of its own, such as a run-off, or an election before a night's outs."""

    window = Window.DAY

    def open(self, scene: Scene) -> None:
        game = scene.game
        game.ballots, game.lapsed_voters, game.vote_called_off = [], [], False
        if game.clock and not self.whole_day:
            motions.begin_poll(scene)

    def close(self, scene: Scene) -> None:
        game, ahead = scene.game, list(scene.game.coming)
        ballots.drop_void_ballots(scene)
        scene.announce("day-closes")
        with outs.night_kept_waiting(scene):
            ballots.count(scene)
            exiled = outs.make_final(scene)
        if self.exiles and not exiled and game.coming == ahead:
            scene.announce("nobody-exiled")
        news.announce_outs(scene, exiled)


class Day(Poll):
    """A whole day: the night's news, talk on the day's own clock, and a vote."""

    whole_day = True

    def open(self, scene: Scene) -> None:
        super().open(scene)
        for seat in scene.seats:
            seat.posts, seat.spared = 0, False
        if not scene.book.ruleset.outs.wills_at_dusk:
            # Whoever fell as dawn closed gets no more time than the rest: it would show why (M5).
            news.read_wills(scene)
        news.release(scene, "all")
        scene.fire(DayOpens())
        scene.fire(Muster())
        if scene.game.clock:
            motions.begin_day(scene)

    def close(self, scene: Scene) -> None:
        lurking.note_faults(scene)
        super().close(scene)


def finish(scene: Scene, *, dusk_follows: bool) -> None:
    """The day's last vote has closed, and night is about to fall."""
    game = scene.game
    scene.fire(DayCloses())
    for seat in game.seats:
        seat.spared = seat.excused = False
    result.test_victory(scene)
    if not game.over and not (game.clock and dusk_follows):
        settle_partings(scene)
    if not game.over:
        lurking.card_those_noted(scene)


def settle_partings(scene: Scene) -> None:
    partings.settle(scene, partings.awaited(scene))
    if not scene.game.over:
        scene.fire(DayEnds())
