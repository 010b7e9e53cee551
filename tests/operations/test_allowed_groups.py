"""BANSHA_ALLOWED_GROUPS."""

from tests.world import heard


async def test_only_allowed_groups_play_and_an_upgrade_keeps_the_right(world):
    dora = world.server.user("Dora", started=True)
    ours, theirs = (world.server.group(name, dora, kind="basic") for name in ("Ours", "Theirs"))
    world.services.allowed_groups = frozenset({ours.id})
    await world.say(dora, "/newgame", theirs)
    assert str(theirs.id) in heard(theirs)
    upgraded = ours.upgrade()
    await world.settle()
    await world.restart()
    world.services.allowed_groups = frozenset({ours.id})
    await world.say(dora, "/newgame", upgraded)
    assert [match.chat async for match in world.store.matches()] == [upgraded.id]
