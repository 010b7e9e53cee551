"""Screens leave out what does not apply, and what has just been said."""

from tests.bot.features.desk.directing import M202, Desk
from tests.reading import SIX, exile, labels, latest
from tests.world import heard


async def test_rules_name_what_is_changed_and_explain_the_rest_in_private(world):
    game = await world.game(SIX, "secret_ballots=on")
    reader = game.seats[0]
    (rules,) = await game.say(reader, "/rules")
    assert "Secret ballots: on" in rules.text
    assert "Quiet nights" not in rules.text
    reader.open(rules.button("House rules").url)
    await world.settle()
    assert "Quiet nights: off\nNo player can talk" in reader.chat.last.text


async def test_a_request_can_be_withdrawn_only_once_there_is_one(world):
    game = await world.game(SIX)
    board = game.board("vote")
    assert "Withdraw my request" not in labels(board)
    await world.press(game.seats[0], board, "Longer day")
    assert "Withdraw my request" in labels(board)


async def test_a_panel_names_the_role_and_a_receipt_the_sender_only_to_others(world):
    game = await world.game(SIX)
    one, two = game.all("killer")
    await game.until("night")
    panel = latest(one, f"Night 1 · {game.label(one)} · Killer")
    assert "👇" in panel.text
    await game.tap(one, game.label(game.the("civilian")))
    assert "👇" not in panel.text
    assert one.chat.last is panel
    (receipt,) = await game.act(one, "kill", game.the("police"))
    assert "✅ Kill" in receipt.text
    assert "Sent by" not in receipt.text
    assert f"Sent by {game.label(one)}" in heard(two)


async def test_the_director_gets_no_account_of_a_plain_exile(world):
    game = await world.game(SIX, "missed_skill=skip lurking=off")
    await game.until("day")
    await exile(game, game.the("civilian"))
    assert "5 votes ←" in heard(game.group)
    assert "How I ruled" not in heard(game.director)

    await game.act(game.the("killer"), "kill", game.the("police"))
    preview = await Desk(game).open("Preview")
    assert preview.index("is out") < preview.index("acts: Kill")
    await game.close()
    assert "acts: Kill" in latest(game.director, "How I ruled").text


async def test_the_desk_groups_seats_by_camp_and_offers_only_what_applies(world):
    game = await world.game(M202, "m202")
    desk, wolf = Desk(game), game.the("whisperer")
    assert f"Wolves\n🙂 {game.label(wolf)} — Whisperer" in await desk.open("Table")
    await desk.open(game.the("witch"))
    assert "Uses" in desk.labels
    await desk.open(game.the("crow"))
    assert not {"Uses", "📜 Edit last words"} & set(desk.labels)


async def test_the_nights_news_leads_its_post_and_is_repeated_on_the_ballot_board(world):
    game = await world.game(SIX, "missed_skill=skip lurking=off")
    victim = game.the("civilian")
    await game.until("night")
    await game.act(game.the("killer"), "kill", victim)
    await game.until("day")
    assert f"Day 1\n💀 {game.label(victim)} is out" in heard(game.group)
    assert f"Out last night: {game.label(victim)}\n" in game.board("vote").text
    await game.until("day")
    assert "Out last night" not in game.board("vote").text


async def test_start_greets_a_newcomer_and_leaves_the_commands_to_help(world):
    ann = world.server.user("Ann")
    (greeting,) = await world.say(ann, "/start")
    (commands,) = await world.say(ann, "/help")
    assert "/newgame" in greeting.text
    assert greeting.buttons
    assert "/diary" in commands.text
    assert "/diary" not in greeting.text
