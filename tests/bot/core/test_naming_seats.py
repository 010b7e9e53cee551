"""The seat that is meant, by mention, username or name, and the reason that follows it."""

import pytest

from phases.commands import Cast, GiveCard
from tests.bot.features.muting.test_silence import put_out
from tests.reading import FIVE, SIX, ballots
from tests.world import heard, table_of


async def club(world, names=("Ann", "Samira", "Wolfie", "🐺Kit Lee", "Helen")):
    game = await table_of(world, names, FIVE)
    return game, *game.people


async def target_of(game, voter):
    target = dict(await ballots(game)).get(game.number(voter))
    return target and game.seats[target - 1]


async def last(game, kind):
    commands = [entry.command for entry in await game.world.store.record(game.id)]
    return [command for command in commands if isinstance(command, kind)][-1]


@pytest.mark.parametrize("reads", ["Sam", "Samira", "2", "my old friend"])
async def test_a_mention_means_its_account_whatever_it_reads(world, reads):
    game, ann, _, wolfie, *_ = await club(world)
    await game.say(ann, f"/vote {reads}", mentions={reads: wolfie})
    assert await target_of(game, ann) is wolfie


async def test_a_mention_of_someone_without_a_seat_is_refused(world):
    game, ann, *_ = await club(world)
    (answer,) = await game.say(ann, "/vote Sam", mentions={"Sam": game.director})
    assert "“Sam” has no seat" in answer.text
    assert await ballots(game) == []


async def test_a_mention_names_the_seat_for_a_card_a_proxy_and_a_move(world):
    game, *_ = await club(world)
    killer, (one, other, _) = game.the("killer"), game.all("civilian")
    as_other = {other.first_name: one}
    await game.say(game.director, f"/card {other.first_name} blue", mentions=as_other)
    assert (await last(game, GiveCard)).seat == game.number(one)

    typed = f"/for {other.first_name} write Ask my pal"
    await world.say(game.director, typed, mentions=as_other | {"my pal": killer})
    assert one.chat.last.text.endswith("Ask my pal")

    await game.until("night")
    await world.say(killer, f"/kill {other.first_name}", mentions=as_other)
    assert [order.args for order in (await game.state()).orders] == [[game.number(one)]]


async def test_a_mention_survives_the_question_of_which_game(world):
    game, ann, _, wolfie, *_ = await club(world)
    other = world.server.group("Other", ann, bot="admin")
    for typed in f"/newgame table={FIVE}", "/join", "/fill", "/begin", "/pause":
        await world.say(ann, typed, other)
    (question,) = await world.say(ann, "/vote Sam", mentions={"Sam": wolfie})
    await world.press(ann, question, "Club")
    assert await target_of(game, ann) is wolfie


async def test_behind_masks_no_account_finds_a_seat_and_all_get_one_answer(world):
    game = await world.game(FIVE, "masked=on")
    ann, bo = game.seats[:2]
    bo.username = "bo_plays"
    answers = [
        (await world.say(ann, "/vote him", mentions={"him": whom}))[0].text
        for whom in (bo, world.server.user("Yan"))
    ]
    assert answers[0] == answers[1]
    await game.say(bo, "oops")
    for typed in "@bo_plays", "bo_plays":
        assert "Nobody here" in (await world.say(ann, f"/vote {typed}"))[0].text
    assert await ballots(game) == []


async def test_a_player_is_found_by_todays_name_though_he_has_not_spoken_since(world):
    game, ann, samira, wolfie, *_ = await club(world)
    wolfie.first_name = "Sam"
    await game.say(ann, "/vote Sam")
    assert await target_of(game, ann) is wolfie
    assert "Sam ▮" in game.board("vote").text
    await game.say(samira, "/vote Wolfie")
    assert await target_of(game, samira) is wolfie


async def test_nobody_who_may_not_talk_speaks_through_his_name(world):
    game = await world.game(SIX)
    out, banned, muted = game.all("civilian")
    game.group.promote(out)
    await put_out(game, out)
    game.group.ban(banned)
    game.group.restrict(muted)
    for person in out, banned, muted:
        person.first_name = "Trust me"
    await game.say(out, "hello")
    await game.say(game.the("police"), f"/vote {game.the('killer').first_name}")
    await game.say(game.director, "/status")
    assert len(await ballots(game)) == 1 and "Trust me" not in heard(game.group)


