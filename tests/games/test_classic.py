"""Classic Werewolf, played by buttons alone and in players' own words."""

import pytest

from tests.reading import labels, latest, status_board, vote_together
from tests.world import heard

NINE = "werewolf:2,white-wolf-king,seer,witch,hunter,knight,villager:2"


async def on_the_board(game, person, label):
    return await game.world.press(person, game.board("vote"), label)


def boards(game):
    return [
        one.text.splitlines()[0] for one in game.group.bot_messages if "ballots" in one.text[:50]
    ]


async def test_an_election_a_day_and_their_run_offs_each_have_a_board(world):
    game = await world.game(NINE, "classic")
    wolf, mate = game.all("werewolf")
    seer, witch, hunter, knight = map(game.the, ("seer", "witch", "hunter", "knight"))
    king, (first, second) = game.the("white-wolf-king"), game.all("villager")
    opening = latest(game.group, "🌙 Night 1")
    assert sum(entity["type"] == "text_mention" for entity in opening.entities) == 9

    await game.until("night")
    await game.tap(wolf, game.label(seer))
    await game.tap(seer, game.label(wolf))
    await game.until("day")
    assert "shows as a wolf" in heard(seer)
    assert "Election" in status_board(game).text
    assert "💀" not in status_board(game).text
    for candidate in seer, wolf, hunter:
        await on_the_board(game, candidate, "Run for sheriff")
    await on_the_board(game, hunter, "Stand down")
    assert "can't vote in this round" in (await game.vote(hunter, seer)).toast
    await game.vote(witch, seer)
    await game.vote(mate, wolf)
    election, old_ballot = game.board("vote"), game.ballot(game.number(wolf))

    await game.close()
    assert not election.buttons
    assert game.group.pinned == [status_board(game), game.board("vote")]
    assert "has closed" in (await world.press(king, election, data=old_ballot)).toast
    await game.vote(witch, seer)
    await game.close()
    assert "🌅" in latest(game.group, "is now the sheriff").text
    await game.tap(seer, game.label(hunter))

    await game.close()
    assert f"⭐ {game.label(hunter)} is now the sheriff" in latest(game.group, "☀️ Day 1").text
    assert f"💀 {game.label(seer)} · out Night 1" in status_board(game).text
    await vote_together(game, [witch, knight], wolf)
    await vote_together(game, [wolf, mate], first)
    await game.close()
    assert {f"🆚{game.label(wolf)}", f"🆚{game.label(first)}"} < set(labels(game.board("vote")))
    await game.vote(hunter, wolf)
    await game.vote(mate, first)
    assert f"← ⭐{game.number(hunter)}" in game.board("vote").text
    await game.until("day")
    assert boards(game)[:4] == [
        f"🗳 {phase}: ballots at the close"
        for phase in ("Election", "Election run-off", "Day 1", "Day 1 · Run-off")
    ]

    await game.tap(knight, "Duel", game.label(mate))
    assert (await game.state()).window == "day"
    await game.tap(knight, "Yes, do it")
    assert "The Knight wins" in latest(game.group, "Day 2 is over").text
    await game.until("day")
    await game.tap(king, "Explode", "Name nobody")
    assert not (await game.state()).over
    await game.tap(king, "Yes, do it")
    assert "You won, as the Villager" in latest(second, "Victory goes to the Village").text
    assert "didn't win" in latest(wolf, "Victory goes to the Village").text


async def test_a_confirmation_is_good_only_in_the_phase_that_it_was_asked_in(world):
    game = await world.game(NINE, "classic")
    wolf = game.the("werewolf")
    await game.until("day")
    await game.tap(wolf, "Explode")
    asked = latest(wolf, "are you sure?")
    await game.until("day")
    assert "out of date" in (await world.press(wolf, asked, "Yes")).toast
    assert (await game.state()).seat(game.number(wolf)).alive


@pytest.mark.parametrize(
    ("language", "run", "stand_down", "check", "explode", "yes", "wolf_found"),
    [
        ("zh-Hans", "上警", "退水", "验", "自爆", "确定", "查杀"),
        ("zh-Hant", "上警", "退水", "驗", "自爆", "確定", "查殺"),
    ],
)
async def test_in_players_own_words(
    world, language, run, stand_down, check, explode, yes, wolf_found
):
    game = await world.game(NINE, f"classic live {language}")
    wolf, seer, hunter = map(game.the, ("werewolf", "seer", "hunter"))
    await game.until("night")
    await world.say(seer, f"/{check} {game.number(wolf)}号")
    await game.until("day")
    assert wolf_found in heard(seer)
    for person, word in (seer, run), (hunter, run), (hunter, stand_down):
        await game.say(person, f"/{word}")
    assert [label for label in labels(game.board("vote")) if "✋" in label] == [
        f"✋{game.number(seer)}{'号' if language == 'zh-Hans' else '號'} {seer.first_name}"
    ]
    (receipt,) = await world.say(seer, f"/警徽 {game.number(hunter)}")
    assert hunter.first_name in receipt.text
    await world.say(wolf, f"/{explode}")
    await game.tap(wolf, yes)
    state = await game.state()
    assert (state.day, state.window, state.seat(game.number(wolf)).alive) == (2, "dusk", False)
    assert not any(message.buttons for message in game.group.pinned[1:])


