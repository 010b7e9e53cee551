"""`/votes`, `/log` and `/record`, as players, onlookers and the director use them."""

from bot.core.play import play
from bot.features.rereading import answering
from bot.store.matches import Spectator
from bot.store.people import Account
from bot.text.layout import columns
from phases.commands import MakeClaim
from tests.bot.features.chronicle.test_sending import files, rule, text_of

TABLE = "killer:2,police,doctor,civilian:4"
CLASSIC = "werewolf:2,seer,witch,hunter,cupid,villager:3"


async def read(world, person, command, chat=None):
    """What comes in private."""
    before = len(person.chat.bot_messages)
    await world.say(person, command, chat)
    return "\n".join(one.text or "" for one in person.chat.bot_messages[before:])


async def record(world, person):
    await world.say(person, "/record")
    return files(person.chat, ".html")[-1]


def onlooker(game, name="Otto"):
    person = game.world.server.user(name)
    game.group.add(person)
    person.start()
    return person


async def on_day_one(world, settings="", table=TABLE):
    game = await world.game(table, f"three-body language=en missed_skill=skip {settings}")
    await game.until("night")
    await game.until("day")
    return game


async def test_every_ballot_change_and_withdrawal_in_order(world):
    game = await on_day_one(world)
    one, two, three, *_ = game.seats
    for person, typed in [
        (one, "/vote 4 he <b>lied"),
        (two, "/abstain"),
        (one, "/vote 3"),
        (one, "/vote 3"),
        (three, "/vote 5"),
        (two, "/unvote"),
        (one, "/vote 8"),
        (game.director, "/card 5 red"),
    ]:
        await world.wait(600)
        await world.say(person, typed)
    label = [None, *map(game.label, game.seats)]
    history = (await read(world, two, "/votes")).split("\n")[3:11]
    assert [line[6:] if line[0].isdigit() else line for line in history] == [
        f"{label[1]} → {label[4]}",
        "he <b>lied",
        f"{label[2]} → Abstain",
        f"{label[1]} → {label[3]} (was 4)",
        f"{label[3]} → {label[5]}",
        f"{label[2]} ↩️ takes it back",
        f"{label[1]} → {label[8]} (was 3)",
        f"{label[3]} ✖️ no longer counts",
    ]
    assert history[0][:5] < history[2][:5] < history[3][:5]

    await game.until("night")
    await game.until("day")
    assert "he <b>lied" not in await read(world, two, "/votes")
    await game.tap(two, "Day 1")
    assert "he <b>lied" in two.chat.last.text
    for typed in "/votes 1", "/votes D１", "/票型 第一天":
        assert "he <b>lied" in await read(world, two, typed)
    for typed in "/votes 9", "/votes soon":
        assert "Give a day from 0 to 2" in await read(world, two, typed)


async def test_secret_ballots_stay_secret_until_their_close(world):
    game = await on_day_one(world, "secret_ballots=on")
    voter, other, *_ = game.seats
    await world.say(voter, "/vote 5 a hunch")
    for reader, may_know in (voter, True), (game.director, True), (other, False):
        assert ("a hunch" in await read(world, reader, "/votes")) == may_know
        assert ("a hunch" in await record(world, reader)) == may_know
    await game.close()
    assert "a hunch" in await read(world, other, "/votes")


async def test_the_log_opens_with_what_is_owed_and_what_is_new(world):
    game = await world.game(TABLE, "three-body language=en missed_skill=skip")
    police, (killer, mate), victim = game.the("police"), game.all("killer"), game.the("civilian")
    await world.say(victim, "/will avenge me")
    await game.until("night")
    first = await read(world, police, "/log")
    assert "Check waits for you" in first and "Since you last looked" not in first

    await game.act(police, "check", mate)
    await game.act(police, "check", killer)
    await game.act(killer, "kill", victim)
    await game.close()
    assert "is out" not in await read(world, mate, "/log")
    assert "You're out" in await read(world, victim, "/log")
    await game.close()

    async def claim(tx):
        await play(await tx.room(game.id), MakeClaim(game.number(police), "police"))

    await world.services.run(claim)
    news, _, past = (await read(world, police, "/log")).partition("The whole game")
    assert "You haven't voted" in news
    for text in news, past:
        assert text.count("🔒 Check → ") == 1
        assert f"Check → {game.label(killer)}" in text
        assert f"{game.label(victim)} is out" in text and "avenge me" in text
        assert "claims Police" in text and "Kill →" not in text
    assert "Nothing new" in await read(world, police, "/log")
    assert f"Kill → {game.label(victim)}" in await read(world, mate, "/log")
    assert "is hit by a knife" in await read(world, game.director, "/log")

    await rule(game, "win", "town")
    assert "is hit by a knife" in await read(world, police, "/log")
    assert "claims Police" in text_of(files(game.group, ".html")[0], "course")


async def test_long_readings_are_paged_and_undone_things_leave_them(world):
    game = await on_day_one(world)
    voter = game.seats[0]
    for nth in range(30):
        await world.wait(60)
        voter.say(f"/vote {2 + nth % 2} reason {nth}")
    await world.say(voter, "/votes")
    message, pages = voter.chat.last, []
    while any(one.text == "▶️" for one in message.buttons):
        pages.append(message.text)
        await world.press(voter, message, "▶️")
    pages.append(message.text)
    assert len(pages) == 2 and all(f"reason {nth}\n" in "\n".join(pages) for nth in range(30))
    assert max(columns(line) for line in "\n".join(pages).split("\n")) <= 36

    await world.say(game.director, f"/card {game.number(game.the('civilian'))} red")
    assert "red card" in await read(world, voter, "/log")
    await world.say(game.director, "/desk")
    await game.tap(game.director, "Undo", "red card")
    await world.press(game.director, game.director.chat.last, "Yes")
    assert "red card" not in await read(world, voter, "/log")


