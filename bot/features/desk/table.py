"""Every seat with its secrets, a line each."""

from bot.core.access import SEEING_DIRECTOR, Where
from bot.core.captions import card_signs
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.request import Request
from bot.core.room import Room
from bot.features.desk import feature
from bot.features.desk.buttons import TableButton, back
from bot.store.mail import Screen
from bot.text.layout import lines, paragraphs
from bot.text.markup import bold, name
from phases import Refusal, Scene, Seat
from phases.declare.holders import team_name
from phases.view import Viewer


@feature.button(TableButton, Where.PRIVATE, SEEING_DIRECTOR)
async def show_table(request: Request, room: Room, button: TableButton) -> None:
    text = paragraphs(bold(room.say("desk-table")), whole_table(room, unmasked=True))
    request.show(Screen(text, [back(room)]))


def whole_table(room: ReadOnlyRoom, *, unmasked: bool) -> str:
    view = room.view(Viewer.DIRECTOR)
    camps = [
        lines(
            bold(room.say.word(camp)),
            (seat_summary(room, number, with_camp=False, unmasked=unmasked) for number in seats),
        )
        for camp in view.book.ruleset.camps
        if (seats := [seat.number for seat in view.seats if seat.camp == camp])
    ]
    return paragraphs(*camps)


def seat_summary(
    room: ReadOnlyRoom, number: int, *, with_camp: bool = True, unmasked: bool = True
) -> str:
    say, view = room.say, room.view(Viewer.DIRECTOR)
    scene = view.everything
    seat = scene.game.seat(number)
    facts = [
        say.role(seat.title) + (f" ({say.role(seat.worn)})" if seat.worn else ""),
        say.word(seat.camp) if with_camp else "",
        *_gained_teams(room, scene, seat),
        *(f"{say.move(move)} ×{left}" for move, left in view.behind(number).uses.items()),
        # A mark with no name is a rule's own bookkeeping.
        *(say.maybe(f"mark-{mark}") for mark in sorted(seat.marks)),
        "🎭 " + say.listed([say.role(one) for one in seat.hand]) if seat.hand else "",
        f"🏷 {name(seat.label)}" if seat.label else "",
        card_signs(view.seat(number)),
        say("desk-dying") if scene.blows_on(seat) else "",
        say("desk-spared") if seat.spared else "",
    ]
    who = say.seat(number)
    if room.masked and unmasked:
        who += f" ({name(room.player(number).account.name, 24)})"
    return f"{'🙂' if seat.alive else '💀'} {who} — {' · '.join(filter(None, facts))}"


def require_seat(room: ReadOnlyRoom, number: int) -> None:
    """For a number out of a button's data, which a client can forge."""
    if not 1 <= number <= len(room.view().seats):
        raise Refusal("stale")


def _gained_teams(room: ReadOnlyRoom, scene: Scene, seat: Seat) -> list[str]:
    """Those that do not go without saying, each with the numbers of its members."""
    by_role = {team.name for team in scene.book.roles[seat.title].teams}
    return [
        room.say(f"team-{team_name(team)}")
        + " "
        + "+".join(str(other.number) for other in scene.seats if team in other.teams)
        for team in seat.teams
        if team not in by_role
    ]