async def test_a_username_means_whoever_has_it_now_and_only_when_whole(world):
    game, ann, samira, wolfie, kit, _ = await club(world)
    samira.username = "night_owl"
    await game.say(samira, "hello")
    samira.username, wolfie.username, kit.first_name = "samira_b", "night_owl", "@night_owl"
    await game.say(ann, "/vote @Night_Owl")
    assert await target_of(game, ann) is wolfie
    (answer,) = await game.say(ann, "/vote @samira")
    assert "Nobody here" in answer.text


async def test_a_new_name_is_learnt_from_the_group_and_not_from_a_private_move(world):
    game, ann, *_ = await club(world)
    ann.first_name = "Annika"
    await world.say(ann, "/abstain")
    assert "Annika" not in heard(game.group)
    await game.say(ann, "/abstain")
    assert "1. Annika" in game.board("vote").buttons[0].text


async def test_typed_names_cost_a_bounded_number_of_calls(world):
    game, ann, *_ = await club(world)
    before = len(world.server.calls)
    for _ in range(20):
        ann.say("/vote nobody", game.group)
    await world.take_updates()
    asked = [call for call in list(world.server.calls)[before:] if call.method == "getChatMember"]
    assert len(asked) == 6 * 5


async def test_what_follows_the_seat_is_the_reason(world):
    game, ann, _, wolfie, kit, _ = await club(world)
    n = game.number(kit)
    for typed, reason in {
        f"{n} he lied": "he lied",
        f"{n}号，他说谎": "他说谎",
        f"{n}他说谎": "他说谎",
        f"{'一二三四五'[n - 1]}号他说谎": "他说谎",
        f"{n}. 🐺Kit Lee": "",
        "kit": "",
        "LEE!": "",
        "kit he lied": "he lied",
        "Kit Lee: he lied\nabout Wolfie": "he lied about Wolfie",
        "him because of my pal": "because of my pal",
    }.items():
        links = {name: who for name, who in {"him": kit, "my pal": wolfie}.items() if name in typed}
        await game.vote(ann, None)
        await game.say(ann, f"/vote {typed}", mentions=links)
        assert await last(game, Cast) == Cast(game.number(ann), n, reason=reason), typed


async def test_a_number_in_chinese_that_begins_anothers_name_is_asked_about(world):
    game = await table_of(world, ["Ann", "Bo", "Cy", "Di", "三号选手"], FIVE)
    assert "Which one" in (await game.say(game.seats[0], "/vote 三号"))[0].text
    await game.say(game.seats[0], "/vote 三号选手")
    assert await ballots(game) == [(1, 5)]


async def test_words_that_could_mean_another_seat_cast_no_ballot(world):
    game, ann, _, wolfie, kit, _ = await club(
        world, ["Ann", "Kitty", "Wolfie", "🐺Kit Lee", "Helen"]
    )
    one, other = game.number(wolfie), game.number(kit)
    for typed in "kit", "he lied", f"{one} {other}", f"{other} Wolfie", "not Wolfie", "2.5", "3rd":
        assert len(await game.say(ann, f"/vote {typed}")) == 1, typed
        assert await ballots(game) == [], typed


async def test_a_card_takes_a_reason_and_a_name_that_is_a_colour(world):
    game, ann, red, *_ = await club(world, ["Ann", "Red", "Cy", "Di", "Ed"])
    await game.say(game.director, f"/card {game.number(ann)} 蓝 人身攻击")
    assert await last(game, GiveCard) == GiveCard(game.number(ann), "blue", "人身攻击")
    await game.say(game.director, "/card Red blue card")
    assert await last(game, GiveCard) == GiveCard(game.number(red), "blue")
    await game.say(game.director, "/card yellow off topic", reply_to=ann.say("hi", game.group))
    assert await last(game, GiveCard) == GiveCard(game.number(ann), "yellow", "off topic")
    await game.say(game.director, "/card Ann yellow off")
    assert list((await game.state()).seat(game.number(ann)).cards.held) == [1, 0, 0]
