"""From /newgame to the deal."""

from tests.reading import FIVE, FOUR, labels, latest, status_board
from tests.world import heard


async def test_the_director_sets_a_game_up_by_buttons_and_the_group_remembers(world):
    game = await world.lobby(players=1)
    board, dora = game.board("join"), game.director
    assert "Only this game's director" in (await world.press(game.people[0], board, "Pace")).toast
    for label in ("Rule set", "M202", "Pace", "Daily", "Time zone", "Berlin", "House rules"):
        await world.press(dora, board, label)
    toast = (await world.press(dora, board, "Secret ballots")).toast
    assert toast.startswith("Secret ballots: on\nWho voted for whom")
    assert "✅ Secret ballots" in labels(board)
    await world.press(dora, board, "Conversion limit")
    await world.press(dora, board, "Back")
    chosen = ("M202", "Daily pace", "Europe/Berlin", "Secret ballots: on", "Conversion limit: 1")
    assert all(words in board.text for words in chosen)

    await world.press(dora, board, "Call off")
    await world.press(dora, game.group.last, data=game.data("abort", 0))
    assert not board.buttons
    (again,) = await game.say(game.people[0], "/newgame")
    assert all(words in again.text for words in chosen)
    assert "Director: Ann" in again.text

    await world.press(game.people[0], again, "Language")
    await world.press(game.people[0], again, "繁體")
    assert "Join" not in labels(again)[0]


async def test_settings_can_be_typed_and_a_bad_one_changes_nothing(world):
    game = await world.lobby("LIVE m202 en unit = 2m hunt_cost=total reveal=true")
    board = game.board("join")
    before = board.text
    assert "a day lasts 4 min" in before
    assert "In all" in before
    assert "Reveal roles: on" in before
    (refusal,) = await game.say(game.director, "/set classic pace=daily opens=22")
    assert "at an earlier hour" in refusal.text
    (listing,) = await game.say(game.director, "/set")
    assert "Half a day: 2 min · unit" in listing.text
    assert board.text == before
    (refusal,) = await game.say(game.director, "/newgame")
    assert "already open" in refusal.text


async def test_the_table_is_changed_role_by_role(world):
    game = await world.lobby(players=6)
    board = game.board("join")
    assert "Our own table for 6" in board.text
    for label in ("Table", "➖ Civilian", "Sniper", "‹ Back", "Begin"):
        await world.press(game.director, board, label)
    await game.learn_the_deal()
    assert game.roles.count("sniper") == 1
    assert len(game.roles) == 6


async def test_a_newcomer_has_a_seat_only_after_following_the_start_link(world):
    game = await world.lobby()
    board, new, typist = game.board("join"), world.server.user("New"), world.server.user("Typ")
    new.join(game.group)
    typist.join(game.group)
    press = await world.press(new, board, "Join")
    (pointer,) = await game.say(typist, "/join")
    assert "Players: 0" in board.text
    new.open(press.url)
    await world.settle()
    typist.open(pointer.buttons[0].url)
    await world.settle()
    assert "1. New\n2. Typ" in board.text
    assert "You're in" in new.chat.last.text
    assert "already in" in (await world.press(new, board, "Join")).toast

    await world.press(new, board, "Leave")
    typist.leave(game.group)
    await world.settle()
    assert "Players: 0" in board.text
    assert "You're in" in (await world.press(new, board, "Join")).toast


async def test_no_role_goes_out_until_the_table_fits_and_all_can_be_reached(world):
    game = await world.lobby(players=4)
    (answer,) = await game.say(game.director, "/begin")
    assert "4 joined, and I have tables for 6 to 24" in answer.text
    await game.say(game.director, f"/set table={FIVE}")
    (answer,) = await game.say(game.director, "/begin")
    assert "5 seats, and 4 joined" in answer.text
    await game.say(game.director, f"/set table={FOUR}")
    game.people[1].block()
    (answer,) = await game.say(game.director, "/begin")
    assert "can't write to Bo" in answer.text
    assert "You are" not in heard(game.people[0])


