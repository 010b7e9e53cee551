"""Each override, with what it sets off."""

import pytest

from bot.text.library import RuleLibrary
from tests.bot.features.desk.directing import (
    M202,
    SMALL,
    Desk,
    News,
    is_muted,
    seat,
    shown,
    skip_to,
)
from tests.plugins.installing import Plugin, installed
from tests.world import heard

HAG = Plugin(
    "three-body",
    "bansha_hag",
    {
        "hag.py": """
from phases import ANOTHER, Mark, Role

hag = Role("hag", camp="town")
CURSED = Mark("cursed", debuff=True)

@hag.move("curse", ANOTHER, step=9, uses=2)
def curse(act, target):
    act.mark(target, CURSED)
""",
        "locales/en.ftl": """
role-hag = Hag
    .skill = Curses.
move-curse = Curse
    .hint = Curse a player.
mark-cursed = Cursed
""",
    },
)


async def test_a_ballot_is_set_marked_and_cleared(world):
    game = await world.game(SMALL)
    desk, (voter, target) = Desk(game), game.seats[:2]
    await desk.do(voter, "Vote", target)
    board = game.board("vote")
    assert f"🎬{game.number(voter)}" in board.text
    assert "by the director" in board.text
    assert f"acted on behalf of {game.label(voter)}" in voter.chat.last.text
    await desk.do(voter, "Vote", "Clear vote")
    assert "by the director" not in board.text
    assert "cleared your vote" in voter.chat.last.text


async def test_a_move_is_set_and_cleared_with_receipts(world):
    game = await world.game(SMALL)
    desk, killer, victim = Desk(game), game.the("killer"), game.the("civilian")
    await skip_to(game, "night")
    group = shown(game.group)
    await desk.open(killer, "Kill", victim)
    assert f"acted on behalf of {game.label(killer)}" in killer.chat.last.text
    assert f"Kill → {game.label(victim)}" in killer.chat.last.text
    await desk.open(killer, "Withdraw")
    assert (await game.state()).orders == []
    assert shown(game.group) == group


@pytest.mark.parametrize(("button", "shoots"), [("Put out", True), ("Out quietly", False)])
async def test_a_seat_is_put_out_with_or_without_what_it_sets_off(world, button, shoots):
    game = await world.game(M202, "m202 lurking=off")
    hunter, crow = game.the("hunter"), game.the("crow")
    await game.act(hunter, "shoot", crow)
    await Desk(game).do(hunter, button)
    assert is_muted(game, hunter)
    await skip_to(game, "night")
    assert (await seat(game, crow)).alive is not shoots


async def test_victory_follows_and_every_override_is_then_shown(world):
    game = await world.game(SMALL)
    desk, killer, civilian = Desk(game), game.the("killer"), game.the("civilian")
    await desk.do(civilian, "Role", "Doctor")
    assert "You are now: Doctor" in civilian.chat.last.text
    await desk.do("Undo", "↩️")
    await world.wait(3600)
    await desk.write("Psst", civilian, "Message")
    assert "Doctor" not in heard(game.group)

    assert "Town" in await desk.do(killer, "Put out")
    assert (await game.state()).winner == "town"
    listed = next(one.text for one in game.group.bot_messages if "director changed" in one.text)
    assert [(line[:8], line[12:]) for line in listed.splitlines()[1:]] == [
        ("01-04 09", f"Dora: Change the role of {game.label(civilian)} to Doctor"),
        ("01-04 09", f"Dora: Undo “Change the role of {game.label(civilian)} to Doctor”"),
        ("01-04 10", f"Dora: Write to {game.label(civilian)}"),
        ("01-04 10", f"Dora: Put {game.label(killer)} out, with all that follows from it"),
    ]


async def test_a_changed_camp_can_end_the_game(world):
    game = await world.game(SMALL)
    await Desk(game).do(game.the("killer"), "Camp", "Town")
    assert (await game.state()).winner == "town"


async def test_a_red_by_reply_must_be_taken_back_before_the_seat_returns(world):
    game = await world.game(SMALL)
    desk, rude = Desk(game), game.the("civilian")
    await world.say(game.director, "/card red", game.group, reply_to=rude.say("Fools", game.group))
    assert f"{game.label(rude)} gets a red card" in heard(game.group)
    assert is_muted(game, rude)
    assert "Take that back first" in await desk.refusal(rude, "Bring back")
    await desk.do(rude, "Cards", "➖ red")
    await desk.do(rude, "Bring back")
    assert f"brought {game.label(rude)} back" in game.group.last.text
    assert not is_muted(game, rude)


async def test_the_badge_moves_and_impossible_games_are_refused(world):
    game = await world.game(M202, "m202 lurking=off")
    desk, witch, crow = Desk(game), game.the("witch"), game.the("crow")
    await desk.do(witch, "Statuses", "Sheriff")
    await desk.do(crow, "Statuses", "Sheriff")
    holders = [one.role for one in (await game.state()).seats if "badge" in one.marks]
    assert holders == ["crow"]
    assert "Give it to another" in await desk.refusal(crow, "Statuses", "Sheriff")
    assert "only one Witch" in await desk.refusal(crow, "Role", "Witch")
    assert "immune" in await desk.refusal(game.the("whisperer"), "Statuses", "Burnt")


async def test_last_words_are_edited_or_rejected_before_they_are_read(world):
    game = await world.game("killer,police,civilian:4", "missed_skill=skip")
    desk, (first, second, *_) = Desk(game), game.all("civilian")
    for victim in first, second:
        await skip_to(game, "night")
        await game.act(game.the("killer"), "kill", victim)
        await skip_to(game, "dawn")
        await world.say(victim, "/will Rude words")
        assert f"can still edit: {game.label(victim)}" in await desk.open()
        assert "Rude words" in await desk.open(victim)
        if victim is first:
            await desk.write("Kind words", victim, "Edit last words")
        else:
            await desk.do(victim, "Reject last words")
        await skip_to(game, "day")
    assert heard(game.group).count("Kind words") == 1
    assert "Rude words" not in heard(game.group)


async def test_a_waiting_red_is_waived_from_its_letter(world):
    game = await world.game(SMALL, "lurking=on")
    lurker = game.the("civilian")
    await world.say(game.director, f"/card {game.number(lurker)} yellow")
    await game.close()
    await game.tap(game.director, "Waive it", "Yes")
    await world.wait(3600)
    assert f"lets {game.label(lurker)} off" in heard(game.group)
    assert (await seat(game, lurker)).alive


@pytest.mark.parametrize(
    ("button", "winner"), [("Killers", "killers"), ("Draw", "draw"), ("Abort", None)]
)
async def test_the_director_ends_the_game(world, button, winner):
    game = await world.game(SMALL)
    group = News(game.group)
    await Desk(game).do("End", button)
    state = await game.state()
    assert (state.over, state.winner) == (True, winner)
    assert f"{game.label(game.the('police'))}" in group.text
    assert game.group.pinned == []


class TestWithAPlugin:
    @pytest.fixture
    def library(self):
        with installed(HAG):
            yield RuleLibrary()

    async def test_its_uses_and_debuffs_are_listed_and_changed(self, world):
        game = await world.game("killer,hag,civilian:2")
        desk, hag = Desk(game), game.the("hag")
        assert "Curse ×2" in await desk.open(hag)
        await desk.do(hag, "Uses", "Curse ×4")
        await desk.do(hag, "Statuses", "➕ Cursed")
        assert "Hag · Curse ×4 · Cursed" in await desk.open("Table")
        await desk.do(hag, "Statuses", "➖ Cursed")
        assert "Cursed" not in await desk.open("Table")
