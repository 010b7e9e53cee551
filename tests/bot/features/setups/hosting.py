"""A host at the editor."""

from bot.core import saved_setups
from roles.setups.format import from_text


class Host:
    def __init__(self, world, name="Hana", language="en", person=None):
        self.world = world
        self.person = person or world.server.user(name, language=language, started=True)

    @property
    def page(self):
        """The latest message that has buttons."""
        return next(one for one in reversed(self.person.chat.bot_messages) if one.buttons)

    @property
    def last(self):
        return self.person.chat.bot_messages[-1]

    async def say(self, text, **how):
        """Gives all that he is answered."""
        return "\n".join(one.text for one in await self.world.say(self.person, text, **how))

    async def tap(self, *labels):
        for label in labels:
            press = await self.world.press(self.person, self.page, label)
        return press

    async def count(self, role, sign):
        (row,) = [row for row in self.page.keyboard if len(row) == 3 and role in row[1].text]
        await self.world.press(self.person, self.page, data=row[0 if sign == "-" else 2].data)

    async def send_file(self, content, name="game.yaml"):
        self.person.send_document(name, content if isinstance(content, bytes) else content.encode())
        await self.world.settle()
        return self.last.text

    async def saved(self):
        """His set-ups as they are stored, the latest first."""

        async def read(tx):
            entries = (await saved_setups.setup_list(tx, self.person.id)).entries
            return [await saved_setups.own_setup(tx, self.person.id, one.id) for one in entries]

        return await self.world.services.run(read)

    async def setups(self):
        return [from_text(one.text) for one in await self.saved()]