async def test_missing_rights_are_named_and_boards_are_pinned_once_they_can_be(world):
    game = await world.lobby(f"table={FOUR}", 4, bot="member")
    board = game.board("join")
    assert "won't be pinned" in board.text
    assert "posts aren't counted" in board.text
    assert f"/vote@{world.services.bot_name}" in board.text
    game.group.promote_bot(without=["can_pin_messages"])
    await world.settle()
    assert "won't be pinned" in board.text
    assert "posts aren't counted" not in board.text
    assert "/vote@" not in board.text
    await game.say(game.director, "/begin")
    assert not game.group.pinned
    game.group.promote_bot()
    await world.settle()
    assert game.group.pinned == [status_board(game), game.board("vote")]


async def test_the_bot_introduces_itself_when_added(world):
    group = world.server.group("New", world.server.user("Dora"), bot=None)
    group.add_bot()
    await world.settle()
    assert "/newgame" in group.last.text
    assert "Make me an admin" in group.last.text


async def test_a_host_sees_no_secrets_and_needs_half_the_living(world):
    game = await world.game(FIVE, host_plays=True)
    host, ann, bo = game.people[:3]
    assert "Host: Dora" in heard(game.group)
    assert "The deal" not in heard(host)

    await world.say(host, "/pause")
    assert "paused" in game.group.last.text
    await world.say(host, "/resume")
    await world.say(host, "/next")
    asked = game.board("agree")
    assert (await world.press(ann, asked, "agree")).toast == "Agreed: 2 of 3."
    assert (await world.press(ann, asked, "agree")).toast == "Agreed: 2 of 3."
    assert (await game.state()).window == "day"
    await world.press(bo, asked, "agree")
    assert (await game.state()).window == "night"
    assert "out of date" in (await world.press(bo, asked, "agree")).toast

    await world.say(host, "/abort")
    assert not (await game.state()).over
    for person in ann, bo:
        await world.press(person, game.board("agree"), "agree")
    assert "called off" in heard(game.group)


async def test_a_director_needs_nobody_and_a_player_may_not(world):
    game = await world.game(FOUR)
    assert f"{game.label(game.the('killer'))}: Killer" in heard(game.director)
    for command in "/next", "/pause", "/abort":
        (answer,) = await game.say(game.people[0], command)
        assert "Only this game's director" in answer.text
    await world.say(game.director, "/next")
    assert (await game.state()).window == "night"
    (question,) = await world.say(game.director, "/abort")
    assert not (await game.state()).over
    await game.tap(game.director, "Abort the game")
    assert not question.buttons
    assert f"{game.label(game.the('killer'))}: Killer" in latest(game.group, "Who was who").text


async def test_the_director_reviews_a_secret_line_up(world):
    game = await world.lobby("m202", 7)
    board, dora = game.board("join"), game.director
    dora.press(board, "Begin")
    await world.press(dora, board, "Begin")
    assert await game.state() is None
    review = latest(dora, "Line-up")
    first, first_deal = review.text, review.button("Deal").data
    assert "whom the Wolves can convert" in first
    assert "Fox Spirit" not in heard(game.group)

    await game.tap(dora, "Draw again")
    assert review.text != first
    assert "has changed" in (await world.press(dora, review, data=first_deal)).toast
    await game.tap(dora, "Pick by hand", "✅ Fox Spirit")
    assert "6 seats, and 7 joined" in (await game.tap(dora, "Deal")).toast
    spare = next(one for one in ("Crow", "Agent", "Hunter", "Knight") if one in labels(review))
    await game.tap(dora, spare, "Deal")
    await game.learn_the_deal()
    assert spare.lower() in game.roles
    assert "fox-spirit" not in game.roles
    assert game.seats != game.people


async def test_a_director_who_sits_down_loses_the_line_up_that_he_saw(world):
    game = await world.lobby("m202", 7)
    await game.say(game.director, "/begin")
    await world.press(game.director, game.board("join"), "Join")
    assert "only the host" in (await game.tap(game.director, "Draw again")).toast
    assert not (await game.match()).line_up
    await game.say(game.director, "/begin")
    assert len((await game.state()).seats) == 8
    assert heard(game.director).count("Line-up") == 1


