"""With `bystanders=off`, those without a seat cannot post in a running game's chat."""

import pytest

from tests.bot.features.muting.test_silence import confirm
from tests.reading import FIVE
from tests.world import heard


@pytest.mark.parametrize("setting", ["bystanders=off", ""])
async def test_only_bystanders_talk_is_deleted_and_only_during_the_game(world, setting):
    game = await world.game(FIVE, setting)
    group, (bystander, admin) = game.group, map(world.server.user, ["By", "Admin"])
    for person in bystander, admin:
        group.add(person)
        person.start()
    group.promote(admin)
    talk = [bystander.say(text, group) for text in ("it is 3", "/status it is 3", "/rules its 3")]
    talk.append(bystander.send_sticker(group))
    kept = [one.say("hello", group) for one in (admin, game.director, game.seats[0])]
    kept.append(bystander.say("/status", group))
    await world.settle()
    await confirm(game, "abort")
    kept.append(bystander.say("good game", group))
    await world.settle()
    assert [one.deleted for one in talk] == [bool(setting)] * 4
    assert ("its 3" in heard(group)) != bool(setting)
    assert not any(one.deleted for one in kept)
    assert heard(bystander).count("I deleted your message") == bool(setting)
