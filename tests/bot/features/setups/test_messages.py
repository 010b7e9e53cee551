"""A host who also plays somewhere: his words go to the editor or to his game, never astray."""

import pytest

from tests.bot.features.setups.hosting import Host
from tests.roles.setups.samples import WALLFACER
from tests.world import heard


@pytest.fixture
async def game(world):
    return await world.game("killer:2,police,civilian:4", "masked=on")


async def asked_for_a_title(host):
    await host.say("/setups")
    await host.tap("New set-up", "Open rules")
    return host.page


async def titles(host):
    return [setup.title for setup in await host.setups()]


async def test_nothing_typed_for_the_editor_is_spoken_at_the_table(world, game):
    host = Host(world, person=game.the("police"))
    await host.say("/say")
    await host.say("Good morning")
    assert "Good morning" in heard(game.group)

    await host.say(WALLFACER)
    assert await titles(host) == []
    await game.tap(host.person, "Add it to my set-ups")
    question = await asked_for_a_title(host)
    await host.say("First line")
    await host.say("Second line")
    await world.wait(3600)
    await host.say("Late answer", reply_to=question)
    assert await titles(host) == ["Late answer", "面壁计划"]
    assert not any(one in heard(game.group) for one in ("面壁", " line", "Late answer"))


async def test_a_teams_talk_is_never_taken_by_the_editor(world, game):
    host, mate = Host(world, person=game.all("killer")[0]), game.all("killer")[1]
    await asked_for_a_title(host)
    (title,) = await titles(host)
    await world.say(mate, "/team Whom tonight?")
    await host.say("A reply", reply_to=host.last)
    await host.say("And more")

    await host.say(f"/setups {title}")
    await host.tap("Title")
    await host.say("/team")
    await host.say("After a command")

    await host.say(f"/setups {title}")
    await host.tap("Title")
    await world.wait(3600)
    await host.say("An hour later")
    assert await titles(host) == [title]
    assert "A reply" in heard(mate)
    assert "After a command" in heard(mate)
