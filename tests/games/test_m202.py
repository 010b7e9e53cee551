"""M202 through Telegram. Every move here is made by buttons, unless typing is the point."""

from tests.reading import M202, exile, labels, latest, skip_to, status_board, vote_together
from tests.world import heard

WITH_WHISPERER = (
    "whisperer,fox-spirit,medium,witch,alchemist,taichi,arsonist,penguin,doctor,official,"
    "crow,swordsman,general"
)
WITH_SORCERER = "sorcerer,seer,hunter,stalker,knight,demon-hunter,agent,tea-master,crow"
WITH_FOX = "whisperer,fox,face-changer,crow"


async def press(game, role, *buttons):
    """From a fresh panel. A role's name stands for its seat's button."""
    person = game.the(role)
    words = [game.label(game.the(one)) if one in game.roles else one for one in buttons]
    return await game.tap(person, "My moves", *words)


async def test_the_tables_below_hold_every_role_and_every_role_has_a_trap(library):
    dealt = set(f"{WITH_WHISPERER},{WITH_SORCERER},{WITH_FOX}".split(","))
    assert dealt == set(library.books["m202"].roles)
    assert all(library.catalog("en", "m202").has(f"role-{role}.trap") for role in dealt)


async def test_a_night_of_thirteen_by_buttons_with_a_restart_in_each_window(world):
    game = await world.game(WITH_WHISPERER, M202)
    the = game.the
    assert all("⚠️" in latest(person, "You are").text for person in game.seats)
    await press(game, "witch", "📝 Save", "whoever is attacked")

    await game.until("dusk")
    await press(game, "fox-spirit", "Village", "Knight")
    await press(game, "whisperer", "crow")
    assert "✅ Convert →" in latest(the("whisperer"), "Dusk closes").text
    await world.restart()

    await game.until("night")
    assert "You've been converted" in heard(the("crow"))
    for role, *buttons in (
        ("whisperer", "general"),
        ("medium", "fox-spirit"),
        ("alchemist", "Daze", "doctor"),
        ("alchemist", "Restore", "witch"),
        ("taichi", "taichi"),
        ("arsonist", "penguin"),
        ("penguin", "medium"),
        ("doctor", "official"),
        ("official", "swordsman"),
        ("crow", "arsonist"),
        ("swordsman", "Stand-in", "crow"),
        ("swordsman", "Proclaim"),
    ):
        await press(game, role, *buttons)
    (answer,) = await world.say(the("swordsman"), "x" * 51)
    assert "the limit is 50" in answer.text
    await world.say(the("swordsman"), "Trust <nobody>")
    assert len((await game.state()).orders) == 12
    await world.restart()

    await game.until("late")
    assert f"attacked {game.label(the('general'))}" in heard(the("witch"))
    await press(game, "witch", "Refill", "poison")
    await world.restart()
    await game.until("dawn")
    await world.restart()
    await game.until("day")

    post = latest(game.group, "☀️ Day 1").text
    assert post.count("is out") == 1
    for words in (f"{game.label(the('fox-spirit'))} is out", "Trust <nobody>", "slandered"):
        assert words in post
    assert "says: Knight" in heard(the("medium"))
    assert "dazed" in heard(the("doctor"))
    assert "Village is ahead" in heard(the("general"))
    dossier, _ = await world.say(the("witch"), "/me")
    assert "Save: 0 left\nPoison: 2 left" in dossier.text

    await vote_together(game, [the("swordsman"), the("doctor"), the("witch")], the("arsonist"))
    board = game.board("vote")
    assert f"🗯{game.label(the('arsonist'))} ▮▮▮ 3 votes" in board.text.replace("⭐", "")
    assert "⭐ Sheriff" in board.text
    await game.close()
    assert "3 votes ←" in latest(game.group, "Day 1 is over").text
    assert "weights" not in heard(game.group)
    assert "weights" in heard(game.director)


async def test_sorcerer_seer_stalker_and_the_rest_by_buttons(world):
    game = await world.game(WITH_SORCERER, M202)
    the = game.the
    # Her neighbours cannot be harmed, and the seats are shuffled.
    await game.until("day")
    await exile(game, the("tea-master"))
    await press(game, "sorcerer", "📝 Revive", "knight", "crow", "That's all")
    await game.until("night")
    await press(game, "sorcerer", "crow")
    await press(game, "seer", "sorcerer")
    await press(game, "agent", "seer")
    await press(game, "demon-hunter", "seer")
    await game.until("day")
    assert "is now one of your wolves" in heard(the("sorcerer"))
    assert "not of the Village" in heard(the("seer"))
    assert f"{game.label(the('demon-hunter'))} is out" in heard(game.group)
    await world.say(the("crow"), "/team I am yours")
    assert "I am yours" in heard(the("sorcerer"))

    await game.vote(the("stalker"), the("agent"))
    await game.vote(the("seer"), the("crow"))
    await game.vote(the("agent"), the("crow"))
    await game.vote(the("knight"), the("crow"))
    await game.until("night")
    await press(game, "stalker", "Stalk")
    await press(game, "sorcerer", "hunter")
    await game.until("dawn")
    (gun,) = [one for one in the("hunter").chat.bot_messages if "you're out" in one.text]
    if "Shoot" in labels(gun):  # The badge, which went by lot, gives him a second thing to do.
        await world.press(the("hunter"), gun, "Shoot")
    await world.press(the("hunter"), gun, game.label(the("stalker")))
    await game.until("day")
    post = latest(game.group, "☀️ Day 3").text
    assert all(f"{game.label(the(one))} is out" in post for one in ("agent", "hunter", "stalker"))

    await press(game, "knight", "Duel", "sorcerer")
    assert "Everyone will see this duel" in the("knight").chat.last.text
    await game.tap(the("knight"), "Yes, do it")
    assert "Victory goes to the Village" in heard(game.group)


