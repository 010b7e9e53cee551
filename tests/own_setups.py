"""Games of a set-up that a test has written in YAML."""

from bot.text.setup_reader import SetupReader
from roles.setups.format import to_text


async def give_setup(game, setup):
    """To a game that is signing up."""

    async def adopt(tx):
        settings = (await tx.room(game.id)).match.settings
        settings.ruleset, settings.setup, settings.table = setup.base, to_text(setup), []

    await game.world.services.run(adopt)


async def setup_game(world, text, players):
    game = await world.lobby("", players)
    await give_setup(game, SetupReader(world.library).read(text))
    await game.say(game.director, "/begin")
    if await game.state() is None:
        await game.tap(game.director, "Deal these roles")
    await game.learn_the_deal()
    return game