async def test_a_countdown_can_be_extended_and_begins_the_game(world):
    game = await world.lobby(f"live table={FIVE}", 4, host_plays=True)
    board, host, ann = game.board("join"), game.director, game.people[1]
    assert "Only" in (await world.press(ann, board, "Countdown")).toast
    await world.press(host, board, "Countdown")
    await world.wait(60)
    assert "can't begin yet" in game.group.last.text

    await game.say(host, f"/set table={FOUR}")
    await world.press(host, board, "Countdown")
    await world.press(ann, board, "+1 min")
    await world.wait(60)
    assert "We begin" in board.text
    await world.wait(60)
    assert "has begun" in board.text


async def test_a_rematch_keeps_the_settings_and_calls_those_who_asked(world):
    game = await world.lobby(f"live reveal=off table={FOUR}", 4)
    await world.say(game.director, "/aliases Owl, Fox, Elk, Bee")
    await game.say(game.director, "/begin")
    ann, bo, fan = *game.people[:2], world.server.user("Fan")
    fan.join(game.group)
    fan.open((await world.press(fan, status_board(game), "Next game")).url)
    await world.say(game.director, "/abort")
    await game.tap(game.director, "Abort the game")

    reveal = latest(game.group, "Who was who")
    await world.press(ann, reveal, "Rematch")
    await world.press(bo, reveal, "Rematch")
    fan.open(latest(fan, "Sign-up is open").button("Join").url)
    await world.settle()
    await world.wait(30)
    board = game.board("join")
    for words in ("Host: Ann", "Live pace", "Reveal roles: off", "4 seats", "2. Bo\n3. Fan"):
        assert words in board.text
    rematch = await world.store.match(board.buttons[0].data.split(":")[1])
    assert rematch.aliases == ["Owl", "Fox", "Elk", "Bee"]


async def test_aliases_that_look_alike_count_once(world):
    game = await world.lobby("masked=on")
    (answer,) = await world.say(game.director, "/aliases Fox, fox，F\u200box, \u3164, Owl")
    assert "your 2 aliases" in answer.text
    (answer,) = await world.say(game.director, "/aliases Owl, " + "x" * 25)
    assert "the limit is 24" in answer.text


async def test_the_timetable_is_shown_with_its_zone_and_stepped_by_buttons(world):
    game = await world.lobby("m202 zone=纽约")
    board = game.board("join")
    timetable = "• Dusk 22:00\n• Night 00:00\n• Late night 08:00\n• Dawn 09:00"
    assert f"{timetable}\nTime zone: New York (America/New_York)" in board.text
    for label in "Pace", "Day closes: 21:00", "Nights: usual":
        await world.press(game.director, board, label)
    assert "to 22:00 the next date" in board.text
    assert "• Dusk 01:00\n• Night 09:00\n• Late night 12:00\n• Dawn 15:00" in board.text


async def test_the_lobby_says_nothing_untrue(world):
    game = await world.lobby("hold=on", 2)
    board, dora = game.board("join"), game.director
    assert "Approve results: on" in board.text
    await world.press(dora, board, "Join")
    assert "Approve results" not in board.text
    (answer,) = await game.say(dora, "/set hold=on")
    assert "off, since the director is playing" in answer.text
    (answer,) = await game.say(dora, "/fill 99")
    assert "seats at most 24" in answer.text
    assert "Players: 3" in board.text


async def test_an_opener_of_no_known_language_is_asked(world):
    known, stranger = world.server.user("Kim", language="zh-hant"), world.server.user("Sam")
    await world.say(known, "/start")
    known.language = stranger.language = ""
    (board,) = await world.say(known, "/newgame", world.server.group("A", known, bot="admin"))
    assert "報名中" in board.text
    assert "English" not in labels(board)
    (board,) = await world.say(stranger, "/newgame", world.server.group("B", stranger, bot="admin"))
    assert "Choose a language" in board.text
    await world.press(stranger, board, "English")
    assert "sign-up is open" in board.text


async def test_what_is_wrong_with_a_secret_line_up_is_not_said_in_the_group(world):
    game = await world.lobby("m202", 7)
    await game.say(game.director, "/begin")
    await game.tap(game.director, "Pick by hand", "✅ Fox Spirit")
    review = latest(game.director, "Line-up")
    second_leader = next(one for one in ("Sorcerer", "Whisperer") if one in labels(review))
    await game.tap(game.director, second_leader)
    assert "wolf leader" in review.text
    (answer,) = await game.say(game.director, "/begin")
    assert "I've said why in private" in answer.text
