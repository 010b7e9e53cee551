"""A director rules on manual moves with the sheet (S8)."""

from tests.bot.features.desk.directing import SMALL, Desk, News, seat, shown, skip_to
from tests.own_setups import setup_game
from tests.world import heard

BY_HAND = """
title: By hand
secret: true
camps: {Good: manual, Evil: manual}
roles:
  Sage: {camp: Good, abilities: [{do: manual, name: ponder, words: true}]}
  Warden: {camp: Good, abilities: [{do: manual, name: ward}]}
  Plotter: {camp: Evil, shows: {role: Warden}, abilities: [{do: manual, name: plot}]}
  Jailer: {camp: Good, abilities: [block]}
  Driver: {camp: Good, abilities: [swap]}
  Crier: {camp: Good, abilities: [{do: manual, name: accuse, at: day}]}
"""
SIX = BY_HAND + "table: {Sage: 1, Warden: 1, Plotter: 1, Jailer: 1, Driver: 1, Crier: 1}"


async def at_night(world, text, players):
    """A secret set-up has a dusk, whether or not anyone needs it."""
    game = await setup_game(world, text, players)
    await skip_to(game, "night")
    return game


async def held_sheet(game):
    await game.close()
    desk = Desk(game)
    desk.screen = game.director.chat.last
    assert "Ruling sheet" in desk.screen.text
    return desk


async def test_twelve_moves_take_a_tap_each_and_nothing_shows_until_he_approves(world):
    game = await at_night(world, BY_HAND + "table: {Sage: 8, Warden: 2, Plotter: 2}", 12)
    sages, wardens, plotters = map(game.all, ("Sage", "Warden", "Plotter"))
    for person, target in zip(plotters + wardens, [*sages[:3], sages[0]], strict=True):
        person.say(f"/act {'plot' if person in plotters else 'ward'} {game.number(target)}")
    for sage in sages:
        sage.say(f"/act ponder {game.number(plotters[0])} Is this one evil?")
    await world.settle()
    desk = await held_sheet(game)
    assert "0 of 12" in desk.screen.text
    before = [shown(chat) for chat in (game.group, *game.seats)]

    await desk.tap("Rule on the next move")
    for role in game.roles:
        await desk.tap({"Sage": "💬 Yes", "Warden": "🛡", "Plotter": "💀"}[role])
    assert "12 of 12" in desk.screen.text
    outcome = desk.screen.text.split("the group will hear")[1]
    assert [game.label(sage) in outcome for sage in sages[:2]] == [False, True]
    assert [shown(chat) for chat in (game.group, *game.seats)] == before

    await desk.tap("Approve")
    await game.until("day")
    assert [(await seat(game, sage)).alive for sage in sages[:2]] == [True, False]
    for sage in sages:
        assert heard(sage).count("Is this one evil?”\n➜ Yes") == 1
    assert "Ponder" not in heard(game.group).title()


async def test_moves_are_marked_if_blocked_or_turned_and_rulings_can_be_put_right(world):
    game = await at_night(world, SIX, 6)
    sage, warden, plotter, jailer, driver, crier = map(
        game.the, ("Sage", "Warden", "Plotter", "Jailer", "Driver", "Crier")
    )
    await game.act(jailer, "block", warden)
    await game.act(driver, "swap", plotter, crier)
    await game.act(warden, "ward", sage)
    await game.act(sage, "ponder", crier, "Who?")
    desk = await held_sheet(game)
    assert "🚫 Blocked" in desk.screen.text
    assert f"Turned onto {game.label(plotter)}" in desk.screen.text
    assert game.label(jailer) in desk.screen.text.split("What I have worked out")[1]

    await desk.tap(warden)
    assert f"🤖 {game.label(jailer)} (Jailer)" in desk.screen.text
    await desk.tap("Sheet", sage)
    answers = {label: desk.screen.button(f"💬 {label}").data for label in ("Warden", "Evil")}
    await world.say(game.director, f"/sheet tell {game.number(sage)} Sleep well")
    for label in "Warden", "Evil", "Evil":
        await world.press(game.director, desk.screen, data=answers[label])
    assert len((await game.state()).rulings) == 2
    await desk.tap("No effect", "↩️")
    assert "1 of 2" in desk.screen.text
    await desk.tap(f"⬜ {game.label(sage)}", "Own answer")
    await world.say(game.director, "A <b>liar</b>")

    await desk.open("Sheet", "Other ruling", crier)
    await desk.tap("Change camp", "Evil", "Other ruling", driver, "Label")
    await world.say(game.director, "Cursed")
    await world.say(game.director, "/sheet announce Thunder")
    await desk.open("Sheet", "Approve")
    await game.until("day")
    told = heard(sage)
    assert f"{game.label(crier)}, “Who?”\n➜ A <b>liar</b>" in told
    assert ("Sleep well" in told, "➜ Evil" in told, "➜ Warden" in told) == (True, False, False)
    assert (await seat(game, crier)).camp == "Evil"
    assert all(words in heard(game.group) for words in ("Thunder", "Cursed"))
    stale = await world.press(game.director, desk.screen, data=answers["Evil"])
    assert "settled" in stale.toast

    await desk.open("Undo", "Night 1", "keep")
    assert "2 of 2" in await desk.open("Sheet")


