"""Naming awards, giving them and voting on them."""

import re

from bot.core.access import PLAYER, SEEING_DIRECTOR, Where
from bot.core.prompts import prompt
from bot.core.request import Request
from bot.core.room import Room
from bot.features.awards import buttons, feature, giving, screens
from bot.features.desk.confirming import Action, asks_first
from bot.features.desk.table import require_seat
from bot.features.muting import bans
from bot.text.markup import name

_RENAMING = re.compile(r"rename (\d{1,4}) (.*)", re.DOTALL)


@feature.button(buttons.AwardsButton, Where.PRIVATE, SEEING_DIRECTOR)
async def list_awards(request: Request, room: Room, button: buttons.AwardsButton) -> None:
    giving.require_open(room)
    request.show(screens.listing(room))


@feature.button(buttons.AwardButton, Where.PRIVATE, SEEING_DIRECTOR)
async def show_award(request: Request, room: Room, button: buttons.AwardButton) -> None:
    giving.require_open(room)
    request.show(screens.award_page(room, button.award))


@feature.button(buttons.CardsButton, Where.PRIVATE, SEEING_DIRECTOR)
async def show_cards(request: Request, room: Room, button: buttons.CardsButton) -> None:
    giving.require_open(room)
    require_seat(room, button.seat)
    request.show(screens.cards_page(room, button.seat))


@feature.button(buttons.NameAwardButton, Where.PRIVATE, SEEING_DIRECTOR)
async def ask_for_a_name(request: Request, room: Room, button: buttons.NameAwardButton) -> None:
    giving.require_open(room)
    prefix = f"{button.how or ''} {button.number or ''}"
    await prompt(request, room, "award", prefix, room.say("type-award"))


@feature.command("award", Where.PRIVATE, SEEING_DIRECTOR)
async def name_award(request: Request, room: Room) -> None:
    giving.require_open(room)
    await bans.require_voice(room, request.user.id)
    if renaming := _RENAMING.fullmatch(request.text):
        place = int(renaming[1]) - 1
        giving.rename(giving.at(room, place), renaming[2])
    else:
        typed = request.text.removeprefix("honorary ")
        place = giving.create(room, typed, honorary=typed != request.text)
    request.reply(screens.award_page(room, place))


@feature.button(buttons.GiveButton, Where.PRIVATE, SEEING_DIRECTOR)
async def give_award(request: Request, room: Room, button: buttons.GiveButton) -> None:
    giving.require_open(room)
    if button.seat:
        require_seat(room, button.seat)
        change = giving.give if button.give else giving.take_back
        change(room, giving.at(room, button.award), button.seat)
        request.show(screens.award_page(room, button.award))
    else:
        giving.put_to_vote(room, button.award)
        request.show(screens.listing(room))


@feature.button(buttons.EndVoteButton, Where.PRIVATE, SEEING_DIRECTOR)
@feature.button(buttons.DeleteButton, Where.PRIVATE, SEEING_DIRECTOR)
@asks_first
async def delete_or_end_vote(request: Request, room: Room, button: buttons.DeleteButton) -> Action:
    giving.require_open(room)
    say, award = room.say, giving.at(room, button.award)
    if isinstance(button, buttons.EndVoteButton):
        return Action(say("action-endvote", name=name(award.name)), lambda: giving.end_vote(award))
    return Action(say("action-unaward", name=name(award.name)), lambda: giving.delete(award))


@feature.button(buttons.NominateButton, Where.GROUP, PLAYER)
async def nominate(request: Request, room: Room, button: buttons.NominateButton) -> None:
    giving.require_open(room)
    require_seat(room, button.seat)
    voter = room.seat_of(request.user.id)
    giving.nominate(room, giving.at(room, button.award), voter, button.seat)
    request.answer(room.say("event-ballot-taken", seat=room.say.seat(button.seat)))
