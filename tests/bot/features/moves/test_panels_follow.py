"""Every panel that shows a move follows it, with no extra message and no edit that tells."""

from tests.bot.features.desk.directing import Desk, outsider, shown
from tests.reading import labels, latest, skip_to

TABLE = "killer,police:2,doctor,civilian:3"
SETTINGS = "missed_skill=skip"


def ticked(message):
    return [label.removeprefix("✅ ") for label in labels(message) if label.startswith("✅")]


async def night(world):
    game = await world.game(TABLE, SETTINGS)
    await game.until("night")
    return game, *game.all("civilian")[:2]


async def test_a_typed_move_changes_the_panel_that_was_tapped(world):
    game, first, second = await night(world)
    doctor = game.the("doctor")
    panel = doctor.chat.last
    await game.tap(doctor, game.label(first))
    assert (ticked(panel), panel.edits) == ([game.label(first)], 1)
    await world.restart()
    (_receipt,) = await game.act(doctor, "protect", second)
    assert ticked(panel) == [game.label(second)]
    assert game.label(first) not in panel.text
    await game.act(doctor, "protect", "off")
    assert not ticked(panel)


async def test_a_team_mates_change_shows_and_nobody_else_sees_a_thing(world):
    game, first, second = await night(world)
    one, mate = game.all("police")
    panel = mate.chat.last
    others = [game.group, *(person for person in game.seats if person not in (one, mate))]
    before = [shown(chat) for chat in others]
    for target in first, second:
        await game.tap(one, game.label(target))
        assert ticked(panel) == [game.label(target)]
    assert "haven't chosen" not in panel.text
    assert [shown(chat) for chat in others] == before


async def test_the_directors_move_shows_to_the_player_and_the_players_to_the_director(world):
    game, first, second = await night(world)
    doctor, desk = game.the("doctor"), Desk(game)
    panel = doctor.chat.last
    await desk.open(doctor)
    (by_proxy,) = await world.say(game.director, f"/for {game.number(doctor)} act")
    await world.press(game.director, by_proxy, game.label(first))
    assert ticked(panel) == [game.label(first)]
    await game.act(doctor, "protect", second)
    assert ticked(by_proxy) == [game.label(second)]
    assert "in this player's name" in by_proxy.text
    assert game.label(second) in desk.screen.text


async def test_a_message_turned_to_another_page_is_left_alone(world):
    game, first, _ = await night(world)
    doctor, desk = game.the("doctor"), Desk(game)
    await desk.open(doctor, "Back")
    before = desk.screen.text, desk.screen.edits
    await game.act(doctor, "protect", first)
    assert (desk.screen.text, desk.screen.edits) == before


async def test_older_panels_follow_and_the_oldest_give_up_their_buttons(world):
    game, first, second = await night(world)
    doctor = game.the("doctor")
    await game.tap(doctor, game.label(first))
    panels = [doctor.chat.last, *[(await world.say(doctor, "/act"))[0] for _ in range(3)]]
    await game.tap(doctor, game.label(second))
    assert [ticked(panel) for panel in panels[1:]] == [[game.label(second)]] * 3
    assert "out of date" in panels[0].text
    assert not panels[0].buttons


async def test_a_list_of_targets_follows_a_draft(world):
    game = await world.game(TABLE, SETTINGS)
    doctor, target = game.the("doctor"), game.the("civilian")
    (picker,) = await world.say(doctor, "/act protect")
    await game.act(doctor, "protect", target)
    assert ticked(picker) == [game.label(target)]
    await game.until("night")
    await game.act(doctor, "protect", game.the("killer"))
    assert ticked(picker) == [game.label(game.the("killer"))]


async def test_a_reminder_is_a_line_that_leads_to_the_panel(world):
    game, first, _ = await night(world)
    doctor = game.the("doctor")
    await skip_to(game, (await game.state()).clock.remind_at)
    reminder = latest(doctor, "still waiting")
    assert (len(reminder.text.splitlines()), len(reminder.buttons)) == (2, 1)
    await game.tap(doctor, reminder.buttons[0].text, game.label(first))
    assert ticked(doctor.chat.last) == [game.label(first)]


async def test_the_panel_follows_the_deadline(world):
    game, *_ = await night(world)
    panel, idle = game.the("doctor").chat.last, game.the("civilian").chat.last
    assert "08:00" in panel.text
    await world.say(game.director, "/pause")
    assert ("08:00" in panel.text, panel.edits, idle.edits) == (False, 1, 0)


async def test_the_panel_of_a_past_night_stays_as_it_was(world):
    game, first, second = await night(world)
    doctor = game.the("doctor")
    panel = doctor.chat.last
    await game.tap(doctor, game.label(first))
    await game.until("night")
    await game.act(doctor, "protect", second)
    assert (ticked(panel), panel.edits) == ([game.label(first)], 1)


async def test_a_deleted_panel_is_not_sent_again(world):
    game, first, _ = await night(world)
    doctor = game.the("doctor")
    doctor.delete(doctor.chat.last, cached=True)
    (receipt,) = await game.act(doctor, "protect", first)
    assert not ticked(receipt)


async def test_the_panel_of_a_player_who_was_replaced_tells_him_nothing(world):
    game, first, _ = await night(world)
    doctor, newcomer = game.the("doctor"), await outsider(game)
    newcomer.start(f"wait_{game.id}")
    await world.settle()
    await Desk(game).do(doctor, "Substitute", "Zoe")
    before = shown(doctor)
    await game.act(newcomer, "protect", first)
    assert shown(doctor) == before


async def test_an_undo_takes_the_tick_away(world):
    game, first, _ = await night(world)
    doctor, desk = game.the("doctor"), Desk(game)
    panel = doctor.chat.last
    await game.tap(doctor, game.label(first))
    await game.until("day")
    await desk.open("Undo", "Night 1")
    await desk.tap("clear the moves")
    assert not ticked(panel)
    assert "Night 1" in panel.text
