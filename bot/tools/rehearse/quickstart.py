"""From an empty group to night 1, by the commands that people would send."""

import contextlib
import itertools
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.core import play
from bot.core.saved_setups import digest_of, setup_list
from bot.core.transaction import Transaction
from bot.features.lobby import dealing
from bot.features.lobby.buttons import OwnSetupButton
from bot.features.moves.panel import has_move_due
from bot.features.solo.buttons import DealButton
from bot.features.solo.choosing import OWN
from bot.store import keys
from bot.store.matches import Match
from bot.store.setups import SavedSetup, SetupEntry
from bot.tools.botapi import NotPossible, Person
from bot.tools.rehearse.stage import Stage
from bot.tools.rehearse.timekeeper import deadline
from phases import Window
from phases.commands import Close
from roles.setups.format import Setup, to_text

OWN_SETUP = "--setup"
"""In place of a rule set's name."""
_SETUP_ID = "rehearse"
_SEATS = 8
_TRIAL_DEALS = 20


class _Tried(Exception):
    """Ends a trial deal before anything of it is stored."""

    def __init__(self, moves_at_night: bool) -> None:
        self.moves_at_night = moves_at_night


async def give_setup(stage: Stage, setup: Setup) -> None:
    """To the director, as if he had sent it under `/setups`."""
    owner = stage.director.id

    async def save(tx: Transaction) -> None:
        saved = await tx.document(keys.setup(_SETUP_ID), SavedSetup)
        saved.id, saved.owner, saved.text = _SETUP_ID, owner, to_text(setup)
        (await setup_list(tx, owner)).entries = [
            SetupEntry(_SETUP_ID, setup.title, ready=True, digest=digest_of(setup))
        ]

    await stage.services.run(save)


async def start_solo(stage: Stage, ruleset: str) -> Person:
    """Gives the person whom the visitor is to be: the director, for a set-up that only he has."""
    person = stage.director if ruleset == OWN_SETUP else stage.player
    if ruleset == OWN_SETUP:
        await stage.type(person, "/solo", person.chat)
        await stage.press(person, person.chat.bot_messages[-1], DealButton(OWN + _SETUP_ID).pack())
    else:
        await stage.type(person, f"/solo {ruleset}", person.chat)
    return person


async def quick_start(stage: Stage, ruleset: str, zone: str, *, plays: bool) -> Person:
    """Gives the person whom the visitor is to be."""
    director, player, group = stage.director, stage.player, stage.group
    await stage.type(director, "/start", director.chat)
    # There is nobody to talk to, so saying little must not earn a card.
    settings = "daily lurking=off"
    if zone:
        settings += f" zone={zone}"
    if ruleset == OWN_SETUP:
        # By its button, since its title may be that of a set-up that comes with the bot.
        await stage.type(director, "/newgame", group)
        data = OwnSetupButton(_SETUP_ID).pack((await _match(stage)).id)
        await stage.press(director, group.bot_messages[-1], data)
        await stage.type(director, f"/set {settings}", group)
    else:
        await stage.type(director, f"/newgame {ruleset} {settings}", group)
    chosen = (await _match(stage)).settings
    book = stage.services.library.book(chosen.ruleset, chosen.setup)
    seats = min(book.ruleset.default_sizes, key=_from_handy_size)
    if plays:
        await stage.type(player, "/start", player.chat)
        await stage.type(player, "/join", group)
    await stage.type(director, f"/fill {seats}", group)
    async with _dealing_a_night_move(stage, player) if plays else contextlib.nullcontext():
        await stage.type(director, "/begin", group)
        await _accept_the_line_up(stage)
    if (game := (await _match(stage)).game) is None:
        raise NotPossible(stage.say("rehearse-not-started"))
    if plays and game.window is Window.DAY:
        # Or a reminder to vote would come between his role card and his panel.
        await stage.type(player, "/abstain", group)
    while (match := await _match(stage)).game and match.game.window is not Window.NIGHT:
        if deadline(match) is None:
            break
        await stage.time.skip_to_deadline()
    if plays:
        return player
    await stage.type(director, "/desk", director.chat)
    return director


def _from_handy_size(seats: int) -> int:
    return abs(seats - _SEATS)


async def _match(stage: Stage) -> Match:
    if match := await stage.time.match():
        return match
    raise NotPossible(stage.say("rehearse-not-started"))


async def _accept_the_line_up(stage: Stage) -> None:
    match, shown = await _match(stage), stage.director.chat.last
    if match.line_up and shown:
        (deal,) = (button for button in shown.buttons if button.style == "success")
        await stage.press(stage.director, shown, deal.data)


@asynccontextmanager
async def _dealing_a_night_move(stage: Stage, player: Person) -> AsyncIterator[None]:
    """A first night with nothing to press would show little, so the seed is chosen."""
    services, match = stage.services, await _match(stage)

    async def trial(tx: Transaction) -> None:
        table = await tx.room(match.id)
        assert table
        await dealing.begin(table, unattended=True)
        while table.running and table.game.window is not Window.NIGHT:
            await play.play(table, Close())
        raise _Tried(has_move_due(table, table.seat_of(player.id)))

    new_seed = services.new_seed
    try:
        for _ in range(_TRIAL_DEALS):
            services.new_seed = itertools.repeat(new_seed()).__next__
            try:
                await services.run(trial)
            except _Tried as tried:
                if tried.moves_at_night:
                    break
        yield
    finally:
        services.new_seed = new_seed
