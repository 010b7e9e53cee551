"""`/whatif`, by buttons and typed."""

from msgspec.json import encode

from tests.bot.script.judging import THREE_BODY, changed


async def asker(world, **how):
    person = world.server.user("Ann", **how)
    person.start()
    await world.settle()
    return person


async def tap(world, person, *labels):
    for label in labels:
        await world.press(person, person.chat.last, label)
    return person.chat.last.text


async def typed(world, person, text):
    return "\n".join(message.text for message in await world.say(person, f"/whatif {text}"))


async def test_two_knives_and_one_needle_by_buttons(world):
    ann = await asker(world)
    await world.say(ann, "/whatif")
    knives = ("＋Killer", "＋Civilian", "＋Loner", "2. Civilian")
    ruling = await tap(world, ann, "Three-Body", *knives, "＋Doctor", "2. Civilian")
    assert (
        ruling.count("2. Civilian is unharmed by a knife, covered by the Doctor's needle. [T24]")
        == 2
    )
    assert "Already out, to make these moves possible: 5. Killer" in ruling
    assert "Out: nobody." in ruling

    ruling = await tap(world, ann, "House rules", "A needle stops")
    assert "Out: 2. Civilian." in ruling
    old = ann.chat.last.buttons[0].data
    assert "Doctor acts" not in await tap(world, ann, "Done", "Take back")
    assert "out of date" in (await world.press(ann, ann.chat.last, data=old)).toast


async def test_it_follows_the_house_rules_of_his_game_and_nothing_else_of_it(world):
    game = await world.game("killer,doctor,civilian:2", "three-body language=en needle_stops=one")
    question = "killer kill civilian; loner kill civilian; doctor protect civilian"
    before = encode(await game.match())
    answers = {await typed(world, person, question) for person in [*game.seats, game.director]}
    (answer,) = answers
    assert "Out: 2. Civilian." in answer
    assert encode(await game.match()) == before
    assert "Out: nobody." in await typed(world, await asker(world), question)
    script = changed("out: [], winner: null", "")
    assert "Out: Flo." in await typed(world, game.seats[0], f"\n{script}")


async def test_typed_questions(world):
    ann = await asker(world)
    for question, answer in [
        ("医生 救 平民；night；医生 救 平民", "last night"),
        ("needle_stops=one, killer kill civilian2, sniper snipe civilian2", "Out: 2. Civilian."),
        ("whisperer kill hunter\nhunter shoot whisperer", "put out by"),
        ("killer kil civilian", 'Did you mean "kill"?'),
        ("killer kill <b>", 'Unknown role "<b>"'),
        ("doctor protect doctor2", "only one Doctor"),
        ("; ".join(f"civilian{n}" for n in range(20)), "more than fits"),
        ("seats: [", "not valid YAML"),
        (f"\n{THREE_BODY}", "Flo is unharmed"),
    ]:
        assert answer in await typed(world, ann, question), question
