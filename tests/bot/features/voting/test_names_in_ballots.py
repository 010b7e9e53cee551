"""Players' names, as ballots are typed with them and as boards show them."""

from tests.reading import FOUR, ballots, status_board
from tests.world import table_of


async def test_thirty_ballots_and_thirty_long_names_fit(world):
    names = [f"{number:02}" + "𠮷" * 62 for number in range(30)]
    game = await table_of(world, names, "killer:5,police:3,civilian:22")
    await world.wait(60)
    board, start = game.board("vote"), world.clock.now()
    world.server.faults.flood("editMessageText", chat=game.group, retry_after=35)
    presses = []
    for person in game.seats:
        target = 2 if person is game.seats[0] else 1
        presses.append(person.press(board, data=game.ballot(target)))
        world.clock.skip(1 / 3)
        await world.settle(patience=0)
    game.director.say("/help")
    await world.settle(patience=0)
    assert all("Your vote is on" in press.toast for press in presses)
    assert len(await ballots(game)) == 30
    assert "/desk —" in game.director.chat.last.text
    assert board.edits == 0
    await world.settle()
    assert board.edits == 1
    assert board.edit_date >= int(start) + 35
    assert f"29 votes ← {', '.join(map(str, range(2, 31)))}" in board.text
    assert "Longer day" in board.text

    await world.say(game.director, "/abort")
    before = len(game.group.bot_messages)
    await game.tap(game.director, "Abort the game")
    report = [one.text for one in game.group.bot_messages[before:] if "survived" in one.text]
    assert len(report) > 1
    assert all(name in "".join(report) for name in names)


async def test_names_are_shown_as_they_are_and_told_apart(world):
    names = ["mo_on", "<b>Kit", "A&B [x]*", "مريم", "\u3164", "Sam", "Sam", "\u202eEve"]
    game = await table_of(world, names, "killer:2,civilian:6")
    shown = ["mo_on", "<b>Kit", "A&B [x]*", "\u2068مريم\u2069", "—", "Sam", "Sam", "Eve"]
    for number, name in enumerate(shown, 1):
        assert f"{number}. {name}\n" in status_board(game).text
    first = game.seats[0]
    (question,) = await game.say(first, "/vote sam")
    assert "6. Sam, 7. Sam" in question.text
    first.first_name = "Sam"
    await game.say(first, "/vote <b>kit")
    assert "2. <b>Kit ▮ 1 vote ← 1" in game.board("vote").text
    assert "1. Sam\n" in (await game.say(first, "/status"))[0].text


async def test_a_whole_name_beats_a_beginning_and_a_doubt_is_asked(world):
    game = await table_of(world, ["Ann", "Mara", "Mar", "Marek"], FOUR)
    await game.say(game.seats[0], "/vote mar")
    (question,) = await game.say(game.seats[0], "/vote ma")
    assert "2. Mara, 3. Mar, 4. Marek" in question.text
    assert await ballots(game) == [(1, 3)]


async def test_typing_a_ballot_in_many_ways(world):
    game = await world.game(FOUR)
    ann, post = game.seats[0], game.seats[2].say("It isn't me", game.group)
    for typed in ("/vote ３", "/vote 3号", "/VOTE@bansha_bot #3", "/投票 3", "／投票3號", "/vote"):
        await game.say(ann, "/abstain")
        await game.say(ann, typed, reply_to=post if typed == "/vote" else None)
        assert await ballots(game) == [(1, 3)], typed
    assert not await game.say(ann, "/vote@otherbot 2")
    assert await ballots(game) == [(1, 3)]
