"""A seat hears when its order dies, when one move replaces another, and when it is carded."""

import pytest

from tests.bot.features.desk.directing import M202, Desk, News
from tests.reading import exile, labels, latest
from tests.world import heard

CALM = "m202 lurking=off"


@pytest.mark.parametrize("by_director", [False, True])
async def test_the_hunter_hears_that_his_target_is_out_and_his_tick_goes(world, by_director):
    game = await world.game(M202, CALM)
    hunter, crow = game.the("hunter"), game.the("crow")
    await game.until("day")
    await game.act(hunter, "shoot", crow)
    (panel,) = await world.say(hunter, "/act")
    assert f"✅ Shoot → {game.label(crow)}" in panel.text
    news = News(hunter)
    await (Desk(game).do(crow, "Put out") if by_director else exile(game, crow))
    assert news.text.count("This move is cancelled") == 1
    assert any("Shoot" in label for label in labels(latest(hunter, "This move is cancelled")))
    assert "✅" not in panel.text


async def test_the_hunters_panel_is_still_while_his_targets_death_is_secret(world):
    game = await world.game(M202, CALM)
    hunter, crow = game.the("hunter"), game.the("crow")
    await game.until("night")
    await game.act(hunter, "shoot", crow)
    (panel,) = await world.say(hunter, "/act")
    await game.act(game.the("whisperer"), "kill", crow)
    await game.until("dawn")
    await game.act(hunter, "shoot", crow)
    assert (panel.edits, "cancelled" in heard(hunter)) == (0, False)
    await game.close()
    assert "This move is cancelled" in heard(hunter)
    assert "✅" not in panel.text


@pytest.mark.parametrize("how", ["typed", "pressed", "by the director"])
async def test_a_poison_draft_says_that_it_replaces_the_save(world, how):
    game = await world.game(M202, CALM)
    witch, crow = game.the("witch"), game.the("crow")
    await game.act(witch, "save", "anyone")
    (panel,) = await world.say(witch, "/act")
    news = News(witch)
    if how == "pressed":
        press = await game.tap(witch, "Poison", game.label(crow), "That's all")
        receipt = press.toast
    elif how == "typed":
        await game.act(witch, "poison", crow)
        receipt = news.text
    else:
        order = f"/for {game.number(witch)} act poison {game.number(crow)}"
        (answer, *_) = await world.say(game.director, order)
        assert "This replaces: Save" in answer.text
        receipt = news.text
    assert "This replaces: Save" in receipt
    assert panel.text.count("📝 Draft:") == 1
    assert "Draft: Poison" in panel.text


@pytest.mark.parametrize("pressed", [False, True])
async def test_a_delay_says_that_it_replaces_the_speed_up(world, pressed):
    game = await world.game(M202, CALM)
    await game.until("day")
    person = game.seats[0]
    await game.say(person, "/speedup")
    if pressed:
        receipt = (await world.press(person, game.board("vote"), "Longer day")).toast
    else:
        await game.say(person, "/delay")
        receipt = person.chat.last.text
    assert "This replaces:" in receipt


async def test_a_lurker_is_told_of_each_card_and_that_one_more_puts_him_out(world):
    game = await world.game(M202, "m202")
    lurker = game.the("crow")
    await game.close()
    assert "2 yellow cards" in lurker.chat.last.text
    assert "One more yellow card makes a red, and puts you out" in lurker.chat.last.text
    assert "Nothing is needed" not in lurker.chat.last.text
    assert not lurker.chat.last.silent
    assert heard(game.group).count(f"Lurking earns {game.label(lurker)}") == 1
    await game.until("day")
    await game.close()
    assert "That makes a red card" in lurker.chat.last.text
