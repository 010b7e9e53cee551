"""Games from /newgame to the reveal, played by people who press what they see."""

import random

import pytest

from bot.store import keys
from bot.text.library import RuleLibrary
from tests.plugins.installing import Plugin, example, installed
from tests.reading import FOUR, exile, latest, status_board, vote_together
from tests.world import heard

JINX = Plugin(
    "three-body",
    "bansha_jinx",
    {
        "jinx.py": """
from phases import ANOTHER, Role, Text

jinx = Role("jinx", camp="town")

@jinx.move("hex", ANOTHER, Text(limit=40), step=0.5)
def hex_(act, target, spell):
    raise KeyError("a slip")
""",
        "locales/en.ftl": """
role-jinx = Jinx
    .skill = You may hex a player.
move-hex = Hex
    .hint = Name a player and a spell.
""",
    },
)


@pytest.fixture(scope="module")
def library():
    with installed(example(), JINX):
        yield RuleLibrary()


def press_something(person, messages, lots):
    buttons = [(one, button) for one in messages for button in one.buttons if button.data]
    if buttons:
        message, button = lots.choice(buttons)
        return [person.press(message, data=button.data)]
    return []


@pytest.mark.parametrize(
    ("language", "settings", "size"),
    [
        ("en", "m202 lurking=off", 7),
        ("zh-Hans", "three-body", 8),
        ("zh-Hant", "m202 lurking=off", 7),
    ],
)
async def test_random_presses_end_a_game_with_no_error(world, language, settings, size):
    lots = random.Random(language)
    game = await world.lobby(f"{settings} language={language}", size, host_plays=True)
    await game.say(game.director, "/begin")
    await game.learn_the_deal()
    presses = []
    while not (state := await game.state()).over:
        assert state.day < 12
        living = [game.seats[seat.number - 1] for seat in state.seats if seat.alive]
        for _ in range(2 if state.window in ("day", "night") else 1):
            for person in lots.sample(game.seats, 4):
                presses += press_something(person, person.chat.bot_messages[-2:], lots)
            await world.settle()
        lots.choice(game.seats).say("Hmm")
        if state.window == "day" and not (await game.state()).over:
            for person in living:
                presses += press_something(person, game.group.pinned, lots)
            if state.day:
                await vote_together(game, living[1:], lots.choice(living))
        await world.settle()
        if not (await game.state()).over:
            await game.close()
    assert all(press.answered for press in presses)
    assert game.board("rematch").text.count("\n") > size


async def test_a_live_game_of_eight_never_waits_for_the_groups_limit(world):
    """Each tap comes on its own, a few seconds after the last, so that few edits merge."""
    game = await world.lobby("live", 0)
    people = [game.director, *(world.server.user(f"P{number}") for number in range(7))]
    game.people = people

    async def pass_time(seconds):
        await world.settle(patience=0)
        until = world.clock.now() + seconds
        await world.deliver(patience=seconds)
        world.clock.skip(max(0, until - world.clock.now()))

    for person in people:
        if person is not game.director:
            person.join(game.group)
        person.start()
        person.press(game.board("join"), data=game.data("join"))
        await pass_time(3)
    game.director.say("/begin", game.group)
    await pass_time(10)
    await game.learn_the_deal()

    delays = []
    while not (state := await game.state()).over:
        living = [game.seats[seat.number - 1] for seat in state.seats if seat.alive]
        if state.window == "day":
            board, target = game.board("vote"), game.number(living[-1])
            for person in living:
                person.press(board, data=game.data("vote", "pace", state.turn, "stage2"))
                await pass_time(2)
            for person in living:
                own = person is living[-1]
                person.press(board, data=game.ballot(0 if own else target))
                await pass_time(2)
        deadline = (await game.state()).clock.deadline
        await pass_time(max(0, deadline - world.clock.now()))
        before, closed = len(game.group.history), world.clock.now()
        await pass_time(10)
        posts = [one for one in game.group.history[before:] if not one.service]
        delays += [post.date - closed for post in posts]
        assert posts or state.window == "night"

    await world.settle()
    assert latest(game.group, "Who was who").date - closed < 5
    assert max(delays) < 5
    counted = ("sendMessage", "editMessageText", "pinChatMessage")
    calls = [one for one in world.server.calls if one.chat_id == game.group.id]
    times = [one.at for one in calls if one.method in counted]
    assert max(sum(at <= other < at + 60 for other in times) for at in times) < 20
    assert all(one.status != 429 for one in calls)


async def test_the_example_plugin_is_played_through_telegram(world):
    game = await world.game("werewolf,seer,witch,hunter,guard,villager", "werewolf")
    wolf, seer, witch, hunter, guard, villager = map(
        game.the, ("werewolf", "seer", "witch", "hunter", "guard", "villager")
    )
    await game.until("night")
    await game.tap(wolf, game.label(villager))
    await game.tap(seer, game.label(wolf))
    await game.tap(guard, game.label(seer))
    await game.until("late")
    await game.tap(witch, "Save", game.label(villager))
    await game.until("day")
    assert "peaceful night" in heard(game.group)
    assert "Wol" in seer.chat.last.text
    await exile(game, hunter)
    await game.tap(hunter, game.label(wolf))
    await game.close()
    assert "Victory goes to the Village" in heard(game.group)


async def test_a_plugin_that_raises_pauses_its_own_game_alone(world, caplog):
    world.expects_errors = True
    faulty, sound = await world.game("killer,jinx,civilian:2"), await world.game(FOUR)
    await faulty.until("night")
    jinx = faulty.the("jinx")
    await faulty.tap(jinx, faulty.label(faulty.the("killer")))
    (receipt,) = await world.say(jinx, "toil and trouble")
    assert "“toil and trouble”" in receipt.text
    await faulty.close()
    assert "Paused" in status_board(faulty).text
    assert "a slip" in heard(faulty.director)
    assert "KeyError in the rules" in caplog.text
    assert "jinx" not in heard(faulty.group) + caplog.text
    assert b"jinx" in await world.store.redis.hget(keys.ASIDE, keys.match(faulty.id))
    await sound.until("day")
    assert "Day 1" in status_board(sound).text
    assert (await faulty.state()).window == "night"
