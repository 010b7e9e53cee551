"""`/stats`: what is counted, when, and how it is erased."""

from tests.bot.features.chronicle.test_sending import rule

TABLE = "killer,police,civilian:2"


async def stats(world, person, chat=None):
    return (await world.say(person, "/stats", chat))[-1].text


async def stored(world):
    redis = world.store.redis
    return {key: await redis.get(key) for key in await redis.keys("bansha:stats:*")}


async def test_a_game_counts_once_as_it_closes_and_a_person_can_erase_his_part(world):
    game = await world.game(TABLE, "three-body language=en", kind="basic")
    killer, police = game.the("killer"), game.the("police")
    await rule(game, "win", "killers")
    await world.say(game.director, "/award Best knife")
    await game.tap(game.director, game.label(killer))
    assert "No games counted" in await stats(world, killer)
    await rule(game, "finish")
    await world.wait(25 * 3600)

    own = await stats(world, killer)
    assert all(one in own for one in ("Games: 1. Wins: 1.", "Killer: won 1 of 1", "Best knife × 1"))
    assert "Games: 1. Wins: 0." in await stats(world, police)
    assert "No games counted" in await stats(world, game.director)
    before = await stats(world, police, game.group)
    assert f"{killer.first_name}: won 1 of 1 · 🏅 1" in before
    assert "Civilian: won 0 of 2" in before

    upgraded = game.group.upgrade()
    await world.settle()
    assert await stats(world, police, upgraded) == before

    await game.tap(killer, "Erase", "Keep them")
    assert "Games: 1" in killer.chat.last.text
    await game.tap(killer, "Erase", "Yes")
    assert "No games counted" in await stats(world, killer)
    after = await stats(world, police, upgraded)
    assert f"{killer.first_name}:" not in after and f"{police.first_name}:" in after
    assert str(killer.id) not in repr(await stored(world))


async def test_an_aborted_game_does_not_count(world):
    game = await world.game(TABLE, "three-body language=en")
    await rule(game, "abort")
    await world.wait(25 * 3600)
    assert (await game.match()).closed
    assert await stored(world) == {}


async def test_a_computer_player_does_not_count(world):
    game = await world.game(TABLE, "three-body language=en")
    await rule(game, "replace", game.number(game.the("killer")), 0)
    await rule(game, "win", "killers")
    await rule(game, "finish")
    shown = await stats(world, game.director, game.group)
    assert "Police: won 0 of 1" in shown
    assert "Killer: won" not in shown
    assert len(await stored(world)) == 3 + 1


async def test_a_setups_roles_are_kept_as_text_and_a_seat_wins_on_its_own_terms(world):
    game = await world.game("townie:2,goon,survivor", "mafia")
    survivor, townie = game.the("survivor"), game.the("townie")
    await rule(game, "win", "mafia")
    await rule(game, "finish")
    await world.wait(400 * 24 * 3600)
    assert await game.match() is None
    own = await stats(world, survivor)
    assert all(one in own for one in ("Wins: 1.", "Mafia (1 played)", "Survivor: won 1 of 1"))
    assert "Townie: won 0 of 2" in await stats(world, townie, game.group)