async def test_typed_in_a_masked_group_it_is_answered_in_private(world):
    game = await on_day_one(world, "masked=on")
    player, otto = game.seats[0], onlooker(game)
    await world.say(player, "/vote 2 why not")
    await world.say(player, "/say my post")
    await world.say(game.the("killer"), "/team our plan")
    posted = len(game.group.bot_messages)
    for person in player, otto:
        assert "why not" in await read(world, person, "/votes 1", game.group)
        assert "Now: Day 1" in await read(world, person, "/log", game.group)
    assert "Give a day" in await read(world, otto, "/votes 7", game.group)
    assert len(game.group.bot_messages) == posted

    page = await record(world, otto)
    assert "my post" in text_of(page, "posts") and "our plan" not in page
    assert not any(f" {person.first_name}" in text_of(page, "table") for person in game.seats)
    assert "our plan" in await record(world, game.all("killer")[1])
    assert game.all("killer")[1].chat.last.protected


async def test_the_boards_buttons_serve_the_group_and_nobody_outside_it(world, monkeypatch):
    game = await on_day_one(world)
    board, shy, stranger = (
        next(one for one in game.group.bot_messages if "📰 Log" in str(one.buttons)),
        world.server.user("Shy"),
        world.server.user("Sly"),
    )
    game.group.add(shy)
    assert (await world.press(shy, board, "Log")).url.endswith(f"start=log_{game.id}")
    (answer,) = await game.say(shy, "/votes")
    assert answer.buttons[0].url.endswith(f"start=votes_{game.id}")
    for person in shy, stranger:
        person.start(f"log_{game.id}")
    await world.settle()
    assert "Now: Day 1" in shy.chat.last.text
    assert "Only members" in stranger.chat.last.text
    await world.press(shy, board, "Record")
    assert "only what the whole table knows" in files(shy.chat, ".html")[0]

    monkeypatch.setattr(answering, "_A_LONG_RECORD", 0)
    await world.say(shy, "/record")
    assert "once in 5 minutes" in await read(world, shy, "/record")
    await world.wait(300)
    await world.say(shy, "/record")
    assert len(files(shy.chat, ".html")) == 3


async def test_a_classic_game_from_an_election_to_a_win_of_the_lovers(world):
    game = await world.game(CLASSIC, "classic language=en")
    (wolf, mate), seer, cupid = game.all("werewolf"), game.the("seer"), game.the("cupid")
    assert "no vote yet" in await read(world, seer, "/votes")
    await game.act(cupid, "link", wolf, game.the("witch"))
    await game.close()
    await game.act(wolf, "kill", seer)
    await world.say(wolf, "/diary a secret of mine")
    await game.until("day")
    for candidate in seer, wolf:
        await game.act(candidate, "run")
    await world.say(cupid, f"/vote {game.number(seer)}")
    await world.say(mate, f"/vote {game.number(wolf)}")
    await game.close()
    await world.say(cupid, f"/vote {game.number(wolf)}")
    dying = await read(world, seer, "/log") + text_of(await record(world, seer), "table")
    assert "In the run-off" in dying and " out" not in dying.lower()
    await game.close()
    await game.close()

    day = await read(world, cupid, "/votes election")
    assert day.count("🗳") == 3 and day.count("At the close") == 2
    own = await record(world, wolf)
    assert "Lovers: with" in text_of(own, "table") and "a secret of mine" in own
    assert "Lovers" not in await record(world, mate)

    await rule(game, "win", "lovers")
    (page,) = files(game.group, ".html")
    winners = ", ".join(
        game.label(one) for one in game.seats if one in (wolf, cupid, game.the("witch"))
    )
    assert f"🏆 {winners}" in game.board("script").text
    assert "Put out by the pack's attack" in text_of(page, "table")
    assert "Night 1 · Dawn" in text_of(page, "course")
    assert "a secret of mine" not in page + await record(world, mate)


async def test_a_substitute_has_the_seats_past_and_a_spectator_every_secret_but_diaries(world):
    game = await world.game(TABLE, "three-body language=en missed_skill=skip")
    (killer, mate), newcomer, spectator = game.all("killer"), onlooker(game), onlooker(game, "Sam")
    await world.say(mate, "/team our plan")
    await world.say(killer, "/diary my own thoughts")
    await game.until("night")
    await game.act(killer, "kill", game.the("civilian"))
    await game.until("day")
    newcomer.start(f"wait_{game.id}")

    async def let_him_watch(tx):
        room = await tx.room(game.id)
        room.match.spectators.append(Spectator(Account(spectator.id, "Sam"), "watching", True))

    await world.services.run(let_him_watch)
    await game.say(spectator, "/log")
    await game.say(newcomer, "/log")
    await rule(game, "replace", game.number(killer), newcomer.id)
    await world.say(mate, "/team a later plan")

    for person in newcomer, spectator, game.director:
        page = await record(world, person)
        assert "our plan" in page and "a later plan" in page and "Kill →" in page
        assert ("my own thoughts" in page) == (person is game.director)
    page = await record(world, killer)
    assert "my own thoughts" in page and "plan" not in text_of(page, "teams")
    log = await read(world, killer, "/log")
    assert "Kill →" not in log and "Otto" in log

    await world.say(game.director, f"/card {game.number(mate)} red")
    await world.say(newcomer, "/team nobody else is left")
    assert "nobody else" not in await record(world, mate)
