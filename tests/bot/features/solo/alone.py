"""One person at a solo game."""

from tests.world import heard


class Alone:
    def __init__(self, world, person=None):
        self.world, self.person = world, person or world.server.user("Ann")

    async def say(self, text):
        """Gives the words of the bot's new messages."""
        return "\n".join(one.text for one in await self.world.say(self.person, text))

    @property
    def screen(self):
        return next(one for one in reversed(self.person.chat.bot_messages) if one.buttons)

    def offers(self, label):
        return any(label in button.text for button in self.screen.buttons)

    async def tap(self, label):
        button = next(one for one in self.screen.buttons if label in one.text)
        return await self.world.press(self.person, self.screen, data=button.data)

    async def match(self):
        found = [one async for one in self.world.store.matches() if one.chat == self.person.id]
        assert len(found) <= 1
        return found[0] if found else None

    async def seat(self):
        match = await self.match()
        seats = zip(match.game.seats, match.players, strict=True)
        return next(seat for seat, player in seats if not player.computer)

    async def play_out(self):
        """He only ever goes on, and skips to the end once he can."""
        for _ in range(60):
            if (await self.match()).game.over:
                await self.world.wait(1)
                return
            if self.offers("⏭"):
                await self.tap("⏭")
                while not (await self.match()).game.over:
                    await self.world.wait(1)
            else:
                await self.tap("▶")
        raise AssertionError(heard(self.person))

    async def reach_the_day(self):
        while not self.offers("Count votes"):
            await self.tap("▶")
