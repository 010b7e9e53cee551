"""The director's word on the result: the desk's End page, and closing an ended game for good."""

from bot.core import hooks
from bot.core.access import SEEING_DIRECTOR, Where
from bot.core.desk_buttons import DeskPage
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.request import Request
from bot.core.room import Room
from bot.features.desk import forecast
from bot.features.desk.buttons import back
from bot.features.desk.confirming import Action, Confirmable, action_of, asks_first
from bot.features.desk.hooks import NOTICES
from bot.features.desk.overrides import decoded
from bot.features.endings import closing, feature
from bot.features.timekeeping.aborting import AbortFromDeskButton
from bot.store.mail import Button, Screen
from bot.text.layout import grid, paragraphs
from phases import DRAW, Refusal
from phases.commands import End
from phases.view import Viewer
from roles.setups.format import from_text


class EndPageButton(DeskPage, tag="desk:end"):
    pass


class DeclareButton(Confirmable, tag="ask:win"):
    result: str


class CloseForGoodButton(Confirmable, tag="ask:finish"):
    after_end = True


@feature.on(hooks.DESK_PAGES)
def desk_page(room: ReadOnlyRoom) -> list[Button]:
    if room.running:
        return [room.button(room.say("desk-end"), EndPageButton())]
    return [room.button(room.say("button-close-for-good"), CloseForGoodButton(), style="danger")]


@feature.on(NOTICES)
def remind_of_camps_that_wait(room: ReadOnlyRoom) -> list[str]:
    camps = [room.say.word(camp) for camp in _manual_camps(room)]
    return [room.say("desk-you-declare", camps=room.say.listed(camps))] if camps else []


@feature.on(hooks.AFTER_COMMAND)
async def ask_once_a_camp_is_gone(room: Room, change: hooks.Change) -> None:
    """No rule would end such a game, so it would go on with nobody left to beat (S3)."""
    if not (room.running and any(event.kind == "fell" for event in change.entry.events)):
        return
    if not _manual_camps(room):
        return
    say, view = room.say, room.view(Viewer.DIRECTOR)
    fell = [one.details["seat"] for one in change.entry.events if one.kind == "fell"]
    struck = {seat.camp for seat in view.seats if seat.camp and [seat.number] in fell}
    if gone := sorted(struck - {seat.camp for seat in view.seats if seat.alive}):
        text = say("desk-camp-gone", camps=say.listed([say.word(camp) for camp in gone]))
        room.tell_directors(Screen(text, _result_rows(room)), secret=True)


@feature.button(EndPageButton, Where.PRIVATE, SEEING_DIRECTOR)
async def show_results(request: Request, room: Room, button: EndPageButton) -> None:
    abort = room.button(room.say("button-abort"), AbortFromDeskButton())
    request.show(Screen(room.say("desk-end-about"), [*_result_rows(room), [abort], back(room)]))


@feature.button(DeclareButton, Where.PRIVATE, SEEING_DIRECTOR)
@asks_first
async def declare(request: Request, room: Room, button: DeclareButton) -> Action:
    result = decoded(button.result, room.book.ruleset.results)
    action = await action_of(request, room, End(result))
    if winners := _winners(room, result):
        named = room.say("reveal-winners", seats=room.say.seats(winners))
        action.follows = paragraphs(action.follows, named)
    return action


@feature.button(CloseForGoodButton, Where.PRIVATE, SEEING_DIRECTOR)
@asks_first
async def close_for_good(request: Request, room: Room, button: CloseForGoodButton) -> Action:
    if not room.view().over:
        raise Refusal("stale")
    return Action(
        room.say("action-finish"), lambda: closing.close(room), room.say("desk-finish-about")
    )


def _result_rows(room: ReadOnlyRoom) -> list[list[Button]]:
    """Without the sides that nobody at this table is on."""
    say, book = room.say, room.book
    buttons = [
        room.button(say("button-winner", camp=say.word(result)), DeclareButton(book.code(result)))
        for result in book.ruleset.results
        if result != DRAW and _winners(room, result)
    ]
    return grid([*buttons, room.button(say.word(DRAW), DeclareButton(DRAW))], 2)


def _winners(room: ReadOnlyRoom, result: str) -> list[int]:
    return forecast.game_after(room, End(result)).winners


def _manual_camps(room: ReadOnlyRoom) -> list[str]:
    goals = from_text(room.book.setup).camps if room.book.setup else {}
    return [camp for camp, goal in goals.items() if goal == "manual"]