async def test_behind_masks_the_thief_the_lovers_and_the_silenced_need_only_buttons(world):
    table = "werewolf,wolf-king,thief,cupid,silencer,piper,villager:4"
    game = await world.lobby(f"classic daily masked=on sheriff=off table={table}", 8)
    await game.say(game.director, "/begin")
    await game.learn_the_deal()
    match = await game.match()
    thief, cupid, silencer, piper, wolf = map(
        game.the, ("thief", "cupid", "silencer", "piper", "wolf-king")
    )

    def seat(person):
        return f"{game.number(person)}. {match.players[game.number(person) - 1].alias[:3]}"

    await world.press(thief, thief.chat.last, data=thief.chat.last.buttons[0].data)
    await game.tap(cupid, seat(wolf), seat(piper))
    await game.close()
    assert "You have taken your card" in heard(thief)
    assert "are lovers" in heard(wolf)
    assert {"Pack", "Lovers"} <= {
        word for label in labels(wolf.chat.last) for word in label.split()
    }
    await game.tap(silencer, seat(cupid))
    await game.tap(piper, seat(cupid), "That's all")
    await game.until("day")
    assert "enchanted you" in heard(cupid)
    assert "You can't talk today" in cupid.chat.last.text
    await game.tap(cupid, "🗳 Vote", seat(wolf))
    assert "votes for" in game.group.last.text
    assert not any(
        entity["type"] == "text_mention"
        for one in game.group.bot_messages
        for entity in one.entities
    )


async def test_an_undo_out_of_a_run_off_leaves_one_open_board(world):
    game = await world.game(NINE, "classic sheriff=off")
    await game.until("day")
    ann, bo, *_ = game.seats
    await game.vote(ann, bo)
    await game.vote(bo, ann)
    await game.close()
    run_off = game.board("vote")
    await world.say(game.director, "/desk")
    await game.tap(game.director, "Undo")
    back = next(one for one in game.director.chat.last.buttons if one.text.endswith("Day 1"))
    await world.press(game.director, game.director.chat.last, data=back.data)
    await game.tap(game.director, "keep the moves")
    assert not run_off.buttons
    assert game.group.pinned == [status_board(game), game.board("vote")]
    assert "Your vote is on" in (await game.vote(ann, game.seats[2])).toast


async def test_the_rules_and_the_cards_follow_this_games_house_rules(world):
    game = await world.lobby("nine en wolves_need=all", 9)
    await game.say(game.director, "/begin")
    await game.learn_the_deal()
    (rules,) = await game.say(game.director, "/rules")
    assert "no sheriff" in rules.text
    assert "elect a sheriff" not in rules.text
    assert "save yourself on the first night only" in heard(game.the("witch"))
    assert "and every plain villager" in heard(game.the("werewolf"))
    (usual,) = await game.say(game.director, "/rules classic")
    assert "elect a sheriff" in usual.text


async def test_words_without_a_slash_get_their_button_and_a_move_can_be_passed(world):
    game = await world.game(NINE, "classic live zh-Hans")
    wolf, seer = game.the("werewolf"), game.the("seer")
    await game.until("night")
    await world.say(wolf, f"刀{game.number(seer)}号")
    assert not (await game.state()).orders
    await game.tap(wolf, "刀人 →")
    assert [order.args for order in (await game.state()).orders] == [[game.number(seer)]]
    await world.say(wolf, "/空刀")
    assert not (await game.state()).orders
    await game.until("day")
    await game.say(seer, "我上警")
    await game.tap(seer, "上警")
    assert any("✋" in label for label in labels(game.board("vote")))
    assert "不会发动" in (await world.say(seer, "/撕警徽"))[0].text
    await game.say(seer, "/跳 预言家")
    await game.say(seer, f"/查杀{game.number(wolf)}")
    assert (await game.state()).claims[-1].findings[0].seat == game.number(wolf)


async def test_an_election_can_close_early_and_a_shot_seat_has_time_for_last_words(world):
    game = await world.game(NINE, "classic live")
    wolf, seer, hunter = map(game.the, ("werewolf", "seer", "hunter"))
    await game.until("night")
    await game.act(wolf, "kill", hunter)
    await game.act(hunter, "shoot", seer)
    await game.until("day")
    planned = (await game.state()).clock.deadline
    assert "Longer day" not in labels(game.board("vote"))
    for person in game.seats:
        person.press(game.board("vote"), "Run for sheriff")
        person.press(game.board("vote"), "Early close")
    await world.settle()
    assert (await game.state()).clock.deadline < planned - 60

    await game.until("day")
    assert (await game.state()).clock.stage == 0
    assert "/will" in latest(seer, "last words").text
    await world.say(seer, "/will I was the seer")
    await game.until("night")
    assert "I was the seer" in heard(game.group)
    await game.tap(seer, "No last words")
    assert "Night 2" in seer.chat.last.text


async def test_the_packs_draft_outlives_the_wolf_who_left_it_and_exploded(world):
    game = await world.game(NINE, "classic")
    wolf, seer = game.the("werewolf"), game.the("seer")
    await game.until("day")
    await game.act(wolf, "kill", seer)
    await game.tap(wolf, "Explode", "Yes")
    await game.until("day")
    assert f"💀 {game.label(seer)} · out Night 2" in status_board(game).text


async def test_the_board_of_a_day_cut_short_does_not_say_that_nobody_voted(world):
    game = await world.game(NINE, "classic sheriff=off")
    wolf = game.the("werewolf")
    await game.until("day")
    await world.say(game.the("seer"), f"/vote {game.number(wolf)}")
    await game.tap(wolf, "Explode", "Yes")
    await world.wait(60)
    (board,) = [one for one in game.group.bot_messages if "at the close" in (one.text or "")]
    assert "There is no vote today." in board.text


async def test_a_poison_typed_just_after_its_window_is_said_to_be_for_the_next_night(world):
    game = await world.game(NINE, "classic live")
    await game.until("day")
    receipt = (await game.act(game.the("witch"), "poison", game.the("werewolf")))[-1]
    assert "Night 2" in receipt.text
