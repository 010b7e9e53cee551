"""The desk's People page: inviting another director, handing over and stepping down."""

from bot.core import hooks
from bot.core.access import SEEING_DIRECTOR, Where
from bot.core.desk_buttons import DeskPage
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.request import Request
from bot.core.room import Room
from bot.features.desk.buttons import back
from bot.features.desk.confirming import Action, Confirmable, asks_first
from bot.features.directors import appointments, feature
from bot.store.mail import Button, Screen
from bot.text.layout import paragraphs
from bot.text.markup import name


class PeopleButton(DeskPage, tag="desk:people"):
    pass


class CoDirectorButton(Confirmable, tag="ask:codirector"):
    after_end = True
    user: int


class HandOverButton(CoDirectorButton, tag="ask:handover"):
    pass


class StepDownButton(Confirmable, tag="ask:stepdown"):
    after_end = True


@feature.on(hooks.DESK_PAGES)
def desk_page(room: ReadOnlyRoom) -> list[Button]:
    return [room.button(room.say("desk-people"), PeopleButton())] if room.running else []


@feature.button(PeopleButton, Where.PRIVATE, SEEING_DIRECTOR)
async def show_people(request: Request, room: Room, button: PeopleButton) -> None:
    say, match = room.say, room.match
    text = paragraphs(
        say("status-directors", names=say.listed([name(one.name) for one in match.directors])),
        say("desk-waiting", names=say.listed([name(one.name) for one in match.waiting])),
        say("desk-invite", link=room.link("direct")),
    )
    rows = [
        [room.button(f"{label}: {name(one.name, 16)}", kind(one.id))]
        for one in match.applicants
        for label, kind in (
            (say("button-co-direct"), CoDirectorButton),
            (say("button-hand-over"), HandOverButton),
        )
    ]
    if len(match.directors) > 1:
        rows.append([room.button(say("button-step-down"), StepDownButton())])
    request.show(Screen(text, [*rows, back(room)]))


@feature.start_link("direct")
async def apply_to_direct(request: Request, room: Room) -> None:
    say, account = room.say, request.user
    if appointments.apply(room, account):
        buttons = [
            room.button(say("button-co-direct"), CoDirectorButton(account.id)),
            room.button(say("button-hand-over"), HandOverButton(account.id)),
        ]
        who = name(account.name) + (f" @{account.username}" if account.username else "")
        room.tell_directors(Screen(say("applicant", name=who), [buttons]), secret=True)
    request.answer(say("applied"))


@feature.button(HandOverButton, Where.PRIVATE, SEEING_DIRECTOR)
@feature.button(CoDirectorButton, Where.PRIVATE, SEEING_DIRECTOR)
@asks_first
async def appoint(request: Request, room: Room, button: CoDirectorButton) -> Action:
    account, over = appointments.applicant(room, button.user), isinstance(button, HandOverButton)
    words = room.say("action-handover" if over else "action-codirector", name=name(account.name))
    return Action(
        words, lambda: appointments.appoint(room, account, request.user, handing_over=over)
    )


@feature.button(StepDownButton, Where.PRIVATE, SEEING_DIRECTOR)
@asks_first
async def step_down(request: Request, room: Room, button: StepDownButton) -> Action:
    appointments.require_another(room, request.user)
    return Action(room.say("action-stepdown"), lambda: appointments.step_down(room, request.user))
