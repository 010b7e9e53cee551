"""`/desk`: what waits for the director, and the way to every other page."""

from collections import Counter

from bot.core import hooks
from bot.core.access import DIRECTOR, Where, directing
from bot.core.captions import clock_line
from bot.core.declarations import Menu
from bot.core.desk_buttons import DeskButton, SeatPageButton, require_not_closed
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.request import Request
from bot.core.room import Room
from bot.features.desk import buttons, feature
from bot.features.desk.hooks import HOST_ROWS, NOTICES
from bot.features.lobby.line_up import line_up
from bot.store.mail import Button, Screen
from bot.text.layout import fitted, grid, lines, paragraphs
from bot.text.markup import bold
from phases import Refusal
from phases.view import View, Viewer


@feature.start_link("desk", DIRECTOR)
@feature.command("desk", Where.PRIVATE, DIRECTOR, menu=Menu.DIRECTORS_IN_PRIVATE, after_end=True)
async def open_desk(request: Request, room: Room) -> None:
    request.show(front_page(room, request.user.id))


@feature.button(DeskButton, Where.PRIVATE, DIRECTOR)
async def open_by_button(request: Request, room: Room, button: DeskButton) -> None:
    await open_desk(request, room)


@feature.on(hooks.ON_OUTDATED_BUTTON)
async def offer_fresh_desk(room: Room, request: Request) -> None:
    if not (request.private and directing(room, request.user.id)):
        return
    if room.sees_secrets(request.user.id):
        request.reply(front_page(room, request.user.id))
    else:
        # A host's button is more likely one of his seat's, and he gets a fresh panel too.
        desk = room.button(room.say("button-desk"), DeskButton())
        request.reply(Screen(room.say("refusal-stale"), [[desk]]))


@feature.on(hooks.BUTTONS_AT_HAND)
def buttons_at_hand(room: ReadOnlyRoom, request: Request) -> list[Button]:
    if not (request.private and room.running and room.directs(request.user.id)):
        return []
    page = room.match.desk_pages.get(request.user.id, [])
    # Where a label stands twice, as in the inbox, its words do not say which is meant.
    labels = Counter(label for label, _ in page)
    shown = [Button(label, data) for label, data in page if labels[label] == 1]
    return front_page(room, request.user.id).buttons + shown


def front_page(room: ReadOnlyRoom, user: int) -> Screen:
    say, is_host = room.say, not room.sees_secrets(user)
    require_not_closed(room)
    if room.in_lobby:
        if is_host:
            return Screen(say("desk-host-in-lobby"))
        if room.match.line_up:
            return line_up(room)
        return Screen(say("desk-in-lobby", link=room.link("direct")))
    if is_host and not room.running:
        raise Refusal("host-cannot")
    if is_host:
        return Screen(paragraphs(title(room), say("desk-for-host")), HOST_ROWS(room))
    if not room.running:
        closes = say("ended-for-director", at=say.time(room.match.timers.get("close", room.now)))
        return Screen(paragraphs(title(room), closes), grid(_pages(room), 2))
    view = room.view(Viewer.DIRECTOR)
    seats = [
        room.seat_button(seat.number, SeatPageButton(seat.number), sign="" if seat.alive else "💀")
        for seat in view.seats
    ]
    text = paragraphs(
        lines(title(room), _head_count(room, view)),
        lines(_seats_to_look_at(room, view), NOTICES(room)),
        say("desk-hint"),
    )
    return Screen(text, grid(_pages(room), 2) + fitted(seats))


def title(room: ReadOnlyRoom) -> str:
    return lines(bold(room.say("desk-title", phase=room.phase())), clock_line(room))


def _pages(room: ReadOnlyRoom) -> list[Button]:
    say, running = room.say, room.running
    pages = [room.button(say("desk-preview"), buttons.PreviewButton())] if running else []
    pages += [
        room.button(say("desk-table"), buttons.TableButton()),
        room.button(say("desk-undo"), buttons.UndoListButton()),
        room.button(say("desk-diaries"), buttons.DiariesButton()),
    ]
    if running or room.match.unanswered:
        pages.append(room.button(say("desk-inbox"), buttons.InboxButton()))
    if running:
        pages.append(room.button(say("desk-announce"), buttons.AnnounceButton()))
    return pages + hooks.DESK_PAGES(room)


def _head_count(room: ReadOnlyRoom, view: View) -> str:
    living = Counter(seat.camp for seat in view.seats if seat.alive)
    camps = [
        f"{room.say.word(camp)} {living[camp]}" for camp in view.book.ruleset.camps if living[camp]
    ]
    return room.say("desk-head-count", camps=" · ".join(camps))


def _seats_to_look_at(room: ReadOnlyRoom, view: View) -> list[str]:
    say, scene = room.say, view.everything
    own = [view.behind(seat.number) for seat in view.seats]
    by_night, players = view.at_night, room.match.players
    lists = {
        # By day, these are the night's outs that wait for an election.
        "dying": [] if by_night else [seat.number for seat in scene.dying],
        "moves": [seat.number for seat in own if by_night and seat.alive and seat.owed],
        "ballots": view.vote.not_voted if view.vote else [],
        "posts": [seat.number for seat in own if not by_night and seat.posts_owed],
        "reds": [card.seat for card in scene.game.held_cards],
        "wills": [seat.number for seat in own if seat.last_words == "due" and seat.will],
        "unreachable": [number for number, player in enumerate(players, 1) if player.unreachable],
    }
    return [
        say(f"desk-owed-{what}", seats=say.seats(seats)) for what, seats in lists.items() if seats
    ]