async def test_the_face_changer_drafts_for_the_card_he_will_wear_and_the_fox_sniffs(world):
    game = await world.game(WITH_FOX, M202)
    changer = game.the("face-changer")
    hand = (await game.state()).seat(game.number(changer)).hand
    assert latest(changer, "You are").text.count("Card in hand") == 3
    await press(game, "face-changer", "📝 Wear")
    await world.press(changer, changer.chat.last, labels(changer.chat.last)[0])
    await press(game, "fox", "📝 Sniff", "whisperer")
    await game.until("day")
    assert (await game.state()).seat(game.number(changer)).worn in hand
    dossier, _ = await world.say(changer, "/me")
    assert "You are wearing" in dossier.text
    assert "is mixed" in heard(game.the("fox"))


async def test_the_election_the_heir_and_the_fox_spirits_victory(world):
    game = await world.game("whisperer,fox-spirit,hunter,crow,agent", M202)
    hunter, crow, agent, board = *map(game.the, ("hunter", "crow", "agent")), game.board("vote")
    assert "is running" in (await world.press(hunter, board, "Run for sheriff")).toast
    (receipt,) = await world.say(crow, "/act run")
    assert "is running" in receipt.text
    await world.press(agent, board, game.label(crow))
    await world.press(crow, board, "Stand down")
    assert "Please vote again" in agent.chat.last.text
    await world.press(agent, board, game.label(hunter))
    (receipt,) = await world.say(game.the("fox-spirit"), "/act disguise village demon hunter")
    assert "Village, Demon Hunter" in receipt.text
    await game.until("day")
    assert f"{game.label(hunter)} ⭐" in status_board(game).text

    await press(game, "hunter", "Name heir", "agent")
    await press(game, "hunter", "Shoot", "crow")
    await exile(game, hunter)
    await game.until("day")
    assert f"{game.label(agent)} ⭐" in status_board(game).text
    assert f"💀 {game.label(crow)}" in status_board(game).text
    await exile(game, game.the("whisperer"))
    assert "Victory goes to the Fox Spirit" in heard(game.group)
    assert not game.group.pinned


async def test_the_wolves_win(world):
    game = await world.game("whisperer,crow,knight,witch", M202)
    await press(game, "whisperer", "📝 Convert", "crow")
    await press(game, "whisperer", "📝 Kill", "witch")
    await game.until("late")
    await press(game, "witch", "Poison", "knight")
    await game.until("day")
    assert "Victory goes to the Wolves" in heard(game.group)
    assert "🏆 Wolves" in latest(game.group, "Who was who").text


async def test_lurkers_are_warned_carded_and_their_red_waits(world):
    game = await world.game("whisperer,crow,agent,general,doctor", "m202")
    lurker = game.the("crow")
    others = [one for one in game.seats if one is not lurker]

    async def take_part():
        for person in others * 5:
            person.say("Hmm", game.group)
        await vote_together(game, others, None)

    posts = [lurker.say("Hello", game.group) for _ in range(3)]
    lurker.edit(posts[0], "Hello again")
    lurker.send_sticker(game.group)
    lurker.say("/help@otherbot", game.group)
    await take_part()
    await skip_to(game, (await game.state()).clock.remind_at)
    assert "3 of 5 posts, no vote yet" in lurker.chat.last.text
    assert "⏰" not in heard(others[0])
    await game.until("day")
    assert status_board(game).text.count("🟨") == 2

    await take_part()
    await game.close()
    assert "the director gets a say first" in heard(game.group)
    assert "Waive it" in labels(latest(game.director, "would make a red"))
    assert "💀" not in status_board(game).text
    await game.close()
    assert f"💀 {game.label(lurker)}" in status_board(game).text
    assert "🟥" in status_board(game).text


async def test_a_blind_bot_says_so_and_cards_only_for_ballots(world):
    game = await world.game("whisperer,crow,agent,general", "m202", bot="member")
    assert "can't see all of today's posts" in game.board("vote").text
    await vote_together(game, game.seats[1:], None)
    await game.close()
    post = latest(game.group, "Election is over").text
    assert post.count("Lurking earns") == 1
    assert "a yellow card: no vote" in post


async def test_late_drafts_can_be_typed(world):
    game = await world.game("whisperer,witch,crow,agent", M202)
    witch = game.the("witch")
    (receipt,) = await world.say(witch, "/act poison 3, 1，2")
    assert " › ".join(game.label(game.seats[place]) for place in (2, 0, 1)) in receipt.text
    (receipt,) = await world.say(witch, "/act save anyone")
    assert "Save → whoever is attacked" in receipt.text
