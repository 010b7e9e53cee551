"""Making a set-up with buttons."""

import random

import pytest

from bot.app import backup, moving_games, restore
from bot.store import keys
from roles.documents.nodes import Document, compose
from roles.setups.format import to_yaml
from roles.setups.reading import read_node
from tests.bot.features.setups.hosting import Host
from tests.roles.setups.samples import READER, WALLFACER
from tests.world import Played

MADE = """\
title: Night at the Opera
secret: true
settings: {first: day, pace: live}
camps: {Town: outlast, Mafia: parity, Ghosts: bystanders}
teams: {Gang: {abilities: [kill]}}
roles:
  Townie: {camp: Town}
  Goon: {camp: Mafia, teams: [Gang]}
  Stage-Hand:
    label: Stage Hand
    camp: Mafia
    teams: [Gang]
    text: <b>Pull</b> { $rope }
    abilities: [{do: block, name: Trip, uses: 2, repeat: false}]
    shows: {camp: Town}
table: {Townie: 6, Goon: 2, Stage-Hand: 1}
"""


async def test_a_game_of_ones_own(world):
    host = Host(world)
    await host.say("/setups")
    await host.tap("New set-up", "Open rules")
    await host.say("Night at the Opera")
    await host.tap("Roles", "New role")
    await host.say("Stage Hand")
    await host.tap("Mafia", "Describe")
    await host.say("<b>Pull</b> { $rope }")
    await host.tap("Ability", "Block", "Uses", "2", "Same player", "Rename")
    await host.say("Trip")
    await host.tap("Back", "Checked camp", "Town")
    assert "Stage Hand\n<b>Pull</b> { $rope }\n• Trip: At night" in host.page.text
    await host.tap("Back", "Table")
    await host.count("Townie", "+")
    await host.tap("Back", "Camps", "New camp")
    await host.say("Ghosts")
    await host.tap(
        "Nothing", "Back", "Back", "Secret", "House rules", "Starts with", "Day", "Other"
    )
    await host.say("pace = live")
    await host.tap("Back")
    assert "/newgame Night at the Opera" in host.page.text
    assert await host.setups() == [READER.read(MADE)]

    await host.tap("File")
    sent = host.last.document
    assert sent.name == "Night-at-the-Opera.yaml"
    assert READER.read(sent.content.decode()) == READER.read(MADE)


async def test_a_renamed_board_in_chinese(world):
    host = Host(world, language="zh-hans")
    await host.say("/setups")
    await host.tap("新建", "内置板子", "六人局")
    await host.say("三国")
    await host.tap("角色卡", "返回", "🎭", "预言家", "改名")
    assert "已经有“守卫”" in await host.say("守卫")
    await host.say("诸葛亮")
    await host.tap("返回", "配置", "规则自带", "女巫")
    (setup,) = await host.setups()
    assert setup.roles["诸葛亮"].like == "seer"
    assert setup.tables == [{"werewolf": 2, "诸葛亮": 1, "guard": 1, "villager": 2, "witch": 1}]


async def test_a_half_made_setup_is_kept_and_says_what_it_lacks(world):
    host = Host(world)
    await host.say("/setups")
    await host.tap("New set-up", "Open rules", "Keep", "Table")
    await host.count("Goon", "-")
    await host.count("Goon", "-")
    await world.restart()
    await host.say("/setups")
    await host.tap("🚧 My game")
    assert "can't be played yet" in host.page.text
    assert "Not at any table yet: Goon" in host.page.text
    assert "Finish its table" in (await host.tap("Test balance")).toast


async def test_a_mistake_changes_nothing_and_the_question_stands(world):
    host = Host(world)
    await host.say(WALLFACER)
    before = await host.setups()
    await host.tap("Camps", "ETO")
    assert "信徒, 智子" in (await host.tap("Delete")).toast
    await host.tap("Back", "Back", "House rules", "Other")
    assert "Nothing was changed" in await host.say("pace=never")
    await host.tap("Cancel", "Back", "Title")
    assert "the limit is 80" in await host.say("x" * 81)
    host.person.send_photo()
    await world.settle()
    assert "only words" in host.last.text
    assert await host.setups() == before
    await host.say("Shorter")
    assert (await host.setups())[0].title == "Shorter"


async def test_deleting_asks_first_and_an_older_button_hits_nothing_else(world):
    host = Host(world)
    await host.say(WALLFACER)
    await host.tap("Roles", "史强", "Delete")
    page, yes = host.page, host.page.button("Delete").data
    await world.press(host.person, page, data=yes)
    assert "has been deleted" in (await world.press(host.person, page, data=yes)).toast
    stranger = Host(world, "Sam")
    await stranger.say("/setups")
    assert "no longer there" in (await world.press(stranger.person, stranger.page, data=yes)).toast
    assert list((await host.setups())[0].roles) == ["市民", "罗辑", "信徒", "智子"]

    await host.tap("Back", "Delete", "Keep", "Copy", "Keep", "Delete", "Delete")
    assert [setup.title for setup in await host.setups()] == ["面壁计划"]
    assert len(await world.store.keys_under(keys.setup(""))) == 1


NAMES = ["vote", "Seer", "__class__", "../x", "12", "{ $a }", "长" * 40, "a,b", "null", "🐺", "“q”"]


PRESSES = 80


def is_an_edit(data):
    """And not a way out of the set-up, or its deletion."""
    _, _, kind, *fields = data.split(":")
    return kind not in ("list", "do", "trial") and not (kind == "remove" and "setup" in fields)


@pytest.mark.parametrize("start", ["Open rules", "Werewolf"])
async def test_whatever_is_pressed_it_stays_a_file_that_reads_back(world, start):
    host, luck = Host(world), random.Random(1)
    await host.say("/setups")
    await host.tap("New set-up", start, "Keep")
    for _ in range(PRESSES):
        pressed = luck.choice([one.data for one in host.page.buttons if is_an_edit(one.data)])
        await world.press(host.person, host.page, data=pressed)
        if ":ask:" in pressed:
            await host.say(luck.choice(NAMES))
    (setup,) = await host.setups()
    setup.tables = []
    assert read_node(compose(Document(1, to_yaml(setup))), READER, in_script=True) == setup


async def test_a_game_keeps_its_own_copy_and_a_backup_holds_both(world):
    host = Host(world)
    await host.say("/setups")
    await host.tap("New set-up", "ready-made", "Mafia", "Keep")
    assert "/newgame Mafia 2" in host.page.text
    (saved,) = await host.saved()
    game = Played(world, world.server.group("Club", host.person, bot="admin"), host.person, [])
    await game.say(host.person, "/newgame Mafia 2")
    archive = await backup.take(world.store, world.clock.now())
    await host.tap("Delete", "Delete")
    assert (await game.match()).settings.setup == saved.text

    await restore.restore(world.services, archive, force=True)
    await moving_games.hand_over(world.services, world.clock.now())
    assert await host.saved() == [saved]
