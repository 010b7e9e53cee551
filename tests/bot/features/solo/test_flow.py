"""A solo game from the deal to the chronicle, at the person's own pace."""

import pytest

from bot.app import archive, backup, restore
from tests.bot.features.solo.alone import Alone
from tests.world import heard


async def test_a_newcomer_gets_from_start_to_the_chronicle_with_one_button(world):
    ann = Alone(world)
    await ann.say("/start")
    await ann.tap("Play now")
    assert len((await ann.match()).players) == 9
    await ann.play_out()
    days, messages = (await ann.match()).game.day, ann.person.chat.bot_messages
    assert "Who was who" in messages[-2].text
    assert messages[-1].document
    assert len(messages) <= 4 + 5 * days
    assert "closes" not in heard(ann.person)
    stats = await ann.say("/stats")
    assert "Games: 0." in stats
    assert "Solo games, counted apart: 1." in stats


@pytest.mark.parametrize("rules", ["three-body 8", "m202 8", "mafia"])
async def test_other_rules_play_to_their_end(world, rules):
    ann = Alone(world)
    await ann.say(f"/solo {rules}")
    await ann.play_out()
    assert (await ann.match()).game.winner


async def test_a_move_made_days_later_counts_after_an_outage_and_a_restore(world, tmp_path):
    ann = Alone(world)
    await ann.say("/solo seer")
    told = len(ann.person.chat.history)
    await world.restart(down_for=3600)
    archive.write(await backup.take(world.store, world.clock.now()), tmp_path / "backup")
    await world.store.redis.flushall()
    await restore.restore(world.services, archive.read(tmp_path / "backup"), force=False)
    await world.restart()
    await world.wait(2 * 24 * 3600)
    assert len(ann.person.chat.history) == told
    assert not (await ann.match()).game.paused
    night = ann.screen
    await ann.tap("🤖")
    assert "🔍" in await ann.say("/next")

    turn = (await ann.match()).game.turn
    await world.press(ann.person, night, data=night.buttons[-1].data)
    assert (await ann.match()).game.turn == turn


async def test_the_table_answers_his_words_and_a_wolf_can_act_at_once(world):
    ann = Alone(world)
    await ann.say("/solo nine werewolf")
    assert "👥" in ann.person.chat.bot_messages[0].text.rpartition("Night 1")[2]
    await ann.say("the quiet one first")
    notes = await world.store.notes((await ann.match()).id)
    assert (notes[-2].kind, notes[-2].text) == ("team", "the quiet one first")
    assert notes[-1].seat != notes[-2].seat

    await ann.reach_the_day()
    own = (await ann.seat()).number
    other = next(
        one.number for one in (await ann.match()).game.seats if one.alive and one.number != own
    )
    assert "claims Seer" in await ann.say(f"I'm the seer, {other} is a wolf")
    assert "chronicle" in await ann.say("trust me")
    assert "Your vote is on" in await ann.say(f"/vote {other}")
    assert "trust me" in await ann.say(f"/posts {own}")
    await ann.say("/act explode")
    await ann.tap(ann.screen.buttons[0].text)
    assert not (await ann.seat()).alive
