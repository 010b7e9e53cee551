"""Boards and set-ups, from /newgame to the deal and the rematch."""

from collections import Counter

import pytest

from bot.core.saved_setups import digest_of
from bot.store import keys
from bot.store.setups import SavedSetup, SetupEntry, SetupList
from bot.text.layout import ROW_WIDTH, columns
from bot.text.setup_reader import SetupReader
from roles.setups.format import to_text
from tests.reading import labels, latest
from tests.world import heard

WALLFACER = """
title: Wallfacer Plan
about: Four seats.
secret: true
settings: {first: day, pace: daily, secret_ballots: on}
camps: {humans: outlast, ETO: parity}
roles:
  citizen: {camp: humans}
  sophon: {camp: ETO, abilities: [kill]}
table: {citizen: 3, sophon: 1}
"""


async def save(world, owner, text, readers=()):
    setup, setup_id = SetupReader(world.library).read(text), f"own{owner.id % 10**5:05}"

    async def job(tx):
        saved = await tx.document(keys.setup(setup_id), SavedSetup)
        saved.id, saved.owner, saved.text = setup_id, owner.id, to_text(setup)
        saved.readers = [reader.id for reader in readers]
        listed = await tx.document(keys.setups(owner.id), SetupList)
        listed.entries = [SetupEntry(saved.id, setup.title, ready=True, digest=digest_of(setup))]

    await world.services.run(job)


@pytest.mark.parametrize(
    ("typed", "title", "seats"),
    [
        ("狼人杀", "Classic", 6),
        ("预女猎白", "Standard", 12),
        ("mafia", "Mafia", 5),
        ("NewD3", "NewD3", 9),
    ],
)
async def test_a_game_is_opened_by_its_usual_name(world, typed, title, seats):
    game = await world.lobby(typed, 1)
    await game.say(game.director, "/fill")
    await game.say(game.director, "/begin")
    if typed == "NewD3":
        assert "Goon" not in heard(game.group)
        await game.tap(game.director, "Deal")
    assert len((await game.state()).seats) == seats
    assert title in latest(game.group, "has begun").text
    assert (f"📜 {title}" in heard(game.group)) == (title != "Classic")


async def test_the_boards_on_offer_fit_those_who_have_joined(world):
    game = await world.lobby("werewolf")
    board, dora = game.board("join"), game.director
    await game.say(dora, "/fill 9")
    await world.press(dora, board, "Boards")
    assert labels(board)[2:-1] == ["Nine players", "✅ No board", "All boards"]
    await world.press(dora, board, "All boards")
    assert "Thief and Cupid" in labels(board)
    await world.press(dora, board, "Six players")
    (answer,) = await game.say(dora, "/begin")
    assert "9 joined, and this game seats at most 6" in answer.text

    await game.say(dora, "/set Nine players")
    assert "Sheriff: off" in board.text
    await game.say(dora, "/set sheriff=on")
    await game.say(dora, "/begin")
    options = (await game.state()).options
    assert (options["sheriff"], options["self_save"]) == (True, "first-night")


async def test_a_thiefs_table_has_two_cards_to_spare(world):
    game = await world.lobby("盗贼丘比特", 1)
    assert "12 seats" in game.board("join").text
    await game.say(game.director, "/fill")
    await game.say(game.director, "/begin")
    seats = (await game.state()).seats
    cards = Counter(card for seat in seats for card in (seat.role, *seat.hand))
    assert (len(seats), cards.total(), cards["werewolf"], cards["thief"]) == (12, 14, 3, 1)


@pytest.mark.parametrize("language", ["en", "zh-Hans"])
async def test_no_button_of_any_page_is_cut_short(world, language):
    game = await world.lobby(f"classic {language}")
    board = game.board("join")
    pages = [one.data for one in board.buttons if (one.data or "").startswith("page:")]
    for page in game.data("page", ""), *pages:
        await world.press(game.director, board, data=page)
        for row in board.keyboard:
            most = {1: ROW_WIDTH, 2: 16, 3: 11}[len(row)]
            assert all(columns(button.text) <= most for button in row), row


