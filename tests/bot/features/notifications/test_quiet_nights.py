"""A seat gets a message at night only for what is new to it, and one in any case."""

from tests.reading import labels

TABLE = "whisperer,swordsman,seer,witch,knight,doctor,crow"


async def test_a_seat_with_nothing_to_do_gets_one_silent_message(world):
    game = await world.game(TABLE, "m202 live")
    chat = game.the("knight").chat
    before = len(chat.history)
    await game.until("dawn")
    (only,) = chat.history[before:]
    assert (only.silent, only.edits) == (True, 0)


async def test_a_window_that_opens_on_a_drafted_move_only_edits_the_panel(world):
    game = await world.game(TABLE, "m202 live")
    witch, crow = game.the("witch"), game.the("crow")
    await game.until("night")
    panel = witch.chat.last
    assert panel.silent
    await game.act(witch, "poison", crow)
    before = len(witch.chat.history)
    await game.close()
    assert "Late night closes" in panel.text
    assert f"✅ Poison → {game.label(crow)}" in panel.text
    # What she learns of the attack is news, but needs no second panel.
    assert not any(message.buttons for message in witch.chat.history[before:])


async def test_a_move_that_is_due_and_not_made_comes_with_a_sound(world):
    game = await world.game(TABLE, "m202 live")
    witch, seer = game.the("witch"), game.the("seer")
    await game.until("night")
    assert not seer.chat.last.silent
    await game.act(game.the("whisperer"), "kill", seer)
    await game.close()
    assert not witch.chat.last.silent
    assert "Save" in labels(witch.chat.last)


async def test_what_is_sent_to_a_host_only_to_be_timed_is_silent_and_goes(world):
    game = await world.game(TABLE, "m202 live", host_plays=True)
    chat = game.director.chat
    await game.until("late")
    before = len(chat.history)
    await game.close()
    (timed,) = [one for one in chat.history[before:] if "Dawn closes" in one.text]
    assert (timed.silent, timed.deleted) == (True, True)


async def test_in_a_live_night_a_team_mate_is_written_to_only_when_the_choice_changes(world):
    game = await world.game("killer:2,police,civilian:4", "live")
    (one, mate), (first, second, *_) = game.all("killer"), game.all("civilian")
    await game.until("night")
    panel = mate.chat.last
    await game.act(one, "kill", first)
    assert mate.chat.last is panel
    assert f"✅ {game.label(first)}" in labels(panel)
    await game.act(one, "kill", second)
    assert mate.chat.last is not panel
    assert game.label(second) in mate.chat.last.text
