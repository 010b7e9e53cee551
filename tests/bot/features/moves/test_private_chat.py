"""A player's private chat: his card, his panel, his moves and his words."""

from tests.reading import FIVE, FOUR, SIX, exile, labels, latest
from tests.world import Played, heard


async def orders(game):
    return [(one.move, one.args, one.actor) for one in (await game.state()).orders]


async def test_a_role_card_gives_skill_goal_and_team_and_me_adds_results(world):
    game = await world.game("killer:2,police,sniper,civilian:2", "missed_skill=skip")
    (killer, mate), police = game.all("killer"), game.the("police")
    card = latest(killer, "You are")
    assert card.protected
    for words in ("must kill one player", "🎯 Killers", f"chat: {game.label(mate)}", game.id):
        assert words in card.text

    (by_day,) = await world.say(game.the("civilian"), "/act")
    assert "no move to make" in by_day.text
    await game.until("night")
    assert all("Night 1 ·" in person.chat.last.text for person in game.seats)
    assert "no move to make" in game.the("civilian").chat.last.text
    await game.tap(police, game.label(killer))
    assert "🔍" not in heard(police)
    await game.until("day")
    dossier, _ = await world.say(police, "/me")
    assert f"Night 1: 🔍 {game.label(killer)}" in dossier.text.replace("Your check on ", "")
    dossier, _ = await world.say(game.the("sniper"), "/me")
    assert "Snipe: " in dossier.text


async def test_a_move_is_drafted_changed_and_withdrawn_with_receipts(world):
    game = await world.game(FIVE)
    police, (first, second, _) = game.the("police"), game.all("civilian")
    press = await game.tap(police, "My moves", "📝 Check", game.label(first))
    assert "when its time comes" in press.toast
    await game.until("night")
    panel = police.chat.last
    assert panel.silent
    assert f"✅ {game.label(first)}" in labels(panel)

    await game.tap(police, game.label(second))
    assert f"Check → {game.label(second)}" in police.chat.last.text
    assert await orders(game) == [("check", [game.number(second)], game.number(police))]
    assert "Withdrawn" in (await game.tap(police, "Withdraw")).toast
    assert "haven't chosen yet" in panel.text
    assert not await orders(game)


async def test_a_draft_that_no_longer_fits_is_reported(world):
    game = await world.game(FIVE, "missed_skill=skip")
    await game.until("day")
    police, exiled = game.the("police"), game.the("civilian")
    await game.act(police, "check", exiled)
    await exile(game, exiled)
    assert "Your draft couldn't go in" in police.chat.last.text
    assert game.label(exiled) not in labels(police.chat.last)


async def test_the_sender_leads_unless_he_names_another(world):
    game = await world.game(SIX)
    (one, two), (first, second, _) = game.all("killer"), game.all("civilian")
    await game.until("night")
    await game.tap(one, f"Lead → {game.label(two)}")
    assert f"Choose below for Kill (Lead: {game.label(two)})" in one.chat.last.text
    await game.tap(one, game.label(first))
    assert await orders(game) == [("kill", [game.number(first)], game.number(two))]
    assert f"Sent by {game.label(one)}" in two.chat.last.text

    await game.act(two, "kill", first, "by", one)
    assert await orders(game) == [("kill", [game.number(first)], game.number(one))]
    await game.act(one, "kill", first)
    await world.say(two, "/act")
    await game.tap(two, game.label(second))
    assert await orders(game) == [("kill", [game.number(second)], game.number(two))]


async def test_typed_moves_are_understood_or_refused_with_a_reason(world):
    game = await world.game(FIVE)
    killer, target = game.the("killer"), game.the("civilian")
    number = game.number(target)
    await game.until("night")
    for typed in (f"/act KILL {target.first_name}", f"/kill {number}号", f"/act 杀 #{number}"):
        (receipt,) = await world.say(killer, typed)
        assert f"Kill → {game.label(target)}" in receipt.text
    for typed, why in {
        "/act kill 9": "no seat 9",
        "/act kill 1,2": "not how Kill is sent",
        "/act kill Zork": "Nobody here",
        "/act check 1": "don't have Check",
        "/act dance": "no move",
        "/dance": "don't know that command",
        "/newgame": "belongs in the group",
    }.items():
        (answer,) = await world.say(killer, typed)
        assert why in answer.text
    assert await orders(game) == [("kill", [number], game.number(killer))]
    await world.say(killer, "/act kill off")
    assert not await orders(game)