async def test_a_secret_setup_shows_no_role_and_seats_nobody_who_can_read_it(world):
    game = await world.lobby(players=6, host_plays=True)
    board, (dora, ann, bo, *_) = game.board("join"), game.people
    await save(world, dora, WALLFACER, readers=[ann])
    await world.press(dora, board, "Rule set")
    await world.press(dora, board, "Wallfacer Plan")
    for words in (
        "Wallfacer Plan",
        "Daily pace",
        "Secret ballots: on",
        "Players: 4",
        "Director: Dora",
    ):
        assert words in board.text
    assert "Ann is off the list" in heard(game.group)
    for reader in dora, ann:
        assert "can't play" in (await world.press(reader, board, "Join")).toast

    answers = [await game.say(dora, f"/set table={role}") for role in ("sophon", "unicorn")]
    assert answers[0][0].text == answers[1][0].text
    await world.press(dora, board, data=game.data("page", "table"))
    await game.say(dora, "/set")
    await game.say(dora, "/rules")
    await game.say(dora, "/set live")
    await save(world, dora, WALLFACER.replace("sophon", "edited"))
    await game.say(dora, "/begin")
    await game.tap(dora, "Deal")
    await game.learn_the_deal()
    assert sorted(game.roles) == ["citizen"] * 3 + ["sophon"]
    assert "Four seats." in (await world.say(bo, "/rules"))[0].text
    assert "sophon" not in heard(game.group) + heard(game.the("citizen"))
    assert "can't find a role" in (await world.say(game.the("citizen"), "/rules sophon"))[0].text
    assert "sophon · ETO" in (await world.say(game.the("sophon"), "/rules sophon"))[0].text
    assert "sophon" in labels((await world.say(dora, "/rules"))[0])
    zoe = world.server.user("Zoe")
    zoe.join(game.group)
    await save(world, zoe, WALLFACER)
    for reader in ann, zoe:
        await world.say(reader, f"/start wait_{game.id}")
    assert not (await game.match()).waiting

    await world.say(dora, "/abort")
    await game.tap(dora, "Abort the game")
    await world.press(bo, game.board("rematch"), "Rematch")
    assert "ETO (1): sophon" in game.board("join").text


async def test_a_hosts_own_setup_is_not_handed_to_the_next_opener(world):
    game = await world.lobby(players=1)
    dora, ann = game.director, game.people[0]
    await save(world, dora, WALLFACER)
    await game.say(dora, "/newgame wallfacer plan live")
    assert "Wallfacer Plan" in game.board("join").text
    await world.wait(7 * 3600)
    assert "in 6 hours, so I've closed it" in game.group.last.text
    assert "I've closed it" in dora.chat.last.text
    (answer,) = await game.say(ann, "/newgame Wallfacer Plan")
    assert "I don't know" in answer.text
    (board,) = await game.say(ann, "/newgame")
    assert "Three-Body" in board.text


async def test_manual_moves_need_a_director_without_a_seat(world):
    game = await world.lobby(players=1, host_plays=True)
    board, dora = game.board("join"), game.director
    await game.say(dora, "/set by-hand")
    await game.say(dora, "/fill")
    assert "needs a director" in board.text
    assert "needs a director" in (await game.say(dora, "/begin"))[0].text
    await world.press(dora, board, "Leave")
    assert "needs a director" in (await world.press(dora, board, "Join")).toast


async def test_one_who_gets_a_copy_of_a_secret_setup_after_joining_is_not_dealt_in(world):
    game = await world.lobby(players=4)
    await save(world, game.director, WALLFACER)
    await game.say(game.director, "/set Wallfacer Plan")
    await save(world, game.people[0], WALLFACER.replace("Wallfacer Plan", "A copy"))
    await game.say(game.director, "/begin")
    assert "Ann can read" in (await game.tap(game.director, "Deal")).toast
    assert await game.state() is None


async def test_a_setting_that_does_not_suit_the_lobby_does_not_bar_its_setup(world):
    game = await world.lobby("live")
    settings = "nights: long, starts: 2020-01-01, masked: on"
    await save(world, game.director, WALLFACER.replace("pace: daily", settings))
    await game.say(game.director, "/set Wallfacer Plan")
    assert all(words in game.board("join").text for words in ("Wallfacer", "Live", "Masks: on"))
