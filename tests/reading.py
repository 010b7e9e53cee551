"""Small tables, and ways of reading a chat as its people do."""

SIX = "killer:2,police,civilian:3"
FIVE = "killer,police,civilian:3"
FOUR = "killer,civilian:3"
M202 = "m202 lurking=off"


def labels(message):
    return [button.text for button in message.buttons]


def latest(chat, words):
    """The bot's latest message with these words in it."""
    messages = getattr(chat, "chat", chat).bot_messages
    found = [message for message in messages if words in message.text]
    assert found, f"no {words!r} in {[message.text for message in messages[-3:]]}"
    return found[-1]


def status_board(game):
    return next(message for message in game.group.bot_messages if "📋" in message.text)


async def ballots(game):
    return [(ballot.voter, ballot.target) for ballot in (await game.state()).ballots]


async def vote_together(game, voters, target):
    """Presses that arrive in one batch."""
    data = game.ballot(game.number(target) if target else 0)
    presses = [voter.press(game.board("vote"), data=data) for voter in voters]
    await game.world.settle()
    return presses


async def exile(game, target):
    state = await game.state()
    living = [one for one, seat in zip(game.seats, state.seats, strict=True) if seat.alive]
    await vote_together(game, [one for one in living if one is not target], target)
    await game.close()


async def skip_to(game, moment):
    await game.world.wait(moment - game.world.clock.now())
