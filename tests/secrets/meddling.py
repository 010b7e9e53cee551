"""The director's part in a pair of twin games: overrides and undos, in secret and in the open."""

from phases import Scene, Window, engine
from phases.commands import GiveCard
from phases.resolve.teams import teammates


class Meddler:
    """It takes the same number of steps on both sides, whatever it does in them."""

    def __init__(self, watch):
        self.watch, self.game, self.world = watch, watch.game, watch.world

    async def override_in_secret(self, state):
        """On one side only. The viewer's moves come after it, so the undo has to keep them."""
        if self.watch.side:
            number = self._stranger(state)
            # Sparing a seat in the late window would rightly change whom a witch is shown.
            if state.window is Window.LATE:
                self.game.director.say(f"/for {number} will by another hand")
            else:
                await self._press("ask", "spare", number)
        await self.watch.step()

    async def undo_in_secret(self):
        if self.watch.side:
            await self._undo("override")
        await self.watch.step()

    async def meddle_at_dawn(self):
        """Alike on both sides, with a seat that is dying on only one of them."""
        red = GiveCard(self.watch.dying_on_one_side, "red")
        # An ending shows everything by right, so the pair would be no twins after it.
        ends = any(self._would_end(plan.turns[-1].after, red) for plan in self.watch.plans)
        self.game.director.say(f"/card {red.seat} {'yellow' if ends else 'red'}")
        await self.watch.step()
        for kind in "override", "window":
            await self._undo(kind)
            await self.watch.step()

    def _would_end(self, state, command):
        state = state.copy()
        engine.apply(self.world.library.books[state.ruleset], state, command, state.clock.opened)
        return state.over

    def _stranger(self, state):
        scene = Scene.of(self.world.library.books[state.ruleset], state)
        known = [state.seat(self.watch.viewer), *teammates(scene, state.seat(self.watch.viewer))]
        return next(seat.number for seat in scene.living if seat not in known)

    async def _undo(self, kind):
        snapshots = await self.world.store.snapshots(self.game.id)
        await self._press("redo", kind, [one.place for one in snapshots if one.kind == kind][-1], 1)

    async def _press(self, verb, *args):
        """Straight to the confirming press, so that the desk's own mail takes no time."""
        match, director = await self.game.match(), self.game.director
        stamp = f"{match.game.turn}.{match.desk_actions}"
        director.press(director.chat.last, data=self.game.data(verb, *args, stamp))
        await self.world.take_updates()
        assert (await self.game.match()).desk_actions > match.desk_actions
