"""A director's phone: open the desk, tap by label, and read what is on the screen."""

SMALL = "killer,police,civilian:3"
M202 = "whisperer,witch,hunter,doctor,knight,crow"


class Desk:
    def __init__(self, game, person=None):
        self.game, self.world, self.person = game, game.world, person or game.director
        self.screen = None

    async def open(self, *labels):
        """No task may take more than three taps before its confirmation."""
        assert len(labels) <= 3
        (self.screen,) = await self.world.say(self.person, "/desk")
        await self.tap(*labels)
        return self.screen.text

    async def tap(self, *labels):
        """Gives the last toast. A person stands for the button of his seat."""
        for label in labels:
            label = label if isinstance(label, str) else self.game.label(label)
            self.press = await self.world.press(self.person, self.screen, label)
        return self.press.toast if labels else ""

    async def do(self, *labels):
        """Gives the confirmation as it was shown."""
        asked = await self.open(*labels)
        assert not self.press.toast, self.press.toast
        await self.tap("Yes")
        assert self.screen.text != asked, self.press.toast
        return asked

    async def refusal(self, *labels):
        before = await self.game.state()
        await self.open(*labels)
        assert same(await self.game.state(), before)
        return self.press.toast

    async def write(self, text, *labels):
        await self.open(*labels)
        return await self.world.say(self.person, text)

    @property
    def labels(self):
        return [button.text for button in self.screen.buttons]


def same(one, other):
    """Seats compare by identity, so games are compared as they are written."""
    return repr(one) == repr(other)


def shown(chat):
    """All that the bot has in a chat, edits and buttons included."""
    messages = getattr(chat, "chat", chat).bot_messages
    return [(one.text, one.edits, one.pinned, [b.data for b in one.buttons]) for one in messages]


class News:
    """What the bot has sent to a chat since this was made."""

    def __init__(self, chat):
        self.chat = getattr(chat, "chat", chat)
        self.start = len(self.chat.bot_messages)

    @property
    def text(self):
        return "\n".join(one.text for one in self.chat.bot_messages[self.start :])


async def seat(game, person):
    return (await game.state()).seat(game.number(person))


async def skip_to(game, window):
    """By `/next`, so that the clock stays where it is."""
    await game.world.say(game.director, "/next")
    while (state := await game.state()).window != window and not state.over:
        await game.world.say(game.director, "/next")


async def outsider(game, name="Zoe"):
    person = game.world.server.user(name)
    game.group.add(person)
    person.start()
    await game.world.settle()
    return person


async def enlist(game, person):
    return await game.world.press(person, game.board("wait"), data=game.data("wait"))


async def co_director(game, name="Zoe", how="Co-direct"):
    person, desk = await outsider(game, name), Desk(game)
    person.open((await desk.open("People")).splitlines()[-1])
    await game.world.settle()
    await desk.do("People", how)
    return person


def is_muted(game, person):
    return not game.group.member(person).may("can_send_messages")
