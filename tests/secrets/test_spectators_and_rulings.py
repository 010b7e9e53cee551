"""Twin games, in only one of which someone watches and the director makes secret rulings."""

from bot.features.spectators import following
from phases import Window
from tests.secrets.twins import Story, twins
from tests.secrets.watching import Watch

# A mute can be seen in the group's list of members, as an out seat's can.
SETTINGS = "mute=off"
PROBES = ["/status", "/watch", "/sheet", "/log"]


class Watched(Watch):
    """It takes the same number of steps on both sides."""

    async def _window(self, turn, *, is_last):
        game, spectator = self.game, self.standing_by[0]
        if turn is self.plan.turns[0]:
            if self.side:
                await self.world.say(spectator, f"/start watch_{game.id}")
                await game.tap(game.director, "Let them watch", "Yes")
                assert (await game.match()).spectators[0].admitted
            await self.step()
        if self.side:
            for page in "moves", "chats:0":
                spectator.press(spectator.chat.last, data=game.data("watch", page))
            if turn.before.window is Window.NIGHT:
                game.director.say(f"/sheet tell {self._stranger(turn.before)} Sleep well")
        await self.step()
        await super()._window(turn, is_last=is_last)

    def _stranger(self, state):
        return next(one.number for one in state.seats if one.alive and one.number != self.viewer)


async def differences(compare, library):
    plans = twins(library.books["three-body"], 0, 1, Story())
    return await compare("three-body", plans, settings=SETTINGS, only=PROBES, watch=Watched)


async def test_neither_a_spectator_nor_a_ruling_shows(compare, library):
    assert not await differences(compare, library)


async def test_a_planted_word_of_a_spectator_is_found(compare, library, monkeypatch):
    monkeypatch.setattr(following, "_send", lambda room, user, screen: room.post("Psst"))
    assert "Psst" in str((await differences(compare, library))["player"])
