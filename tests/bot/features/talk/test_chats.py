"""A seat may be in several teams, join one late or leave one, and a reply is shown as a reply."""

from tests.bot.features.muting.test_silence import put_out
from tests.own_setups import setup_game
from tests.reading import labels, latest
from tests.world import heard

CULT = "信" * 32
SETUP = f"""
title: Two chats
camps: {{town: outlast, cult: outlast}}
teams:
  {CULT}: {{label: The Cult}}
  masons: {{label: The Lodge}}
roles:
  leader: {{camp: cult, teams: [{CULT}], abilities: [convert]}}
  mole: {{camp: cult, teams: [{CULT}, masons]}}
  mason: {{camp: town, teams: [masons]}}
  villager: {{camp: town}}
table: {{leader: 1, mole: 1, mason: 2, villager: 3}}
"""


async def test_several_teams_late_joining_and_replies(world):
    game = await setup_game(world, SETUP, 7)
    leader, mole, (mason, convert) = game.the("leader"), game.the("mole"), game.all("mason")

    (question,) = await world.say(mole, "/team cult secret")
    assert labels(question) == ["👥 The Cult", "👥 The Lodge"]
    await world.press(mole, question, "The Cult")
    secret = latest(leader, "cult secret")

    # He has picked the cult's chat, but may now be answering the lodge.
    own_line = mason.say("/team lodge news")
    await world.settle()
    (question,) = await world.say(mole, "meant for whom")
    assert "more than one chat" in question.text
    await world.say(mole, "noted", reply_to=latest(mole, "lodge news"))
    assert latest(mason, "noted").reply_to is own_line
    assert latest(convert, "noted").reply_to is latest(convert, "lodge news")
    assert "noted" not in heard(leader) and "meant for whom" not in heard(leader)

    await game.act(leader, "convert", convert)
    await game.until("day")
    await world.say(leader, "welcome", reply_to=secret)
    assert latest(mole, "welcome").reply_to.text == "/team cult secret"
    assert latest(convert, "welcome").reply_to is None
    await world.say(mason, "/team after he left")
    (question,) = await world.say(convert, "still here", reply_to=latest(convert, "lodge news"))
    assert "closed to you" in question.text
    assert "cult secret" not in heard(convert) and "after he left" not in heard(convert)
    assert "still here" not in heard(mason) + heard(leader)


async def test_in_the_election_the_dying_talk_as_before_and_last_words_follow_its_dawn(world):
    game = await world.game(
        "werewolf:2,witch,cupid,seer,villager:3", "classic sheriff=on lurking=on"
    )
    (wolf, mate), witch = game.all("werewolf"), game.the("witch")
    lover = game.the("villager")
    await game.act(game.the("cupid"), "link", mate, lover)
    await game.until("night")
    (question,) = await world.say(mate, "/team")
    assert labels(question) == ["👥 Pack", "👥 Lovers"]
    await game.until("late")
    await game.act(witch, "poison", mate)
    await game.until("day")
    assert (await game.state()).phase == "election"

    await world.say(wolf, "/team are you running")
    await world.say(lover, "/team stay safe")
    await world.say(mate, "I will", reply_to=latest(mate, "stay safe"))
    assert "are you running" in heard(mate) and "I will" in heard(lover)
    assert "I will" not in heard(wolf)
    for person in mate, lover:
        assert not person.say("I stand", game.group).deleted
        refused = [(await world.say(one, "/dead hello"))[0].text for one in (person, wolf)]
        assert refused[0] == refused[1]
    assert not world.server.calls_to("restrictChatMember")
    assert (await game.state()).seat(game.number(mate)).posts == 1

    await game.close()
    assert (await game.state()).window == "dawn"
    await world.say(mate, "/will farewell")
    assert "farewell" not in heard(game.group)
    await game.close()
    assert "farewell" in heard(game.group)
    assert not game.group.member(mate).may("can_send_messages")


async def test_the_chat_of_the_out_reaches_only_those_known_to_be_out(world):
    game = await world.game("killer:2,police,civilian:5")
    (killer, mate), (first, victim, *_) = game.all("killer"), game.all("civilian")
    for person in first, mate:
        await put_out(game, person)
    await game.until("night")
    await world.say(killer, "/team the plan")
    await game.act(killer, "kill", victim)
    await game.until("dawn")
    await world.say(first, "/dead anyone there?")
    assert "opens to you when the day does" in (await world.say(victim, "/dead too early"))[0].text
    await game.until("day")
    await world.say(victim, "/dead me too")
    everyone = [game.group, *game.seats]
    assert [one for one in everyone if "anyone there?" in heard(one)] == [mate]
    assert {one for one in everyone if "me too" in heard(one)} == {first, mate}
    assert not [one for one in everyone if "too early" in heard(one) or "the plan" in heard(one)]
