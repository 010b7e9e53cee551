"""Whatever the desk shows, sent by those who have no right to it."""

from tests.bot.features.desk.directing import (
    SMALL,
    Desk,
    co_director,
    enlist,
    outsider,
    same,
    shown,
    skip_to,
)

BROWSING = ("desk", "ask", "undo", "pick", "panel")
FOR_ANYONE = ("posts:", "solo:")
A_HOST_MAY = ("clock", "close", "abort", "pause", "resume", "extend")
REFUSALS = {
    "Only this game's director can do that.",
    "You aren't directing a game.",
    "You're only the host here, and that takes a director who isn't playing.",
    "You have no seat in this game.",
    "That button is out of date.",
    "That's done already, or the game has moved on. Open /desk again.",
    "The game is over.",
}
TYPED = (
    "/announce Hello",
    "/for 1 post Hello",
    "/for 1 act",
    "/for 1 will Bye",
    "/for 1 write Hello",
    "/answer 0 public No",
    "/deadline 45m",
    "/card 1 red",
    "/award Best",
)
TYPED_BY_HOSTS_TOO = ("/desk", "/next", "/pause", "/resume", "/abort")


def kind(data):
    """Buttons that differ only in a seat, a count or a role take the same path."""
    verb, _, *args = data.split(":")
    telling = args[:1] + args[2:] if args[:1] == ["choices"] else args[:1]
    words = [arg for arg in telling if not arg.isdigit()]
    return verb, *words, len(args), "~" in data


async def every_button(game, director, found):
    """Walks the desk, pressing whatever only shows, and adds one datum of each kind."""
    desk = Desk(game, director)
    await desk.open()
    waiting = [b.data for message in director.chat.bot_messages for b in message.buttons if b.data]
    walked = set()
    while waiting:
        data = waiting.pop()
        key = data if kind(data)[:2] == ("desk", "seat") else kind(data)
        if key in walked or data.startswith(FOR_ANYONE):
            continue
        walked.add(key)
        found[kind(data)] = data
        if (
            data.startswith(BROWSING)
            and "~" not in data
            and kind(data)[1] not in ("pause", "dismiss")
        ):
            await game.world.press(director, desk.screen, data=data)
            waiting += [button.data for button in desk.screen.buttons]


def is_for_hosts(data):
    verb, _, *args = data.split(":")
    return verb == "close" or (verb in ("desk", "ask") and (not args or args[0] in A_HOST_MAY))


async def replay(game, people, host, buttons):
    world = game.world
    before, group = await game.match(), shown(game.group)
    for person in people:
        await world.wait(60)
        own, letters = person.chat.last, shown(person)
        # A move's buttons are a player's own when they name his seat.
        mine = game.number(person) if person in game.seats else None
        presses = [
            person.press(own, data=data)
            for data in buttons
            if not (person is host and is_for_hosts(data))
            and not (data.startswith(("pick", "undo-move")) and data.split(":")[3] == str(mine))
            and not (data.startswith("panel") and data.split(":")[2] == str(mine))
        ]
        await world.settle()
        assert {press.data: press.toast for press in presses if press.toast not in REFUSALS} == {}
        assert shown(person)[: len(letters)] == letters
        # Another seat's button counts as out of date, and so brings a player his own panel,
        # and a host the way to his desk.
        for fresh in person.chat.bot_messages[len(letters) :]:
            if person is host and [button.text for button in fresh.buttons] == ["🎬 Desk"]:
                assert fresh.text.splitlines()[1:] == ["That button is out of date."]
            else:
                assert f"· {game.label(person)} ·" in fresh.text
        letters = shown(person)

        typed = TYPED if person is host else TYPED + TYPED_BY_HOSTS_TOO
        for text in typed:
            person.say(text)
        await world.settle()
        answers = [one.text.splitlines()[-1] for one in person.chat.bot_messages[len(letters) :]]
        assert len(answers) == len(typed)
        assert set(answers) <= REFUSALS
    after = await game.match()
    for player, earlier in zip(after.players, before.players, strict=True):
        # Their own typing has filled their chats.
        player.backlogged_until = earlier.backlogged_until
    for match in (before, after):
        # The bot remembers the buttons that it last showed him.
        match.desk_pages.pop(host.id, None)
    assert same(after, before)
    assert shown(game.group) == group


async def with_director_and_host(world):
    game = await world.lobby(f"table={SMALL} missed_skill=skip hold=on", 4)
    first, host = game.director, await outsider(game, "Hal")
    await world.say(host, f"/start direct_{game.id}")
    await game.tap(first, "Co-direct", "Yes")
    await game.say(host, "/join")
    game.people.append(host)
    await game.say(first, "/begin")
    await game.learn_the_deal()
    return game, host


async def test_nobody_else_can_use_any_button_or_command_of_the_desk(world):
    game, host = await with_director_and_host(world)
    first = game.director
    game.director = director = await co_director(game, how="Hand over")
    bystander = await outsider(game, "Yul")
    await enlist(game, bystander)
    await world.say(await outsider(game, "Xan"), f"/start direct_{game.id}")
    player, fallen = [one for one in game.all("civilian") if one is not host][:2]
    await world.say(player, "/ask Why?")
    await world.say(player, "/diary Dear diary")
    await world.say(director, f"/card {game.number(player)} blue")
    await Desk(game).do(fallen, "Out quietly")
    others, found = [bystander, player, first, host], {}

    await every_button(game, director, found)
    await skip_to(game, "night")
    await game.close()
    await every_button(game, director, found)
    verbs = {one[0] for one in found}
    assert verbs >= {"desk", "ask", "undo", "redo", "type", "pick", "close"}
    assert len(found) > 55
    await replay(game, others, host, found.values())

    await Desk(game).do("End", "Draw")
    await world.say(director, "/award Best")
    found = {}
    await every_button(game, director, found)
    assert {"award", "redo"} <= {one[0] for one in found}
    await replay(game, others, host, found.values())


async def test_a_host_s_buttons_tell_nothing_of_secret_overrides(world):
    game, host = await with_director_and_host(world)
    game.group.promote(host)
    desk = Desk(game, host)

    async def confirmations():
        await desk.open("+1 h")
        (offer,) = await game.say(host, "/takeover")
        # The offer ends in the time at which it lapses.
        lapses = int(offer.buttons[0].data.split(":")[-1])
        assert 500 < lapses - world.clock.now() <= 600
        return desk.screen.text, desk.screen.button("Yes").data

    before = await confirmations()
    await Desk(game).do(game.the("police"), "Spare")
    assert await confirmations() == before

    deadline = (await game.state()).clock.deadline
    forged = game.data("ask", "out", 1, 0, before[1].split(":")[-1])
    assert "only the host" in (await world.press(host, desk.screen, data=forged)).toast
    for _ in range(2):
        host.press(desk.screen, "Yes")
    await world.settle()
    assert (await game.state()).clock.deadline == deadline + 3600