async def test_every_night_waits_but_no_day_and_a_camp_wins_on_his_word(world):
    game = await at_night(world, SIX, 6)
    plotter, crier = game.the("Plotter"), game.the("Crier")
    desk = await held_sheet(game)
    assert "no move for you" in desk.screen.text
    await world.wait(3500)
    assert (await game.state()).window == "night"
    await world.wait(100)
    await game.until("day")

    group = shown(game.group)
    await game.act(crier, "accuse", plotter)
    call = game.director.chat.last
    assert all(words in call.text for words in ("day move", game.label(crier), "Plotter"))
    assert [one[0] for one in shown(game.group)] == [one[0] for one in group]
    await game.vote(crier, plotter)
    await game.close()
    assert (await game.state()).window != "day"
    await game.tap(game.director, "🏆 Good", "Yes")
    assert len((await game.state()).winners) == 5


async def test_next_is_held_back_once_and_a_changed_move_is_open_again(world):
    game = await at_night(world, SIX, 6)
    desk, plotter, sage, warden = Desk(game), *map(game.the, ("Plotter", "Sage", "Warden"))
    await game.act(plotter, "plot", sage)
    await desk.open("Sheet", "Rule on the next move", "💀")
    await game.act(plotter, "plot", warden)
    page = await desk.open("Sheet")
    assert all(words in page for words in ("0 of 1", "has changed a move"))
    (warning,) = await world.say(game.director, "/next")
    assert "haven't ruled on: 1" in warning.text
    await world.say(game.director, "/next")
    assert (await game.state()).window == "dawn"


async def test_an_ordinary_game_puts_a_seat_out_with_the_nights_results(world):
    game = await world.game(SMALL, "missed_skill=skip")
    desk, (victim, reprieved, _) = Desk(game), game.all("civilian")
    await desk.open(victim)
    assert not any("dawn" in label for label in desk.labels)
    await skip_to(game, "night")
    before = [shown(game.group), shown(victim)]
    assert f"{game.label(victim)} is out" in await desk.do(victim, "Out at dawn")
    await desk.do(reprieved, "Out at dawn")
    await desk.do(reprieved, "Keep them in")
    assert [shown(game.group), shown(victim)] == before
    group = News(game.group)
    await skip_to(game, "day")
    assert [(await seat(game, one)).alive for one in (victim, reprieved)] == [False, True]
    assert "director" not in group.text


ON_CLASSIC = """
title: A coven
base: classic
settings: {sheriff: false}
teams: {Coven: {abilities: [{do: manual, name: scry}]}}
roles: {Crone: {like: villager, teams: [Coven]}}
table: {werewolf: 1, witch: 1, seer: 1, Crone: 2}
"""


async def test_on_another_base_it_waits_for_the_witch_and_a_team_shares_its_answer(world):
    game = await at_night(world, ON_CLASSIC, 5)
    await game.act(game.the("villager"), "scry", game.the("werewolf"))
    await game.close()
    assert (await game.state()).window == "late"
    desk = await held_sheet(game)
    await desk.tap("Rule on the next move", "💬 Werewolf", "Preview", "Sheet", "Approve")
    assert all("➜ Werewolf" in heard(crone) for crone in game.all("villager"))
