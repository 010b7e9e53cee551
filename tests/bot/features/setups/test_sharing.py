"""Sharing by a link, and keeping a secret set-up's readers off its seats."""

import re

from tests.bot.features.setups.hosting import Host
from tests.roles.setups.samples import WALLFACER
from tests.world import Played, heard


async def link_of(host):
    await host.tap("Share")
    return re.search(r"https://\S+", host.page.text)[0]


async def follow(reader, link):
    reader.person.open(link)
    await reader.world.settle()
    return reader.last.text


async def test_a_reader_gets_a_copy_until_the_link_is_turned_off(world):
    host, friend = Host(world), Host(world, "Fay")
    await host.say(WALLFACER.replace("secret: true", ""))
    link = await link_of(host)
    assert "no longer works" in await follow(friend, link[:-1] + "01"[link[-1] == "0"])
    assert "史强" in await follow(friend, link)
    offer = friend.page
    await friend.tap("Save a copy")
    assert await friend.setups() == await host.setups()
    await host.tap("Turn the link off")
    assert "no longer works" in await follow(friend, link)
    assert "no longer works" in (await world.press(friend.person, offer, "Save")).toast


async def test_whoever_has_read_a_secret_setup_takes_no_seat(world):
    host, early, late, by_file, player = (Host(world, name) for name in "ABCDE")
    await host.say(WALLFACER)
    link = await link_of(host)
    assert "史强" not in await follow(early, link)
    await early.tap("Read it")
    await by_file.send_file(WALLFACER)
    await player.say("/start")

    others = [one.person for one in (early, late, by_file, player)]
    group = world.server.group("Club", host.person, others, bot="admin")
    game = Played(world, group, host.person, others)
    await game.say(host.person, "/newgame 面壁计划")
    await follow(late, link)
    await late.tap("Read it")
    for person in host.person, *others:
        await world.press(person, game.board("join"), data=game.data("join"))
    assert [one.account.id for one in (await game.match()).players] == [player.person.id]

    # The game's own copy stays secret, whatever becomes of the saved one.
    await host.say("/setups 面壁计划")
    await host.tap("Secret")
    assert "You have a seat" in await follow(player, link)
    assert "史强" not in heard(player.person)


async def test_a_reader_of_the_original_takes_no_seat_in_a_game_of_its_copy(world):
    author, host, reader = (Host(world, name) for name in "ABC")
    await author.say(WALLFACER)
    link = await link_of(author)
    await follow(host, link)
    await host.tap("Read it", "Save a copy")
    await reader.say("/start")
    await follow(reader, link)
    await reader.tap("Read it")

    group = world.server.group("Club", host.person, [reader.person], bot="admin")
    game = Played(world, group, host.person, [reader.person])
    await game.say(host.person, "/newgame 面壁计划")
    press = await world.press(reader.person, game.board("join"), data=game.data("join"))
    assert (await game.match()).players == []
    assert "secret" in press.toast
