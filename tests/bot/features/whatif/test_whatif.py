"""`/whatif`, by buttons and typed."""

from msgspec.json import encode

from bot.core.saved_setups import setup_list
from bot.store import keys
from bot.store.setups import SavedSetup, SetupEntry
from bot.text.setup_reader import SetupReader
from phases.rulebook import Rulebook
from roles.setups.format import to_text
from tests.bot.features.chronicle.live_games import OWN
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


async def test_an_election_and_its_run_off_by_buttons(world):
    ann = await asker(world)
    await world.say(ann, "/whatif")
    ruling = await tap(world, ann, "Set-ups", "Standard", "＋Werewolf", "＋Seer")
    assert "Out: 2. Seer." in ruling

    await tap(world, ann, "Election", "2. Seer", "Run", "1. Werewolf", "Run")
    ruling = await tap(world, ann, "＋Witch", "Vote", "2. Seer", "＋Hunter", "Vote", "1. Werewolf")
    assert "The night's outs wait" in ruling
    ruling = await tap(world, ann, "Run-off", "3. Witch", "Vote", "1. Werewolf")
    assert "1. Werewolf is now the sheriff" in ruling
    assert "Out: 2. Seer." in ruling

    await tap(world, ann, "House rules")
    rules = ann.chat.last
    assert "Election isn't played at that point" in await tap(world, ann, "Sheriff")
    await world.press(ann, rules, "Done")
    assert "is now the sheriff" in rules.text


async def test_names_of_rules_and_of_several_words(world, tmp_path):
    ann, file = await asker(world), tmp_path / "own.yaml"
    file.write_text(OWN, encoding="utf-8")
    for question, answer in [
        ("demon hunter hunt seer", "1. Demon Hunter acts"),
        ("seer check fox spirit", "Out: 2. Fox Spirit."),
        ("m202 demon hunter hunt whisperer", "1. Demon Hunter acts"),
        ("seer check fox sprit", 'Did you mean "Fox Spirit"?'),
        ("预女猎\n狼人 刀 女巫；女巫 救 女巫", "Out: nobody."),
        ("classic: werewolf kill witch; witch save witch", "Out: 2. Witch."),
        ("bear; werewolf kill bear", "Out: 1. Bear Tamer."),
        ("mafia; goon kill cop; doctor protect cop", "Out: nobody."),
        ("classic: day; seer vote witch; runoff", "Run-off isn't played"),
        ("three-body: loner kill loner", "can't choose yourself"),
        (f"\nsetup: {file}\nseats: {{A: 市民}}\nphases: []", "Line 1: "),
    ]:
        assert answer in await typed(world, ann, question), question
    assert "neither a set-up" in ann.chat.last.text

    bo = await asker(world, language="zh-hans")
    assert "“预言家”" in await typed(world, bo, "classic: 狼人 刀 预言者")


async def test_a_secret_set_up_is_for_the_director_alone(world):
    game = await world.game("killer,civilian:3", "three-body language=en")
    reader = SetupReader(world.library)
    setup = reader.read(
        "{title: Fog, base: three-body, secret: true, roles: {zork: {camp: town}},"
        " table: {killer: 1, zork: 1, civilian: 2}}"
    )

    async def give_it(tx):
        (await tx.room(game.id)).match.settings.setup = to_text(setup)

    await world.services.run(give_it)
    player, director = game.seats[0], game.director
    assert "Out: 2. zork." in await typed(world, director, "killer kill zork")
    assert "＋zork" in [one.text for one in (await world.say(director, "/whatif"))[0].buttons]

    for role in "zork", "zorg", "qork":
        assert f'Unknown role "{role}" in this rule set.' == await typed(world, player, role)
    (menu,) = await world.say(player, "/whatif")
    assert "secret" in menu.text
    assert not any("Fog" in one.text for one in menu.buttons)
    revision = menu.buttons[0].data.split(":")[2]
    await world.press(player, menu, data=f"whatif::{revision}:game:{Rulebook.code(to_text(setup))}")
    assert "out of date" in player.chat.last.text


async def test_a_hosts_own_set_up_by_title_and_by_button(world):
    ann, bo = await asker(world), await asker(world)
    setup = SetupReader(world.library).read(OWN)

    async def save_it(tx):
        saved = await tx.document(keys.setup("abcd2345"), SavedSetup)
        saved.id, saved.owner, saved.text = "abcd2345", ann.id, to_text(setup)
        (await setup_list(tx, ann.id)).entries.append(SetupEntry(saved.id, setup.title, ready=True))

    await world.services.run(save_it)
    assert "Out: 2. 枪手." in await typed(world, ann, "<u>面壁计划: 信徒 kill 枪手")
    await tap(world, ann, "Start again", "Set-ups", "面壁计划")
    assert "Out: 2. 红娘." in await typed(world, ann, "信徒 kill 红娘")

    assert "Unknown" in await typed(world, bo, "<u>面壁计划: 信徒 kill 枪手")
    (menu,) = await world.say(bo, "/whatif")
    await world.press(
        bo, menu, data=menu.buttons[0].data.replace("start", "own").rpartition(":")[0] + ":abcd2345"
    )
    assert "信徒" not in str([(one.text, one.buttons) for one in bo.chat.bot_messages[1:]][-2:])