async def test_an_instant_move_asks_first_and_waits_out_a_pause(world):
    game = await world.game("killer,mine,police,civilian:2")
    mine, target = game.the("mine"), game.the("police")
    (question,) = await game.act(mine, "detonate", target)
    assert "are you sure" in question.text
    await game.tap(mine, "Back", "Detonate", game.label(target))
    await world.say(game.director, "/pause")
    assert "paused" in (await game.tap(mine, "Yes, do it")).toast
    assert "💥" not in heard(game.group)
    await world.say(game.director, "/resume")
    await game.tap(mine, "Yes, do it")
    assert f"{game.label(mine)} is the Mine" in heard(game.group)


async def test_a_team_hears_its_own_chat_alone(world):
    game = await world.game("killer:2,police:2,civilian")
    (killer, mate), (police, partner) = game.all("killer"), game.all("police")
    await world.say(killer, "/team <b>knives</b> out")
    await game.tap(police, "Team chat")
    await world.say(police, "badges on")
    assert "<b>knives</b> out" in mate.chat.last.text
    assert "badges on" in partner.chat.last.text
    for outsider in partner, game.the("civilian"), game.group:
        assert "knives" not in heard(outsider)
    (answer,) = await world.say(game.the("civilian"), "/team hello")
    assert "no team" in answer.text


async def test_last_words_are_asked_for_at_dawn_and_open_the_day(world):
    game = await world.game(FIVE, "missed_skill=skip")
    killer, (first, second, _) = game.the("killer"), game.all("civilian")
    await game.act(killer, "kill", first)
    await game.until("dawn")
    await game.tap(first, "Last words")
    await world.say(first, "Avenge me")
    assert "Avenge me" not in heard(game.group)
    await game.close()
    assert "Avenge me" in latest(game.group, "☀️ Day 1").text

    await world.say(second, "/will On second thoughts")
    await game.act(killer, "kill", second)
    await game.until("dawn")
    await game.tap(second, "No last words", "Yes")
    await game.close()
    assert "leaves no last words" in latest(game.group, "☀️ Day 2").text


async def test_with_two_games_text_goes_only_where_it_is_sent(world):
    one = await world.game(FOUR)
    ann, dora = one.people[0], world.server.user("Dee")
    two = Played(world, world.server.group("Other", dora, one.people), dora, one.people)
    dora.start()
    await two.say(dora, f"/newgame table={FOUR}")
    for person in two.people:
        person.press(two.board("join"), data=two.data("join"))
    await two.say(dora, "/begin")

    async def wills():
        return [(await game.state()).seats[0].will for game in (one, two)]

    cards = await world.say(ann, "/me")
    headings = {message.text.splitlines()[0] for message in cards}
    assert headings == {f"The Club #{one.id}", f"Other #{two.id}"}
    await world.say(ann, "/will first")
    await world.say(ann, "second")
    assert await wills() == [None, None]
    await one.tap(ann, f"#{one.id} · 📜 Last words", f"Other #{two.id}")
    assert await wills() == ["second", "first"]

    for interruption in (lambda: world.say(ann, "/help"), lambda: world.wait(16 * 60)):
        await world.press(ann, cards[-1], "Last words")
        await interruption()
        (question,) = await world.say(ann, "third")
        assert "Where should this go" in question.text
    assert await wills() == ["second", "first"]


async def test_text_meant_for_the_team_is_not_spoken_at_the_table_after_a_stray_press(world):
    game = await world.game("killer:2,civilian:2", "masked=on")
    killer = game.the("killer")
    await game.tap(killer, "Keep speaking", "Team chat", "My role")
    (receipt,) = await world.say(killer, "Let us kill 3")
    assert "Passed on: Killers' chat" in receipt.text
    assert "Let us kill" not in heard(game.group)
